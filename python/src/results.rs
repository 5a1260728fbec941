//! The typed results. `pots/_native.pyi` declares them for type checkers.

use pots::{Goal, Outcome, Puzzle};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::sync::Arc;

/// The answer to a puzzle. In a notebook it shows as a picture.
#[pyclass(frozen, module = "pots")]
pub struct Solution(Arc<(Puzzle, Outcome)>);

impl Solution {
    pub fn new(puzzle: Puzzle, outcome: Outcome) -> Solution {
        Solution(Arc::new((puzzle, outcome)))
    }

    fn best(&self) -> Option<&pots::Plan> {
        if let Outcome::Solved(plan) = &self.0.1 { Some(plan) } else { None }
    }

    fn undecided(&self) -> Option<&pots::Undecided> {
        if let Outcome::Undecided(undecided) = &self.0.1 { Some(undecided) } else { None }
    }
}

#[pymethods]
impl Solution {
    /// "solved", "impossible" or "undecided".
    #[getter]
    fn status(&self) -> &'static str {
        self.0.1.status()
    }

    /// The length of the best plan.
    #[getter]
    fn moves(&self) -> Option<u64> {
        self.best().map(pots::Plan::len)
    }

    /// What the best plan spends of the cost being minimised.
    #[getter]
    fn cost(&self) -> Option<u128> {
        self.best().map(pots::Plan::cost)
    }

    /// The best plan.
    #[getter]
    fn plan(&self) -> Option<Plan> {
        self.best().map(|_| Plan(Solution(self.0.clone())))
    }

    /// Why there is no plan.
    #[getter]
    fn reason(&self) -> Option<String> {
        self.0.1.reason()
    }

    /// If undecided: no plan costs less.
    #[getter]
    fn at_least(&self) -> Option<u128> {
        self.undecided().map(|undecided| undecided.at_least)
    }

    /// If undecided: a plan of this cost exists.
    #[getter]
    fn at_most(&self) -> Option<u128> {
        self.undecided()?.at_most
    }

    fn __repr__(&self) -> String {
        format!("<Solution: {}>", self.0.1.in_words(&self.0.0))
    }

    fn _repr_svg_(&self) -> String {
        pots::draw::pots(&self.0.0, &self.0.1)
    }
}

/// A best plan. It knows its length, and makes its moves only as they are asked for.
#[pyclass(frozen, module = "pots")]
pub struct Plan(Solution);

impl Plan {
    fn inner(&self) -> &pots::Plan {
        self.0.best().expect("only a solved puzzle hands out a plan")
    }
}

#[pymethods]
impl Plan {
    fn __len__(&self) -> usize {
        usize::try_from(self.inner().len()).unwrap_or(usize::MAX)
    }

    fn __iter__(&self) -> Moves {
        Moves(self.inner().iter())
    }

    fn __repr__(&self) -> String {
        const SHOWN: usize = 10;
        let more = if self.inner().len() > SHOWN as u64 { " ..." } else { "" };
        format!(
            "<Plan of {}: {}{more}>",
            pots::text::counted(self.inner().len(), "move"),
            pots::text::joined(self.inner().iter().take(SHOWN), " ")
        )
    }

    fn _repr_svg_(&self) -> String {
        self.0._repr_svg_()
    }
}

/// The moves of a plan, as texts such as "POUR(2,1)".
#[pyclass(module = "pots")]
pub struct Moves(pots::Moves);

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    /// `list(plan)` runs no Python code, so Ctrl-C is noticed here.
    fn __next__(&mut self, py: Python) -> PyResult<Option<String>> {
        py.check_signals().map(|()| self.0.next().map(|step| step.to_string()))
    }
}

/// A verdict on an answer, and the figures that go with it.
#[pyclass(frozen, get_all, module = "pots")]
pub struct Grade {
    verdict: &'static str,
    reason: String,
    moves: Option<u64>,
    optimum: Option<u128>,
    extra_cost: Option<u128>,
    extra_moves: Option<i128>,
    remaining: Option<u64>,
    at_move: Option<u64>,
}

impl From<pots::grade::Grade> for Grade {
    fn from(grade: pots::grade::Grade) -> Grade {
        let pots::grade::Grade {
            verdict,
            reason,
            moves,
            optimum,
            extra_cost,
            extra_moves,
            remaining,
            at_move,
            ..
        } = grade;
        Grade { verdict: verdict.name(), reason, moves, optimum, extra_cost, extra_moves, remaining, at_move }
    }
}

#[pymethods]
impl Grade {
    fn __repr__(&self) -> String {
        format!("<Grade {}: {}>", self.verdict, self.reason)
    }
}

/// A generated puzzle and its optimum.
#[pyclass(frozen, module = "pots")]
pub struct Generated(pub pots::generate::Generated);

#[pymethods]
impl Generated {
    /// The keyword arguments for `solve` and `grade`, which are also the keys of the JSON form.
    #[getter]
    fn puzzle<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (puzzle, dict) = (&self.0.puzzle, PyDict::new(py));
        dict.set_item("capacities", puzzle.capacities())?;
        if let Goal::Amount(amount) = puzzle.goal() {
            dict.set_item("goal", amount)?;
        }
        dict.set_item("start", puzzle.start())?;
        dict.set_item("tap", puzzle.has_tap())?;
        dict.set_item("drain", puzzle.has_drain())?;
        Ok(dict)
    }

    /// The fewest moves, or None if the puzzle is impossible.
    #[getter]
    fn optimum(&self) -> Option<u64> {
        self.0.optimum
    }

    fn __repr__(&self) -> String {
        let optimum = self.0.optimum.map_or("impossible".into(), |moves| moves.to_string());
        format!("<Generated: {} Optimum: {optimum}>", self.0.puzzle.in_words())
    }
}
