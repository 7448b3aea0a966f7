//! Share codes.

use combinatory_core::{Error, Finish, Level, Rules, StartTile};
use proptest::prelude::*;

use crate::support::{any_board, cases, largest_level, level, levels_on, value};

/// The levels of `fixtures/share-codes-1.txt`, in order.
fn pinned() -> [Level; 3] {
    [
        level("2 2 3", "+*").with_target(7),
        level("0.1 -2 / 0 1e20", "* << +").with_target(value("-22/7")),
        level("9 0 15 / 15 15 1", "/-").with_rules(Rules::new(StartTile::Consumed, Finish::AllOps)),
    ]
}

#[test]
fn format_1_never_changes() {
    let codes: Vec<_> = include_str!("../fixtures/share-codes-1.txt").lines().collect();
    assert_eq!(pinned().map(|level| level.to_share_code()), codes[..]);
    assert_eq!(codes.into_iter().map(Level::from_share_code).collect::<Vec<_>>(), pinned().map(Ok));
}

#[test]
fn every_typo_swap_and_slip_is_caught() {
    for code in pinned().map(|level| level.to_share_code().into_bytes()) {
        let check = |change: &dyn Fn(&mut Vec<u8>)| {
            let mut changed = code.clone();
            change(&mut changed);
            let read = Level::from_share_code(str::from_utf8(&changed).unwrap());
            assert!(changed == code || matches!(read, Err(Error::ShareCode { .. })), "{changed:?} gave {read:?}");
        };
        for at in 0..code.len() {
            for typed in b'!'..=b'~' {
                check(&|code| code[at] = typed);
                check(&|code| code.insert(at, typed));
            }
            (0..at).for_each(|other| check(&|code| code.swap(at, other)));
            check(&|code| code.truncate(at));
            check(&|code| _ = code.remove(at));
        }
    }
}

#[test]
fn a_code_does_not_give_the_answer_away() {
    let [puzzle, ..] = pinned();
    let solved = puzzle.clone().with_solution("R* R+".parse().unwrap()).with_name("Seven").with_id("7");
    assert_eq!(Level::from_share_code(&solved.to_share_code()), Ok(puzzle));
}

#[test]
fn the_smallest_and_largest_levels_fit() {
    for level in [level("0", ""), largest_level()] {
        let code = level.to_share_code();
        assert!(Level::resembles_share_code(&code.replacen('C', "c", 1)));
        assert_eq!(Level::from_share_code(&code), Ok(level));
    }
    assert!(
        ["level.json", "levels/first", "grid", "123456789012345"].iter().all(|text| !Level::resembles_share_code(text))
    );
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_puzzle_comes_back(level in levels_on(any_board())) {
        let code = level.to_share_code();
        prop_assert!(code.starts_with("C1") && code.chars().all(|symbol| symbol.is_ascii_alphanumeric()));
        prop_assert_eq!(Level::from_share_code(&code), Ok(level));
    }
}
