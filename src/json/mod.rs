//! Puzzles and results as JSON Lines. `docs/json.md` describes the keys.
//!
//! ```
//! use pots::json::{MaxSteps, solve_lines};
//! use pots::{Limits, Solver};
//!
//! let (input, mut output) = (r#"{"id":7,"capacities":[3,5],"goal":2}"#, Vec::new());
//! solve_lines(input.as_bytes(), &mut output, &mut Solver::new(Limits::default()), MaxSteps::All)?;
//! let expected = r#"{"id":7,"status":"solved","moves":2,"cost":2,"steps":["FILL(2)","POUR(2,1)"]}"#;
//! assert_eq!(output.trim_ascii_end(), expected.as_bytes());
//! # Ok::<(), pots::StreamError>(())
//! ```

mod puzzle;
mod request;
mod results;

pub use results::MaxSteps;

use crate::explain::{Explanation, Extent};
use crate::generate::Generated;
use crate::grade::{Grade, Verdict, grade};
use crate::plan::Output;
use crate::stream::{Lines, StreamError, converse};
use crate::text::quoted;
use crate::{Outcome, Puzzle, Solver};
use request::{Echo, Request};
use results::{Object, OutcomeWriter};
use serde::Serialize;
use std::io::{self, Read, Write};

/// The lines of a batch that got no answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unanswered {
    /// Lines with the status `error`.
    pub errors: u64,
    /// Lines with the status `undecided`.
    pub undecided: u64,
}

/// Reads one puzzle. To write one, use its [`serde::Serialize`].
pub fn read_puzzle(line: &str) -> Result<Puzzle, String> {
    Request::parse(line)?.puzzle().map_err(|error| error.to_string())
}

/// Writes one outcome as a line of JSON, with the plan's moves if `with_steps`.
pub fn write_outcome(
    output: impl Write,
    puzzle: &Puzzle,
    outcome: &Outcome,
    with_steps: bool,
) -> io::Result<()> {
    let mut output = Output::new(output);
    OutcomeWriter::new().write(
        &mut output,
        Echo::default(),
        outcome,
        with_steps.then_some(puzzle.capacities().len()),
    )?;
    output.flush()
}

/// Writes a search as a line of JSON, after the outcome that [`Solver::solve`] gave.
pub fn write_explanation(output: impl Write, outcome: &Outcome, search: &Explanation) -> io::Result<()> {
    let mut output = Output::new(output);
    let mut object = Object::begin(&mut output, Echo::default(), "status", outcome.status())?;
    object.optional("reason", outcome.reason())?;
    if let Outcome::Solved(plan) = outcome {
        object.field("moves", plan.len())?;
        object.field("cost", plan.cost())?;
        object.optional("sum", plan.sum().map(ToString::to_string))?;
    }
    let is_listed = search.extent == Extent::States;
    object.field("extent", search.extent)?;
    object.optional(
        "note",
        (!is_listed).then_some("the search is too large to list; --max-states lists more"),
    )?;
    object.field("layers", (search.extent != Extent::Beginning).then_some(&search.layers))?;
    object.field("states", is_listed.then_some(&search.states))?;
    object.field("path", is_listed.then_some(&search.path))?;
    object.end()?;
    output.flush()
}

/// Writes a result for each puzzle of a UTF-8 input, in order, and flushes before each wait for
/// input. A bad line gets an `error` result, and the batch goes on.
pub fn solve_lines(
    input: impl Read,
    output: impl Write,
    solver: &mut Solver,
    max_steps: MaxSteps,
) -> Result<Unanswered, StreamError> {
    let mut writer = OutcomeWriter::new();
    answer_lines(input, output, &["status"], |request, puzzle, output| {
        if request.answer.is_some() {
            return Err(Fault::Line("unknown key `answer`; it is for `pots grade`".into()));
        }
        let outcome = solver.solve(puzzle);
        let with_steps =
            matches!(&outcome, Outcome::Solved(plan) if max_steps.lists(plan).map_err(Fault::Line)?);
        writer.write(output, request.echo(), &outcome, with_steps.then_some(puzzle.capacities().len()))?;
        Ok(!matches!(outcome, Outcome::Undecided(_)))
    })
}

/// As [`solve_lines`], for puzzles with an `answer`: writes a grade for each.
pub fn grade_lines(
    input: impl Read,
    output: impl Write,
    solver: &mut Solver,
) -> Result<Unanswered, StreamError> {
    answer_lines(input, output, &["status", "verdict"], |request, puzzle, output| {
        let answer = request.answer.ok_or_else(|| {
            Fault::Line(
                r#"missing key `answer`; give a list of moves, a text of moves or "impossible""#.into(),
            )
        })?;
        let answer = answer.get();
        let text = serde_json::from_str(answer)
            .or_else(|_| serde_json::from_str(answer).map(|moves: Vec<String>| moves.join("\n")));
        let grade = match text {
            Ok(text) => grade(puzzle, &text, solver),
            Err(_) => Grade::new(
                Verdict::Unreadable,
                format!("{} is neither a text nor a list of texts", quoted(answer)),
            ),
        };
        results::write_grade(output, request.echo(), &grade)?;
        Ok(grade.verdict != Verdict::Undecided)
    })
}

/// Writes a generated puzzle as a line that [`solve_lines`] reads, with its optimum under `meta`.
pub fn write_generated(mut output: impl Write, id: u64, made: &Generated) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        id: u64,
        #[serde(flatten)]
        puzzle: &'a Puzzle,
        meta: Meta,
    }
    #[derive(Serialize)]
    struct Meta {
        optimum: Option<u64>,
    }
    serde_json::to_writer(
        &mut output,
        &Line { id, puzzle: &made.puzzle, meta: Meta { optimum: made.optimum } },
    )?;
    output.write_all(b"\n")
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0}")]
    Line(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Hands each puzzle to `answer`, which says whether it was decided. A bad line's result has the
/// word `error` under each of the `error_keys`.
fn answer_lines<W: Write>(
    input: impl Read,
    output: W,
    error_keys: &[&str],
    mut answer: impl FnMut(&Request, &Puzzle, &mut Output<W>) -> Result<bool, Fault>,
) -> Result<Unanswered, StreamError> {
    converse(input, output, |input, output| {
        let (mut lines, mut unanswered) = (Lines::new(input), Unanswered::default());
        while let Some((line, text)) = lines.next()? {
            let output = &mut *output.borrow_mut();
            let request = text.map_err(String::from).and_then(Request::parse).map_err(Fault::Line);
            let decided = request.and_then(|request| {
                let puzzle = request.puzzle().map_err(|error| Fault::Line(error.to_string()))?;
                answer(&request, &puzzle, output)
            });
            match decided {
                Ok(decided) => unanswered.undecided += u64::from(!decided),
                Err(Fault::Io(error)) => return Err(error.into()),
                Err(Fault::Line(problem)) => {
                    unanswered.errors += 1;
                    let mut object = Object::begin(
                        output,
                        Echo::salvage(text.unwrap_or_default()),
                        error_keys[0],
                        "error",
                    )?;
                    error_keys[1..].iter().try_for_each(|key| object.field(key, "error"))?;
                    object.field("reason", format_args!("line {line}: {problem}"))?;
                    object.end()?;
                }
            }
        }
        Ok(unanswered)
    })
}
