//! Levels for the tests: random ones small enough for brute force, and written ones.

use combinatory_core::{Board, Cell, Finish, Game, Level, Op, Rules, StartTile, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() }
}

/// A level from rows separated by `;`, such as `"2 2 3; 1 0 4"`.
pub fn level(grid: &str, start: (usize, usize), ops: &str) -> Level {
    let rows = grid.split(';').map(|row| row.split_whitespace().map(|tile| tile.parse::<Value>().unwrap()));
    Level::new(Board::from_rows(rows).unwrap(), Cell::new(start.0, start.1), Op::parse_list(ops).unwrap()).unwrap()
}

/// Holes, repeats and negative numbers, and on some boards larger, decimal or huge tiles.
fn tiles(count: usize) -> impl Strategy<Value = Vec<Value>> {
    let palettes: &[&str] = &[
        "0 1 2 3 4 5 6 7 8 9",
        "0 1 2 2 2 3",
        "0 -9 -4 -2 -1 1 2 3 6 7",
        "0 1 -13 16 25 31 32 -63 64 65 100",
        "0 1 2 0.1 0.25 -1.5 2.5 0.3",
        "0 3 12 997 -100000 999983",
    ];
    select(palettes).prop_flat_map(move |palette| {
        let palette: Vec<Value> = palette.split(' ').map(|tile| tile.parse().unwrap()).collect();
        prop::collection::vec(select(palette), count)
    })
}

/// Up to 4×4 with up to five operations, under each `start_tile` and `finish`. Two bags in three are `+ - * /` alone.
pub fn any_level() -> impl Strategy<Value = Level> {
    let board = (1..=4usize, 2..=4usize).prop_flat_map(|(rows, cols)| {
        tiles(rows * cols).prop_map(move |tiles| Board::from_rows(tiles.chunks(cols).map(<[_]>::to_vec)).unwrap())
    });
    let ops = select(&[4, 4, 9][..]).prop_flat_map(|kinds| prop::collection::vec(select(&Op::ALL[..kinds]), 1..=5));
    let start_tile = select(&[StartTile::Reusable, StartTile::Consumed][..]);
    let finish = select(&[Finish::AnyMove, Finish::AllOps][..]);
    (board, any::<Index>(), ops, start_tile, finish).prop_map(|(board, start, ops, start_tile, finish)| {
        let start = board.iter().nth(start.index(board.iter().len())).unwrap().0;
        Level::new(board, start, ops).unwrap().with_rules(Rules::new(start_tile, finish))
    })
}

/// A position of [`any_level`]: at its start half of the time, and otherwise a few random moves in.
pub fn any_position() -> impl Strategy<Value = Game> {
    positions_of(any_level())
}

/// A level of [`any_level`] with at least one of `whole`, `floor` and `ceiling`. Its start may break them.
pub fn limited_level() -> impl Strategy<Value = Level> {
    limited(any_level())
}

/// A position of [`any_level`] or of [`limited_level`], so under every rule.
pub fn position_under_any_rules() -> impl Strategy<Value = Game> {
    positions_of(prop_oneof![any_level(), limited_level()])
}

/// These levels, each with at least one of `whole`, `floor` and `ceiling`.
pub fn limited(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Level> {
    let limit = |choices: &str| select(choices.split(' ').map(|text| text.parse::<Value>().ok()).collect::<Vec<_>>());
    let limits =
        (any::<bool>(), limit("none none none 0 0 1 -10 -5/3 3"), limit("none none none 20 20 9 100 22/3 5e5"));
    (levels, limits).prop_map(|(level, (whole, floor, ceiling))| {
        let mut rules = level.rules().with_whole(whole || floor.or(ceiling).is_none());
        (rules.floor, rules.ceiling) = (floor, ceiling);
        level.with_rules(rules)
    })
}

/// Each level at its start half of the time, and otherwise a few random moves in.
pub fn positions_of(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Game> {
    let choices = prop_oneof![Just(Vec::new()), prop::collection::vec(any::<Index>(), 1..=3)];
    (levels, choices).prop_map(|(level, choices)| {
        let mut game = Game::new(&level);
        for choice in choices {
            let moves: Vec<_> = game.moves().collect();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}
