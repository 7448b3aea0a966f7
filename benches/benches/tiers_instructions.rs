//! Instruction counts that show what moving in the tile world costs, and what the cost does not depend on.
//!
//! Each count is for [`MOVES`] moves. A case that should cost the same as another shares its limit.

#![allow(missing_docs)]

use std::hint::black_box;

use combinatory_benches::at_most;
use combinatory_benches::tile_maps::world;
use iai_callgrind::{library_benchmark, library_benchmark_group, main};
use tile_world::{Digger, Direction, Grid, Position, Rect, World};

const MOVES: u32 = 8000;
const FAR: i64 = 1_000_000_000_000_000;

/// A benchmark hands its scene back, so that dropping it is not counted.
type Scene = (World<u8>, Digger);

fn scene(start: Position, filled: Rect) -> Scene {
    let mut world = world(filled);
    let mut digger = world.digger();
    digger.jump_to(&mut world, start);
    (world, digger)
}

/// The west end of a road that exists already.
fn road(distance: i64) -> Scene {
    let start = Position::new(distance, distance);
    scene(start, Rect::with_size(start, MOVES + 1, 1).unwrap())
}

/// A place with nothing around it.
fn wilderness(distance: i64) -> Scene {
    let start = Position::new(distance, distance);
    scene(start, start.into())
}

/// The last tile before the east border of the central grid of a tier, with `margin` tiles filled all round it.
fn border(tier: u8, margin: u64) -> Scene {
    let start = Position::new(Grid::containing(Position::ORIGIN, tier).area().max().x, 0);
    scene(start, Rect::around(start, margin))
}

#[library_benchmark(config = at_most(330_000))]
#[bench::near_the_origin(road(0))]
#[bench::far_away(road(FAR))]
fn cursor_steps((world, digger): Scene) -> Scene {
    let mut cursor = digger.cursor().clone();
    for _ in 0..MOVES {
        black_box(cursor.step(&world, black_box(Direction::East)).unwrap());
    }
    assert_eq!(cursor.position().x - digger.position().x, i64::from(MOVES));
    (world, digger)
}

#[library_benchmark(config = at_most(7_200_000))]
#[bench::near_the_origin(wilderness(0))]
#[bench::far_away(wilderness(FAR))]
fn digger_steps_into_new_ground((mut world, mut digger): Scene) -> Scene {
    let before = world.grid_count();
    for _ in 0..MOVES {
        digger.step(&mut world, black_box(Direction::East)).unwrap();
    }
    assert!(world.grid_count() - before >= u64::from(MOVES / 3));
    (world, digger)
}

#[library_benchmark]
#[bench::tier_10(args = [border(10, 1)], config = at_most(8_900_000))]
#[bench::tier_20(args = [border(20, 1)], config = at_most(17_400_000))]
#[bench::tier_40(args = [border(40, 1)], config = at_most(39_400_000))]
#[bench::tier_40_in_a_full_world(args = [border(40, 512)], config = at_most(39_400_000))]
fn pacing_across_a_border((world, digger): Scene) -> Scene {
    let mut cursor = digger.cursor().clone();
    for _ in 0..MOVES / 2 {
        black_box(cursor.step(&world, black_box(Direction::East)).unwrap());
        black_box(cursor.step(&world, black_box(Direction::West)).unwrap());
    }
    (world, digger)
}

#[library_benchmark]
#[bench::tier_10(args = [border(10, 1)], config = at_most(8_200_000))]
#[bench::tier_20(args = [border(20, 1)], config = at_most(16_700_000))]
#[bench::tier_40(args = [border(40, 1)], config = at_most(38_700_000))]
#[bench::tier_40_in_a_full_world(args = [border(40, 512)], config = at_most(38_700_000))]
fn jumps_to_the_origin_and_back((world, digger): Scene) -> Scene {
    let mut cursor = digger.cursor().clone();
    let distance = digger.position().x;
    for _ in 0..MOVES / 2 {
        black_box(cursor.move_by(&world, black_box(-distance), 0).unwrap());
        black_box(cursor.move_by(&world, black_box(distance), 0).unwrap());
    }
    (world, digger)
}

library_benchmark_group!(
    name = moves;
    benchmarks = cursor_steps, digger_steps_into_new_ground, pacing_across_a_border, jumps_to_the_origin_and_back
);
main!(library_benchmark_groups = moves);
