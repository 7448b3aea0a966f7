//! `combinatory play`

mod board;
mod keys;
mod progress_file;
#[cfg(test)]
mod tests;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

use combinatory_api::Seed;
use combinatory_api::play::{Progress, Session};

use self::keys::Table;
use self::progress_file::ProgressFile;
pub use self::view::bag;
use crate::args::budget::BudgetArgs;
use crate::args::language::LanguageArgs;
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
  h               hint: the next move
  c or ?          clue: a nudge towards it, and more on each press. It marks
                  >tiles< to look at, and ░tiles░ that are ruled out
  r               restart
  e               end a level that has no target, and take its stars
  n, p            next or previous level (Enter, after a win, is next too)
  q or Esc        quit";

#[derive(Debug, clap::Args)]
#[command(after_help = KEYS)]
pub struct Args {
    /// Keep games, hints, stars and times in this file, and carry on from it
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,

    #[command(flatten)]
    level: LevelArgs,

    #[command(flatten)]
    language: LanguageArgs,

    // These bound each hint.
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let catalogue = args.language.catalogue()?;
    let (pack, index) = args.level.load_pack(Allowance { deadline: None, ..args.budget.for_reading(false) })?;
    let (file, mut progress) = match args.progress {
        Some(path) => {
            let (file, progress) = ProgressFile::open(path)?;
            (Some(file), progress)
        }
        None => (None, Progress::default()),
    };
    progress.identify(Seed(RandomState::new().hash_one(())));
    let options = args.budget.options();
    let session = match index {
        Some(index) => Session::at(pack, progress, index, &options),
        None => Session::new(pack, progress, &options),
    }?;
    let mut table = Table::new(session, catalogue, options, file);
    table.save()?;
    let status = screen::run(&mut table)?;
    // Ctrl-C and signals do not reach the table as keys.
    table.count_time();
    table.save()?;
    if let Some(news) = table.file.as_ref().and_then(ProgressFile::news) {
        output::note(news);
    }
    output::print(|out| writeln!(out, "{}", table.farewell()))?;
    Ok(status)
}
