//! The complete search, on every kind of set.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included, Unbounded};

use combinatory_core::{Board, Cell, Finish, Game, Level, Op, Rules, StartTile, Value};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{Error, Options, Values, values};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::brute_force;
use crate::levels::{any_position, level, seeded};

const KINDS: [SetKind; 4] = [SetKind::Bitsets, SetKind::PortableBitsets, SetKind::Scaled, SetKind::Fractions];

fn eager(sets: SetKind) -> Tuning {
    Tuning { sets, eager: true, ..Tuning::default() }
}

fn listed(found: Values) -> Vec<Value> {
    assert_eq!(found.stopped(), None);
    found.iter().collect()
}

/// A row of eight tiles with seven operations: too many routes for brute force, and enough to fill words.
fn dense_level() -> impl Strategy<Value = Level> {
    let tile = prop_oneof![4 => 1..=17i64, 1 => -17..=-1i64, 1 => select(&[-65, 63, 64, 129][..])];
    let ops = select(&["+++--*/", "++--**/", "+++-*//", "+++--**"][..]);
    (prop::collection::vec(tile, 8), ops).prop_map(|(tiles, ops)| {
        Level::new(
            Board::from_rows(tiles.chunks(4).map(<[_]>::to_vec)).unwrap(),
            Cell::new(0, 1),
            Op::parse_list(ops).unwrap(),
        )
        .unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_kind_of_set_lists_what_brute_force_does(game in any_position()) {
        let truth: Vec<Value> = brute_force::values(&game).unwrap().into_iter().collect();
        prop_assert_eq!(&listed(values(&game, &Options::new()).unwrap()), &truth);
        for (sets, threads) in KINDS.into_iter().flat_map(|sets| [1, 2, 8].map(|threads| (sets, threads))) {
            let found = values_tuned(&game, eager(sets), &Options::new().threads(threads)).unwrap();
            prop_assert_eq!(&listed(found), &truth, "{:?} on {} threads", sets, threads);
        }
    }

    #[test]
    fn many_rounds_list_what_one_does(game in any_position(), sets in select(&KINDS[..]), round_trails in 1..30usize) {
        let found = values_tuned(&game, Tuning { round_trails, ..eager(sets) }, &Options::new()).unwrap();
        prop_assert!(listed(found).into_iter().eq(brute_force::values(&game).unwrap()));
    }

    #[test]
    fn a_set_answers_as_a_tree_does(game in any_position(), sets in select(&KINDS[..]), picks: [(Index, i8); 2]) {
        let truth: BTreeSet<Value> = brute_force::values(&game).unwrap();
        let found = values_tuned(&game, eager(sets), &Options::new()).unwrap();
        prop_assert_eq!(found.len(), truth.len() as u64);
        prop_assert_eq!((found.min(), found.max()), (truth.first().copied(), truth.last().copied()));
        prop_assert_eq!(found.nth(found.len()), None);

        // A member half of the time, and otherwise a number beside one.
        let mut ends = picks.map(|(index, offset)| {
            let member = truth.iter().nth(index.index(truth.len().max(1))).copied().unwrap_or_default();
            Op::Add.apply(member, Value::new(offset.max(0).into(), 6).unwrap()).unwrap()
        });
        ends.sort();
        let [low, high] = ends;
        prop_assert_eq!(found.contains(low), truth.contains(&low));
        prop_assert_eq!(found.nth(truth.range(..low).count() as u64), truth.range(low..).next().copied());
        for range in [(Included(low), Excluded(high)), (Excluded(low), Included(high)), (Unbounded, Included(low))] {
            prop_assert!(found.range(range).eq(truth.range(range).copied()));
            prop_assert!(found.integers(range).eq(truth.range(range).copied().filter(|value| value.is_integer())));
            prop_assert_eq!(found.count_in(range), truth.range(range).count() as u64);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn full_words_hold_what_sorted_lists_do(level in dense_level()) {
        let truth = listed(values_tuned(&level, eager(SetKind::Scaled), &Options::new()).unwrap());
        for sets in [SetKind::Bitsets, SetKind::PortableBitsets] {
            let found = values_tuned(&level, eager(sets), &Options::new().threads(2)).unwrap();
            prop_assert!(listed(found) == truth, "{:?}", sets);
        }
    }
}

#[test]
fn the_reference_level_has_its_known_values() {
    let level = Level::from_json(include_str!("../../../combinatory-cli/levels/reference.json")).unwrap();
    let found = values(&level, &Options::new().all_threads()).unwrap();
    assert_eq!(found.len(), 8_163_342);
    assert_eq!((found.min(), found.max()), (Value::new(-970_623, 7), Some(314_712.into())));
}

#[test]
fn a_board_with_more_cells_in_reach_than_two_words_have_bits() {
    // A comb: a spine along the middle row, and a tooth in every other column.
    let tile = |row: i64, col: i64| if row == 20 || col % 2 == 0 { 1 + (row * 3 + col) % 5 } else { 0 };
    let board = Board::from_rows((0..41).map(|row| (0..41).map(move |col| tile(row, col)))).unwrap();
    let level = Level::new(board, Cell::new(20, 20), Op::parse_list("+++++++++++++*").unwrap()).unwrap();
    let truth = brute_force::values(&Game::new(&level)).unwrap();
    assert!(values(&level, &Options::new()).unwrap().iter().eq(truth));
}

#[test]
fn a_value_too_large_to_hold_is_an_error() {
    let level = level("1 1000000000000000 1000000000000000 1000000000000000", (0, 0), "***");
    let error = values(&level, &Options::new()).unwrap_err();
    assert!(matches!(error, Error::Core(combinatory_core::Error::Overflow { .. })), "{error}");
}

#[test]
fn an_overflow_on_a_route_that_cannot_finish_hides_no_value() {
    let level = level("1 1000000000000000 1000000000000000 1000000000000000", (0, 0), "****");
    let found = values(&level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps)), &Options::new()).unwrap();
    assert_eq!((found.len(), found.stopped()), (0, None));
}
