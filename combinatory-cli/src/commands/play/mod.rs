//! `combinatory play`

mod board;
mod keys;
#[cfg(test)]
mod tests;
mod view;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use combinatory_api::play::{Progress, Session};

use self::keys::Table;
use crate::args::budget::BudgetArgs;
use crate::args::level::LevelArgs;
use crate::args::reading::Allowance;
use crate::status::Status;
use crate::system::files;
use crate::terminal::{output, screen};

const KEYS: &str = "\
Keys:
  arrows          move, spending the chosen operation
  + - * / & | ^ < >, Tab or Space
                  choose an operation
  u or Backspace  undo
  h               hint: the next move
  c or ?          clue: a nudge towards it, and more on each press
  r               restart
  e               end a level that has no target, and take its stars
  n, p            next or previous level (Enter, after a win, is next too)
  q or Esc        quit";

/// Some hundreds of bytes for each level of the largest pack.
const MAX_PROGRESS_BYTES: usize = 32 << 20;

#[derive(Debug, clap::Args)]
#[command(after_help = KEYS)]
pub struct Args {
    /// Keep games, hints and stars in this file, and carry on from it
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,

    #[command(flatten)]
    level: LevelArgs,

    // These bound each hint.
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (pack, index) = args.level.load_pack(Allowance { deadline: None, ..args.budget.for_reading(false) })?;
    let (progress, options) =
        (args.progress.as_deref().map(load).transpose()?.unwrap_or_default(), args.budget.options());
    let session = match index {
        Some(index) => Session::at(pack, progress, index, &options),
        None => Session::new(pack, progress, &options),
    }?;
    let mut table = Table::new(session, options, args.progress);
    table.save()?;
    let status = screen::run(&mut table)?;
    table.save()?;
    output::print(|out| writeln!(out, "{}", table.farewell()))?;
    Ok(status)
}

/// A file that holds anything else is refused here, and so is never written over.
fn load(path: &Path) -> anyhow::Result<Progress> {
    anyhow::ensure!(path != "-", "--progress needs a file");
    if !path.exists() {
        return Ok(Progress::default());
    }
    let bytes = files::read(path, MAX_PROGRESS_BYTES)?;
    Progress::from_json(&String::from_utf8_lossy(&bytes)).with_context(|| files::name(path))
}
