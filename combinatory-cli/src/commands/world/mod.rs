//! `combinatory world`: the endless tile world.

pub mod content;
mod explore;
mod export;
mod find;
pub mod game_args;
mod render;
mod saving;
mod simulate;
mod taste;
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
    /// Dig through a world that learns what you like, in the terminal
    Explore(explore::Args),
    /// Draw a world's terrain, or a walk and the grids of each tier, as PNG or SVG
    Render(render::Args),
    /// Write a region as CSV, JSON or a Tiled map
    Export(export::Args),
    /// Find the nearest place to spawn, theme, ore, item or structure
    Find(find::Args),
    /// Explain, reset, switch or pool what the engine has learnt about players
    Taste(taste::Args),
    /// Run simulated players through the game, and report each theme's odds over time
    Simulate(simulate::Args),
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Trace(args) => trace::run(args),
        Command::Explore(args) => explore::run(args),
        Command::Render(args) => render::run(args),
        Command::Export(args) => export::run(args),
        Command::Find(args) => find::run(args),
        Command::Taste(args) => taste::run(args),
        Command::Simulate(args) => simulate::run(args),
    }
}
