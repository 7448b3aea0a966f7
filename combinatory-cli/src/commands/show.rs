//! `combinatory show`

use std::path::PathBuf;

use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::system::files;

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
    let text = if args.grid { args.level.load_board()?.to_string() } else { args.level.load()?.to_json() };
    files::write(&args.out, text.as_bytes())?;
    Ok(Status::Done)
}
