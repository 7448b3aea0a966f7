//! `combinatory play`

mod board;
mod round;
mod session;
#[cfg(test)]
mod tests;
mod view;

use std::io::Write;

use self::session::Session;
use crate::args::budget::BudgetArgs;
use crate::args::level::LevelArgs;
use crate::args::reading::Allowance;
use crate::status::Status;
use crate::terminal::{output, screen};

const KEYS: &str = "\
Keys:
  arrows          move, spending the chosen operation
  + - * / & | ^ < >, Tab or Space
                  choose an operation
  u or Backspace  undo
  h               hint
  r               restart
  n, p            next or previous level (Enter, after a win, is next too)
  q or Esc        quit";

#[derive(Debug, clap::Args)]
#[command(after_help = KEYS)]
pub struct Args {
    #[command(flatten)]
    level: LevelArgs,

    // These bound each hint.
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (pack, index) = args.level.load_pack(Allowance { deadline: None, ..args.budget.for_reading(false) })?;
    let mut session = Session::new(pack.into_levels(), index, args.budget.options());
    let status = screen::run(&mut session)?;
    output::print(|out| writeln!(out, "{}", session.farewell()))?;
    Ok(status)
}
