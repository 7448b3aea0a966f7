//! `combinatory pack join`, `reorder`, `replace` and `drop`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use combinatory_core::{Document, Pack};
use combinatory_search::{PackEdit, join_packs};

use crate::args::level::LevelArgs;
use crate::args::reading::Allowance;
use crate::status::Status;
use crate::system::files::{self, Edit};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Put the levels of several packs or level files in one pack
    Join {
        /// The packs and level files, in order
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        to: Destination,
    },
    /// Move a level, put all in a given order, or sort them by difficulty
    #[command(group = clap::ArgGroup::new("how").required(true))]
    Reorder {
        /// The pack
        pack: PathBuf,
        /// Every level, in the new order, such as 3,1,2,4-10
        #[arg(long, value_name = "LEVELS", value_parser = indices, group = "how")]
        order: Option<Indices>,
        /// Move level FROM so that it is level TO
        #[arg(long = "move", value_names = ["FROM", "TO"], num_args = 2, action = clap::ArgAction::Set, group = "how")]
        moved: Vec<NonZeroUsize>,
        /// Sort each chapter, easiest first
        #[arg(long, group = "how")]
        sort: bool,
        /// Sort each chapter by the difficulty that `pack report` measures from these files or folders
        #[arg(long, value_name = "PROGRESS", num_args = 1.., group = "how")]
        measured: Option<Vec<PathBuf>>,
        #[command(flatten)]
        to: Destination,
    },
    /// Put another level in the place of one
    Replace {
        /// The pack
        pack: PathBuf,
        /// The level to replace, counted from 1
        #[arg(value_name = "N")]
        at: NonZeroUsize,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        level: Box<LevelArgs>,
    },
    /// Take levels out
    Drop {
        /// The pack
        pack: PathBuf,
        /// The levels, counted from 1, such as 3,7-9
        #[arg(value_parser = indices)]
        levels: Indices,
        #[command(flatten)]
        to: Destination,
    },
}

#[derive(Debug, clap::Args)]
pub struct Destination {
    /// The file to write, which may be the one that was read, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

/// Levels by index, from 0.
#[derive(Clone, Debug)]
pub struct Indices(Vec<usize>);

pub fn run(command: Command) -> anyhow::Result<Status> {
    let (path, edit, to) = match command {
        Command::Join { files, to } => return join(&files, &to),
        Command::Reorder { pack, order: Some(Indices(order)), to, .. } => (pack, PackEdit::Order(order), to),
        Command::Reorder { pack, sort: true, to, .. } => (pack, PackEdit::Sort, to),
        Command::Reorder { pack, measured: Some(players), to, .. } => {
            return apply_with(&pack, &to, |pack| super::report::measured_order(pack, &players).map(PackEdit::Order));
        }
        Command::Reorder { pack, moved, to, .. } => (pack, PackEdit::Move(moved[0].get() - 1, moved[1].get() - 1), to),
        Command::Replace { pack, at, level, to } => (pack, PackEdit::Replace(at.get() - 1, level.load()?), to),
        Command::Drop { pack, levels: Indices(levels), to } => (pack, PackEdit::Drop(levels), to),
    };
    apply(&path, edit, &to)
}

/// Reads a pack, edits it and writes it, under a lock if it is written in place.
pub fn apply(path: &Path, edit: PackEdit, to: &Destination) -> anyhow::Result<Status> {
    apply_with(path, to, |_| Ok(edit))
}

/// As [`apply`], for an edit that depends on the pack.
fn apply_with(
    path: &Path,
    to: &Destination,
    choose: impl FnOnce(&Pack) -> anyhow::Result<PackEdit>,
) -> anyhow::Result<Status> {
    let in_place = Edit::lock_if_among(&to.out, &[path])?;
    let pack = super::read(path, Allowance::default())?;
    let edit = choose(&pack)?;
    in_place.allow(path);
    files::check(&to.out)?;
    match edit.apply(&pack, &combinatory_api::bounded_options()) {
        Ok(edited) => super::write(&edited, &to.out, to.json),
        Err(error) => crate::args::spec::failure(error, to.json),
    }
}

fn join(paths: &[PathBuf], to: &Destination) -> anyhow::Result<Status> {
    let in_place = Edit::lock_if_among(&to.out, paths)?;
    let mut packs = Vec::new();
    let mut count = 0;
    for path in paths {
        let document = Allowance::default().read(path)?;
        if matches!(document, Document::Pack(_)) {
            in_place.allow(path);
        }
        let pack = super::from_document(document, path)?;
        count += pack.levels().len();
        ensure!(count <= Pack::MAX_LEVELS, "the packs hold more than the limit of {} levels", Pack::MAX_LEVELS);
        packs.push(pack);
    }
    super::write(&join_packs(&packs)?, &to.out, to.json)
}

/// Reads level numbers and ranges, such as `3,7-9`.
fn indices(text: &str) -> Result<Indices, &'static str> {
    const EXPECTED: &str = "expected levels from 1, such as 3,7-9";
    let number = |word: &str| match word.trim().parse::<usize>() {
        Ok(number) if (1..=Pack::MAX_LEVELS).contains(&number) => Ok(number),
        _ => Err(EXPECTED),
    };
    let mut indices = Vec::new();
    for word in text.split(',') {
        let (first, last) = word.split_once("..").or(word.split_once('-')).unwrap_or((word, word));
        let range = number(first)? - 1..number(last)?;
        if range.is_empty() {
            return Err(EXPECTED);
        }
        indices.extend(range);
        if indices.len() > 2 * Pack::MAX_LEVELS {
            return Err("it names more levels than a pack can hold");
        }
    }
    Ok(Indices(indices))
}
