//! `pots grade`

use crate::args::LimitArgs;
use crate::batch;
use crate::failure::{Exit, Failure};
use pots::json::Batch;
use std::path::PathBuf;

const EXAMPLES: &str = r#"Example:
  echo '{"capacities":[3,5],"goal":2,"answer":"fill B, pour B->A"}' | pots grade

An answer is a list of moves, a text of moves, or "impossible".
The verdicts are optimal, longer, unfinished, illegal, unreadable and wrong."#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// JSON Lines: on each a puzzle with an "answer" [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    batch::run(Batch::Grade, args.file.as_deref(), args.limits.limits())
}
