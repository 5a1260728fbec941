"""Solve, grade and generate water-pouring puzzles.

>>> import pots
>>> list(pots.solve([3, 5], 2).plan)
['FILL(2)', 'POUR(2,1)']
"""

from pots._native import Moves, Plan, generate, grade, solve
from pots._results import Generated, Grade, Puzzle, Solution

__all__ = ["Generated", "Grade", "Moves", "Plan", "Puzzle", "Solution", "generate", "grade", "solve"]
