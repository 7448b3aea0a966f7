//! `combinatory share`

use std::io::Write;

use combinatory_api::levels::Share;
use combinatory_api::{Options, Request};

use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The code holds the board, start, operations, rules and target. It leaves out the solution, stars, difficulty, id, name \
and meta. Every command takes it as LEVEL, and `combinatory show CODE` turns it back into a level file.")]
pub struct Args {
    /// Print JSON, with the code under `code`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    level: LevelArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let shared = Share::new(args.level.load()?).answer(&Options::new())?;
    output::answer(args.json, &shared, |out| writeln!(out, "{}", shared.code))?;
    Ok(Status::Done)
}
