//! `combinatory world find`

use std::io::Write;

use anyhow::Context;
use tile_world::Position;
use tile_world::terrain::Sought;
use tile_world::walk::parse_position;

use super::game_args::WorldArgs;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `spawn`, a kind of tile such as `pool`, or the name of a theme, an ore, an item or a structure
    what: String,

    #[command(flatten)]
    world: WorldArgs,

    /// Where to search from [default: the origin, or where a save's digger stands]
    #[arg(long, value_name = "X,Y", value_parser = parse_position, allow_hyphen_values = true)]
    from: Option<Position>,

    /// How many tiles far to search
    #[arg(long, value_name = "TILES", default_value_t = 2000, value_parser = clap::value_parser!(u16).range(..=5000))]
    radius: u16,

    /// Print the place as JSON, or null
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let world = args.world.read()?.context("say which world, with --seed N or --save FILE")?;
    let ledger = world.ledger();
    let sought = Sought::named(&args.what, ledger.terrain())?;
    let game = world.game();
    let from = args.from.or(game.map(|game| game.position())).unwrap_or_default();
    let is_still_there = |at, kind| game.is_none_or(|game| game.tile(at).kind() == kind);
    let found = ledger.find(&sought, from, args.radius, is_still_there);

    let what = &args.what;
    let json = found.map(|at| serde_json::json!({"x": at.x.to_string(), "y": at.y.to_string()}));
    output::answer(args.json, &json, |out| match found {
        Some(at) => {
            writeln!(out, "{what} at {},{}: distance {} from {from}", at.x, at.y, from.distance_squared(at).isqrt())
        }
        None if game.is_some() => writeln!(out, "no {what} is known within {} tiles of {from}", args.radius),
        None => writeln!(out, "no {what} within {} tiles of {from}", args.radius),
    })?;
    Ok(if found.is_some() { Status::Done } else { Status::No })
}
