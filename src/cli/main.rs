//! The `pots` command: it reads, calls the library and prints.

mod args;
mod failure;
mod judge;
mod progress;
mod report;
mod solve;
mod streams;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use failure::{Exit, Failure};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    // A judge runs plain `pots` once a case, so that call skips building the parser.
    let command = if std::env::args_os().len() > 1 { Cli::parse().command } else { None };
    let exit = run(command.unwrap_or_else(|| Command::Judge(judge::Args::default())));
    ExitCode::from(exit.unwrap_or_else(Failure::report) as u8)
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Judge(args) => judge::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pots", &mut script);
            streams::stdout().write_all(&script)?;
            Ok(Exit::Success)
        }
    }
}
