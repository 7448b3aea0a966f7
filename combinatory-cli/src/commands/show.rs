//! `combinatory show`

use std::path::{Path, PathBuf};

use combinatory_core::{Level, Pack};

use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::system::files::{self, Edit};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArgs,

    /// Write only the tiles, as a bare grid
    #[arg(long, conflicts_with = "json")]
    grid: bool,

    /// Write a level file, which is the default
    #[arg(long)]
    json: bool,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    out: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let source = args.level.source();
    let edit = Edit::lock_if_among(&args.out, &[source])?;
    let text = if args.grid { args.level.load_board()?.to_string() } else { args.level.load()?.to_json() };
    // A level file may be rewritten as one. Any other input, such as a pack, would lose what it holds.
    if !args.grid && edit.is_of(source) && is_level_file(&args.out) {
        edit.allow(source);
    }
    files::write(&args.out, text.as_bytes())?;
    Ok(Status::Done)
}

fn is_level_file(path: &Path) -> bool {
    files::read_text(path, Pack::MAX_BYTES).is_ok_and(|text| Level::from_json(&text).is_ok())
}
