//! `combinatory world trace`

use std::io::{self, Write};

use serde_json::{Value, json};
use tile_world::{Grid, Position, Slot, World};

use super::walk_args::{MOVES_HELP, WalkArgs};
use crate::status::Status;
use crate::terminal::output::{self, Out};

#[derive(Debug, clap::Args)]
#[command(after_help = MOVES_HELP)]
pub struct Args {
    #[command(flatten)]
    walk: WalkArgs,

    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
}

/// The state of the world after one move.
struct TraceLine {
    number: usize,
    made: String,
    position: Position,
    slots: Vec<Slot>,
    grid_count: u64,
    created: Vec<Grid>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let walk = args.walk.read()?;
    let write = if args.json { write_json } else { write_text };
    let mut world = World::<()>::default();
    let mut digger = world.digger();
    let entry = |world: &World<()>, number, made, position, created| {
        let slots = world.slots(position).collect();
        TraceLine { number, made, position, slots, grid_count: world.grid_count(), created }
    };
    output::print(|out| {
        if !args.json {
            let first = vec![Grid::containing(Position::ORIGIN, 1)];
            write(out, &entry(&world, 0, "start".to_owned(), Position::ORIGIN, first))?;
        }
        for (index, (made, position)) in walk.moves().enumerate() {
            let created = digger.jump_to(&mut world, position).iter().collect();
            write(out, &entry(&world, index + 1, made.to_string(), position, created))?;
        }
        Ok(())
    })?;
    Ok(Status::Done)
}

fn write_text(out: &mut Out, entry: &TraceLine) -> io::Result<()> {
    let slots: Vec<_> = entry.slots.iter().map(Slot::to_string).collect();
    let count = output::grouped(entry.grid_count);
    let plural = if entry.grid_count == 1 { "" } else { "s" };
    let TraceLine { number, made, position, .. } = entry;
    writeln!(out, "{number:>3}  {made:<5}  tile {position}  slots [{}]  {count} grid{plural}", slots.join(","))?;
    for &grid in &entry.created {
        let kind = if is_root(grid) { "root" } else { "grid" };
        writeln!(out, "{:12}new {kind} of {grid}", "")?;
    }
    Ok(())
}

fn write_json(out: &mut Out, entry: &TraceLine) -> io::Result<()> {
    let pair = |position: Position| [position.x, position.y];
    let describe = |&grid: &Grid| json!({ "tier": grid.tier(), "root": is_root(grid), "min": pair(grid.area().min()), "max": pair(grid.area().max()) });
    let line = json!({
        "number": entry.number,
        "move": entry.made,
        "x": entry.position.x,
        "y": entry.position.y,
        "slots": entry.slots.iter().map(|slot| [slot.column(), slot.row()]).collect::<Vec<_>>(),
        "grids": entry.grid_count,
        "created": entry.created.iter().map(describe).collect::<Value>(),
    });
    writeln!(out, "{line}")
}

/// A grid around the origin is the root at the moment that it is created.
fn is_root(grid: Grid) -> bool {
    grid.index() == Position::ORIGIN
}
