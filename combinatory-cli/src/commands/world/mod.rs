//! `combinatory world`: the endless tile world.

mod moves;
mod trace;
mod walk_args;

use crate::status::Status;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Print each move of a walk: the tile, its slot on every tier, and the grids just created
    Trace(trace::Args),
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Trace(args) => trace::run(args),
    }
}
