//! The complete search, on every kind of set.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use combinatory_core::{Board, Cell, Finish, Game, Level, Op, Rules, StartTile, Value};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{Error, Options, Stop, Values, values};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::brute_force;
use crate::levels::{any_position, level, limited, position_under_any_rules, seeded};

const KINDS: [SetKind; 5] =
    [SetKind::Bitsets, SetKind::PortableBitsets, SetKind::Scaled, SetKind::Ratios, SetKind::Fractions];

fn eager(sets: SetKind) -> Tuning {
    Tuning { sets, eager: true, slice: 16, ..Tuning::default() }
}

fn plain(sets: SetKind) -> Tuning {
    Tuning { sets, ..Tuning::default() }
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

/// Like [`dense_level`], with decimals, tiles that span pages, and every operation.
fn mixed_level() -> impl Strategy<Value = Level> {
    let odd = select(&["2.5", "-0.5", "0.3", "1.25", "17", "23", "31", "-40", "100", "700", "4097", "-9000"][..]);
    let tile = prop_oneof![3 => (1..=9i64).prop_map(Value::from), 1 => odd.prop_map(|tile| tile.parse().unwrap())];
    let ops = (select(&["++-**", "+--*/", "++***", "+-*//"][..]), prop::collection::vec(select(&Op::ALL[..]), 2));
    (prop::collection::vec(tile, 8), ops).prop_map(|(tiles, (ops, more))| {
        let board = Board::from_rows(tiles.chunks(4).map(<[_]>::to_vec)).unwrap();
        Level::new(board, Cell::new(0, 1), [Op::parse_list(ops).unwrap(), more].concat()).unwrap()
    })
}

/// Ten operations on small tiles, whose answer has no gaps for hundreds around zero, so that much is settled.
fn crowded_level() -> impl Strategy<Value = Level> {
    let odd = select(&["-2", "-3", "-7", "0.5", "1.5", "-2.5", "11"][..]);
    let tile = prop_oneof![7 => (1..=7i64).prop_map(Value::from), 1 => odd.prop_map(|tile| tile.parse().unwrap())];
    let ops =
        select(&["++++--***/", "+++--***//", "++++++***/", "++---*****", "+++--***/^", "++-**/&|>>", "+++-**/^<<"][..]);
    (prop::collection::vec(tile, 12), ops).prop_map(|(tiles, ops)| {
        let board = Board::from_rows(tiles.chunks(4).map(<[_]>::to_vec)).unwrap();
        Level::new(board, Cell::new(0, 1), Op::parse_list(ops).unwrap()).unwrap()
    })
}

/// These levels, with a floor and a ceiling that leave room for tails between them.
fn fenced(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Level> {
    let limit = |choices: &str| select(choices.split(' ').map(|text| text.parse::<Value>().ok()).collect::<Vec<_>>());
    (levels, 0..4, limit("none 0 0 3 -40 -5/3"), limit("none none 400 2000/3 5000")).prop_map(
        |(level, choice, floor, ceiling)| {
            let mut rules = level.rules().with_whole(choice == 0);
            rules.floor = floor;
            rules.ceiling = ceiling;
            level.with_rules(rules)
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_kind_of_set_lists_what_brute_force_does(game in position_under_any_rules()) {
        let truth: Vec<Value> = brute_force::values(&game).unwrap().into_iter().collect();
        prop_assert_eq!(&listed(values(&game, &Options::new()).unwrap()), &truth);
        for (sets, threads) in KINDS.into_iter().flat_map(|sets| [1, 2, 8].map(|threads| (sets, threads))) {
            let found = values_tuned(&game, eager(sets), &Options::new().threads(threads)).unwrap();
            prop_assert_eq!(&listed(found), &truth, "{:?} on {} threads", sets, threads);
        }
    }

    #[test]
    fn many_rounds_list_what_one_does(game in any_position(), sets in select(&KINDS[..]), round_trails in 1..30usize) {
        let found = values_tuned(&game, Tuning { round_trails, unhalved_routes: 0.0, ..eager(sets) }, &Options::new()).unwrap();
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
    #![proptest_config(seeded(40))]

    #[test]
    fn full_words_hold_what_sorted_lists_do(level in dense_level()) {
        let truth = listed(values_tuned(&level, plain(SetKind::Scaled), &Options::new()).unwrap());
        for sets in [SetKind::Bitsets, SetKind::PortableBitsets] {
            let found = values_tuned(&level, eager(sets), &Options::new().threads(2)).unwrap();
            prop_assert!(listed(found) == truth, "{:?}", sets);
        }
    }

    #[test]
    fn long_rows_hold_what_plain_fractions_do(level in prop_oneof![2 => mixed_level(), 1 => limited(mixed_level())]) {
        let truth = listed(values_tuned(&level, plain(SetKind::Fractions), &Options::new()).unwrap());
        for sets in [SetKind::Bitsets, SetKind::PortableBitsets, SetKind::Ratios] {
            prop_assert!(listed(values_tuned(&level, eager(sets), &Options::new()).unwrap()) == truth, "{:?}", sets);
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn leaving_out_settled_values_loses_none(level in prop_oneof![crowded_level(), fenced(crowded_level())]) {
        let truth = listed(values_tuned(&level, plain(SetKind::Scaled), &Options::new()).unwrap());
        for (round_trails, unhalved_routes) in [(1 << 20, f64::INFINITY), (1 << 20, 0.0), (60, f64::INFINITY)] {
            let tuning = Tuning { round_trails, unhalved_routes, ..eager(SetKind::Bitsets) };
            prop_assert!(listed(values_tuned(&level, tuning, &Options::new().threads(2)).unwrap()) == truth, "{:?}", tuning);
        }
    }
}

#[test]
fn bitwise_moves_clamp_and_wrap_at_the_ends_of_32_bits() {
    for grid in ["2147483640 3 7; 1 9 31", "-2147483640 3 7; -1 9 30", "1073741823.5 2 1; -70 1 64"] {
        for op in ["&", "|", "^", "<<", ">>"] {
            let game = Game::new(&level(grid, (0, 0), &format!("++-*{op}")));
            let found = values_tuned(&game, eager(SetKind::Bitsets), &Options::new()).unwrap();
            assert!(found.iter().eq(brute_force::values(&game).unwrap()), "{grid} with {op}");
        }
    }
}

#[test]
fn large_sets_pass_through_pools_and_across_pages_unchanged() {
    for (grid, ops) in [("9 7 8 5; 2.5 6 -9 4; 8 17 3 7", "+++-***/"), ("9 8 8 4; 0.25 6 9 8; 8 12 3 7", "++-**///")] {
        let level = level(grid, (1, 1), ops);
        let truth = listed(values_tuned(&level, plain(SetKind::Scaled), &Options::new()).unwrap());
        for sets in [SetKind::Bitsets, SetKind::PortableBitsets] {
            let tuning = Tuning { unhalved_routes: 0.0, ..eager(sets) };
            let found = values_tuned(&level, tuning, &Options::new().threads(2)).unwrap();
            assert!(listed(found) == truth, "{grid} with {sets:?}");
        }
    }
}

#[test]
fn a_stopped_search_reports_no_overflow_from_a_dead_end() {
    let level = level("1e30 1e30; 1 0; 1 1; 1 1", (0, 0), "*+++");
    let level = level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps));
    let (all, some) = (values(&level, &Options::new()).unwrap(), values(&level, &Options::new().max_work(10)).unwrap());
    assert_eq!(some.stopped(), Some(Stop::Work));
    assert!(!some.is_empty() && some.iter().all(|value| all.contains(value)));
}

#[test]
fn the_reference_level_has_its_known_values_and_a_quarter_of_the_work_shows_a_tenth() {
    let level = Level::from_json(include_str!("../../../kit/api/levels/reference.json")).unwrap();
    let work = Arc::new(AtomicU64::new(0));
    let seen = work.clone();
    let found =
        values(&level, &Options::new().all_threads().on_progress(move |now| seen.store(now.work, Relaxed))).unwrap();
    assert_eq!(found.len(), 8_163_342);
    assert_eq!((found.min(), found.max()), (Value::new(-970_623, 7), Some(314_712.into())));

    let some = values(&level, &Options::new().all_threads().max_work(work.load(Relaxed) / 4)).unwrap();
    assert!(some.stopped() == Some(Stop::Work) && some.len() >= found.len() / 10, "{some:?}");
    let negative = some.count_in(..Value::ZERO);
    assert!(negative > some.len() / 10 && negative < some.len() / 2, "{negative}");
    assert!(some.iter().step_by(101).all(|value| found.contains(value)));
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
