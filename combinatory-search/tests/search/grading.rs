//! Grades against brute force.

use combinatory_core::{Board, Cell, Game, Level};
use combinatory_search::{Grade, Options, Stop, grade, reason_all};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute_force;
use crate::levels::{level, seeded};

fn graded(level: &Level) -> Grade {
    grade(level, &Options::new()).unwrap()
}

/// The level turned a quarter clockwise, and then mirrored if asked.
pub fn turned(level: &Level, mirror: bool) -> Level {
    let (board, start) = (level.board(), level.start());
    let flip = |place| if mirror { place } else { board.rows() - 1 - place };
    let row = |row| (0..board.rows()).map(move |col| board.get(Cell::new(flip(col), row)).unwrap());
    let board = Board::from_rows((0..board.cols()).map(row)).unwrap();
    let turned = Level::new(board, Cell::new(start.col, flip(start.row)), level.ops().iter().rev().copied()).unwrap();
    turned.with_rules(level.rules()).with_target(level.target().unwrap())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_reachable_target_has_one_rating_whichever_way_up_the_board_is(pick: Index, mirror: bool) {
        let board = level("3 4 8; 1 5 9; 6 2 7", (0, 1), "+-*/");
        let values = Vec::from_iter(brute_force::values(&Game::new(&board)).unwrap());
        let level = board.with_target(*pick.get(&values));
        let grade = graded(&level);
        prop_assert!(grade.is_solvable() == Some(true) && grade.difficulty().is_some());
        prop_assert_eq!(graded(&turned(&level, mirror)).difficulty(), grade.difficulty());
    }
}

#[test]
fn a_level_with_no_target_is_rated_on_its_largest_value() {
    let open = level("2 2 3", (0, 0), "+*");
    assert_eq!(graded(&open), graded(&open.clone().with_target(12)));
    assert_eq!(reason_all(std::slice::from_ref(&open), &Options::new()).0[0].as_ref(), graded(&open).reasoning());
}

#[test]
fn a_level_that_is_impossible_too_large_or_cut_short_has_no_rating() {
    let impossible = graded(&level("2 2 3", (0, 0), "+*").with_target(9));
    assert_eq!((impossible.is_solvable(), impossible.difficulty()), (Some(false), None));

    let large = graded(&level("2 2 3", (0, 0), &"+".repeat(13)).with_target(7));
    assert_eq!((large.is_solvable(), large.difficulty(), large.stopped()), (Some(true), None, None));

    let cut = grade(&level("2 2 3", (0, 0), "+*").with_target(7), &Options::new().max_work(1)).unwrap();
    assert_eq!((cut.difficulty(), cut.stopped()), (None, Some(Stop::Work)));
}
