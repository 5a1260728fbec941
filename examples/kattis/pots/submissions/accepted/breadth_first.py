"""POJ 3414 by breadth-first search, as docs/tutorial.md builds it."""

import sys
from collections import deque


def shortest_plan(a: int, b: int, goal: int) -> "list[str] | None":
    came_from = {(0, 0): ((0, 0), "")}
    queue = deque([(0, 0)])
    while queue:
        x, y = state = queue.popleft()
        if goal in state:
            plan = []
            while state != (0, 0):
                state, move = came_from[state]
                plan.append(move)
            return plan[::-1]
        right, left = min(x, b - y), min(y, a - x)
        for move, after in [
            ("FILL(1)", (a, y)),
            ("FILL(2)", (x, b)),
            ("DROP(1)", (0, y)),
            ("DROP(2)", (x, 0)),
            ("POUR(1,2)", (x - right, y + right)),
            ("POUR(2,1)", (x + left, y - left)),
        ]:
            if after not in came_from:
                came_from[after] = (state, move)
                queue.append(after)
    return None


for line in sys.stdin:
    found = shortest_plan(*map(int, line.split()))
    print("impossible" if found is None else "\n".join([str(len(found)), *found]))
