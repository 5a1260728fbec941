"""Solves 500 of reasoning-gym's `jugs` puzzles, and has its own scorer judge the plans."""

import json
import re

import reasoning_gym

import pots


def in_gym_words(move: str) -> str:
    """POUR(2,1) becomes "pour B->A"."""
    verb = {"FILL": "fill", "DROP": "empty", "POUR": "pour"}[move[:4]]
    return verb + " " + "->".join(chr(ord("A") + int(pot) - 1) for pot in re.findall(r"\d+", move))


agreed = scored = 0
for jugs, difficulty in [(3, 10), (4, 5)]:
    dataset = reasoning_gym.create_dataset("jugs", size=250, seed=42, num_jugs=jugs, difficulty=difficulty)
    for entry in dataset:
        puzzle = entry["metadata"]["puzzle"]
        solution = pots.solve(puzzle["jug_capacities"], puzzle["target"])
        answer = json.dumps([in_gym_words(move) for move in solution.plan or []])
        agreed += solution.moves == puzzle["min_moves"]
        scored += dataset.score_answer(answer, entry) == 1.0
print(f"Of 500 puzzles, {agreed} have the same optimum and {scored} plans score 1.0.")
raise SystemExit(agreed + scored != 1000)
