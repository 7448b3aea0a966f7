//! `combinatory world`: the endless tile world.

#[cfg(feature = "terminal")]
mod explore;
mod moves;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "pictures")]
mod region;
#[cfg(feature = "pictures")]
mod render;
#[cfg(any(feature = "pictures", feature = "terminal"))]
mod tier_colours;
#[cfg(feature = "terminal")]
mod tier_view;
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
    /// Walk the world in the terminal, and watch its tiers grow
    #[cfg(feature = "terminal")]
    Explore(explore::Args),
    /// Draw the tiles, the grids of each tier and the path of a walk, as PNG or SVG
    #[cfg(feature = "pictures")]
    Render(render::Args),
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Trace(args) => trace::run(args),
        #[cfg(feature = "terminal")]
        Command::Explore(args) => explore::run(args),
        #[cfg(feature = "pictures")]
        Command::Render(args) => render::run(args),
    }
}
