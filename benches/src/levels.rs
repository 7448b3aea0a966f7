//! The levels that the benchmarks search.

use combinatory_core::{Board, Cell, Level, Op};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::baseline::full_paths;

/// How many values the reference level has.
pub const REFERENCE_VALUES: u64 = 8_163_342;
/// How many of them the original finds, as doubles.
pub const REFERENCE_CLASSIC_VALUES: u64 = 73_648;
/// Targets from across the reference level's range, whole and not, reachable and not.
pub const REFERENCE_TARGETS: [&str; 8] =
    ["1000", "77777", "300007", "-150001", "100003/8", "54321/56", "-80021/7", "200003/9"];

/// 11×11, with 28 holes and 15 operations.
pub fn reference() -> Level {
    Level::from_json(include_str!("../../kit/api/levels/reference.json")).unwrap()
}

/// 7×7, with tiles up to 25 and 10 operations.
pub fn two_digit() -> Level {
    let rows = [
        [6, 0, 4, 0, 12, 16, 8],
        [13, 18, 4, 19, 8, 1, 24],
        [7, 0, 0, 14, 9, 6, 25],
        [13, 0, 6, 25, 3, 5, 20],
        [20, 15, 0, 5, 5, 1, 0],
        [1, 7, 25, 7, 6, 0, 6],
        [0, 10, 11, 0, 7, 18, 22],
    ];
    Level::new(Board::from_rows(rows).unwrap(), Cell::new(3, 3), Op::parse_list("++++--***/").unwrap()).unwrap()
}

/// 3×3, with each of `+ - * /`.
pub fn small() -> Level {
    let board = Board::from_rows([[4, 7, 2], [9, 5, 0], [3, 8, 6]]).unwrap();
    Level::new(board, Cell::new(1, 1), Op::parse_list("+-*/").unwrap()).unwrap()
}

/// A level's board and start, with another bag.
pub fn with_ops(level: &Level, ops: &str) -> Level {
    Level::new(level.board().clone(), level.start(), Op::parse_list(ops).unwrap()).unwrap()
}

/// Random boards like the reference one, with its bag and 5,000 to 50,000 full paths. They are the same on every run.
pub fn like_the_reference() -> impl Iterator<Item = Level> {
    let mut random = Pcg32::new(2026, 0);
    let reference = reference();
    let draw = move || {
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut tiles: Vec<i64> = (0..121).map(|_| 1 + below(9) as i64).collect();
        while tiles.iter().filter(|&&tile| tile == 0).count() < 28 {
            // Any cell but the centre.
            tiles[(61 + below(120)) % 121] = 0;
        }
        let board = Board::from_rows(tiles.chunks(11).map(<[_]>::to_vec)).unwrap();
        Level::new(board, reference.start(), reference.ops().iter().copied()).unwrap()
    };
    std::iter::repeat_with(draw).filter(|level| (5_000..=50_000).contains(&full_paths(level)))
}
