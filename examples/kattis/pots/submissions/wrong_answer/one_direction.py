"""Always pours from pot 1 into pot 2. Its plans work, but the other way is often shorter."""

from math import gcd

a, b, goal = map(int, input().split())
x = y = 0
plan = []
while goal % gcd(a, b) == 0 and goal not in (x, y):
    if x == 0:
        x, move = a, "FILL(1)"
    elif y == b:
        y, move = 0, "DROP(2)"
    else:
        poured = min(x, b - y)
        x, y, move = x - poured, y + poured, "POUR(1,2)"
    plan.append(move)
print("\n".join([str(len(plan)), *plan]) if plan else "impossible")
