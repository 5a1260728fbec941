"""Solve, grade and generate water-pouring puzzles.

>>> import pots
>>> list(pots.solve([3, 5], 2).plan)
['FILL(2)', 'POUR(2,1)']
"""

from pots._native import Generated, Grade, Moves, Plan, Solution, generate, grade, solve

__all__ = ["Generated", "Grade", "Moves", "Plan", "Solution", "generate", "grade", "solve"]
