//! Instruction counts for generating terrain, near and far, and for playing.

#![allow(missing_docs)]

use std::hint::black_box;

use combinatory_benches::at_most;
use iai_callgrind::{library_benchmark, library_benchmark_group, main};
use tile_world::game::{Action, Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::terrain::{Scene, Terrain};
use tile_world::theme::Themes;
use tile_world::{Direction, Position, Rect};

/// Nine by nine tier-3 grids, about this many grids from the origin.
fn site(grids_away: i64) -> (Terrain, Rect) {
    (Terrain::new(7, Themes::built_in()), Rect::around(Position::new(27 * grids_away, 27 * grids_away), 121))
}

#[library_benchmark(config = at_most(27_000_000))]
#[bench::origin(site(0))]
#[bench::far(site(37_000_000_000_000))]
fn generate((terrain, area): (Terrain, Rect)) -> Scene {
    black_box(terrain.look(area).unwrap())
}

#[library_benchmark(config = at_most(190_000_000))]
#[bench::ten_thousand_actions(Setup::new(7).begin())]
fn play(mut game: Game) -> Game {
    Player::new(Persona::Indifferent, 7).play(&mut game, 10_000);
    black_box(game)
}

#[library_benchmark(config = at_most(159_000_000))]
#[bench::ten_thousand_actions(Setup::new(7).begin())]
fn act(game: Game) -> Game {
    zigzag(game)
}

// What is bred changes how far the walk above gets. In a fixed world it is always the same walk.
#[library_benchmark(config = at_most(161_000_000))]
#[bench::ten_thousand_actions(Setup::new(7).fixed().begin())]
fn act_in_a_fixed_world(game: Game) -> Game {
    zigzag(game)
}

fn zigzag(mut game: Game) -> Game {
    for action in 0..10_000 {
        game.act(Action::Go(Direction::ALL[[1, 2, 1, 0, 1, 2, 2, 3][action / 13 % 8]]));
    }
    black_box(game)
}

library_benchmark_group!(name = living; benchmarks = generate, play, act, act_in_a_fixed_world);
main!(library_benchmark_groups = living);
