from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, TypedDict, final, type_check_only

__all__ = ["Generated", "Grade", "Moves", "Plan", "Solution", "generate", "grade", "solve"]

_Goal: TypeAlias = int | str | Iterable[int | None] | Mapping[str, int | Iterable[int]]
_Cost: TypeAlias = Literal["moves", "moved", "tap"]
_Verdict: TypeAlias = Literal[
    "optimal", "longer", "unfinished", "illegal", "unreadable", "wrong", "undecided"
]

@type_check_only
class _Puzzle(TypedDict):
    capacities: list[int]
    goal: int
    start: list[int]
    tap: bool
    drain: bool

@final
class Moves:
    def __iter__(self) -> Moves: ...
    def __next__(self) -> str: ...

@final
class Plan:
    def __len__(self) -> int: ...
    def __iter__(self) -> Moves: ...
    def _repr_svg_(self) -> str: ...

@final
class Solution:
    @property
    def status(self) -> Literal["solved", "impossible", "undecided"]: ...
    @property
    def moves(self) -> int | None: ...
    @property
    def cost(self) -> int | None: ...
    @property
    def plan(self) -> Plan | None: ...
    @property
    def reason(self) -> str | None: ...
    @property
    def at_least(self) -> int | None: ...
    @property
    def at_most(self) -> int | None: ...
    def _repr_svg_(self) -> str: ...

@final
class Grade:
    @property
    def verdict(self) -> _Verdict: ...
    @property
    def reason(self) -> str: ...
    @property
    def moves(self) -> int | None: ...
    @property
    def optimum(self) -> int | None: ...
    @property
    def extra_cost(self) -> int | None: ...
    @property
    def extra_moves(self) -> int | None: ...
    @property
    def remaining(self) -> int | None: ...
    @property
    def at_move(self) -> int | None: ...

@final
class Generated:
    @property
    def puzzle(self) -> _Puzzle: ...
    @property
    def optimum(self) -> int | None: ...

def solve(
    capacities: Iterable[int],
    goal: _Goal,
    *,
    start: Iterable[int] | None = None,
    tap: bool = True,
    drain: bool = True,
    minimize: _Cost = "moves",
    max_work: int | None = None,
    max_memory: int | None = None,
) -> Solution: ...
def grade(
    capacities: Iterable[int],
    goal: _Goal,
    answer: str | Iterable[str],
    *,
    start: Iterable[int] | None = None,
    tap: bool = True,
    drain: bool = True,
    minimize: _Cost = "moves",
    max_work: int | None = None,
    max_memory: int | None = None,
) -> Grade: ...
def generate(
    *,
    pots: int | None = None,
    max_capacity: int | None = None,
    min_moves: int | None = None,
    max_moves: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    closed: bool = False,
    impossible: float = 0.0,
) -> list[Generated]: ...
