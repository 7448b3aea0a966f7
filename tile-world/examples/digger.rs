//! A mining robot in a world with its own tile type. It follows ore when it sees any, and otherwise heads east.

#![allow(clippy::print_stdout)]

use tile_world::{Direction, Position, Rect, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tile {
    #[default]
    Unknown,
    Rock,
    Ore,
    Tunnel,
}

impl Tile {
    fn symbol(self) -> char {
        match self {
            Self::Unknown => ' ',
            Self::Rock => '#',
            Self::Ore => '*',
            Self::Tunnel => '.',
        }
    }
}

/// A seam of ore zigzags through the rock. The tile depends on its position alone, so it is safe to evict.
fn geology(at: Position) -> Tile {
    let depth = ((at.x / 3).rem_euclid(12) - 6).abs() - 3;
    let previous = (((at.x - 1) / 3).rem_euclid(12) - 6).abs() - 3;
    if at.y == depth || at.y == previous { Tile::Ore } else { Tile::Rock }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = World::new(geology);
    let mut robot = world.digger();
    let mut ore = 0;

    // Only the grids above the landing site are created, not the trillion tiles on the way.
    robot.move_by(&mut world, 1_000_000_000_000, 0)?;

    for turn in 0..500 {
        let lamplight = Rect::around(robot.position(), 4);
        world.munger().cover(lamplight)?;

        let glint = robot.cursor().neighbours(&world).find(|&(_, &tile)| tile == Tile::Ore);
        let way = glint.map_or(Direction::East, |(way, _)| way);
        robot.step(&mut world, way)?;
        if std::mem::replace(robot.tile_mut(&mut world), Tile::Tunnel) == Tile::Ore {
            ore += 1;
        }

        // The tunnel stays. Grids that were only looked at go, and would be generated again.
        if turn % 100 == 0 {
            world.evict_outside(lamplight.grown(50));
        }
    }

    let camera = Rect::new(robot.position().offset(-60, -8)?, robot.position().offset(10, 8)?);
    for row in world.flatten(camera, Tile::Unknown)?.rows() {
        println!("{}", row.iter().map(|tile| tile.symbol()).collect::<String>());
    }
    println!("At {} with {ore} ore, after digging {} tiles.", robot.position(), world.changes().count());
    println!("{} grids on {} tiers take {} KiB.", world.grid_count(), world.tiers(), world.heap_bytes() / 1024);
    Ok(())
}
