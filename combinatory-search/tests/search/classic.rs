//! The classic search, against a plain statement of the original.

use std::collections::BTreeSet;

use combinatory_core::{Cell, Direction, Finish, Level, Op, Rules, StartTile};
use combinatory_search::{ClassicValues, Error, Options, classic, find_values};
use proptest::prelude::*;

use crate::levels::{any_level, level, seeded};

/// Plays routes in doubles. With `prune`, it gives a route up at a value that it has seen, as the original does.
struct Plain<'a> {
    level: &'a Level,
    prune: bool,
    seen: BTreeSet<u64>,
    path: Vec<Cell>,
}

impl Plain<'_> {
    fn values(level: &Level, prune: bool) -> BTreeSet<u64> {
        let start = level.board().get(level.start()).unwrap().to_f64();
        let mut plain = Plain { level, prune, seen: BTreeSet::new(), path: Vec::new() };
        plain.walk(start, level.start(), level.ops());
        if plain.seen.is_empty() { [start.to_bits()].into() } else { plain.seen }
    }

    fn walk(&mut self, value: f64, cell: Cell, ops: &[Op]) {
        for direction in [Direction::Right, Direction::Left, Direction::Down, Direction::Up] {
            let Some(next) = self.level.board().neighbour(cell, direction) else { continue };
            let tile = self.level.board().get(next).unwrap().to_f64();
            if tile == 0.0 || self.path.contains(&next) {
                continue;
            }
            for &op in ops {
                let result = op.apply_f64(value, tile);
                if self.seen.insert(result.to_bits()) || !self.prune {
                    let mut rest = ops.to_vec();
                    rest.remove(ops.iter().position(|&other| other == op).unwrap());
                    self.path.push(next);
                    self.walk(result, next, &rest);
                    self.path.pop();
                }
            }
        }
    }
}

fn bits(found: &ClassicValues) -> BTreeSet<u64> {
    found.iter().map(f64::to_bits).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_thread_finds_the_originals_set_bit_for_bit(level in any_level()) {
        let level = level.with_rules(Rules::default());
        let (found, truth) = (classic(&level, &Options::new()).unwrap(), Plain::values(&level, true));
        prop_assert_eq!(&bits(&found), &truth);
        prop_assert_eq!(found.len(), truth.len() as u64);
        prop_assert!(found.iter().is_sorted_by(|a, b| a.total_cmp(b).is_lt()));
        prop_assert_eq!(found.min().map(f64::to_bits), found.iter().next().map(f64::to_bits));
        prop_assert_eq!(found.max().map(f64::to_bits), found.iter().last().map(f64::to_bits));
        let is_right = |value: f64| found.contains(value) == truth.contains(&value.to_bits());
        prop_assert!(found.iter().all(|value| [value, -value, value + 1.0].into_iter().all(is_right)));
    }

    #[test]
    fn every_value_is_what_a_legal_route_gives(level in any_level(), threads in prop::sample::select(&[1usize, 2, 8][..])) {
        let level = level.with_rules(Rules::default());
        let found = classic(&level, &Options::new().threads(threads)).unwrap();
        prop_assert!(!found.is_empty() && bits(&found).is_subset(&Plain::values(&level, false)));
    }
}

#[test]
fn threads_that_share_branches_find_only_legal_values() {
    let level = level("3 7 2; 5 11 13; 17 19 23", (1, 1), "+-*/+-*");
    let legal = Plain::values(&level, false);
    for threads in [2, 8, 64] {
        let found = classic(&level, &Options::new().threads(threads)).unwrap();
        assert!(found.len() > 1000 && bits(&found).is_subset(&legal), "{found:?}");
    }
}

#[test]
fn the_table_grows_without_losing_a_value() {
    let level = Level::from_json(include_str!("../../../kit/api/levels/reference.json")).unwrap();
    let found = classic(&level, &Options::new()).unwrap();
    assert_eq!((found.len(), found.max()), (73_648, Some(238_896.0)));
    assert!(bits(&found) == Plain::values(&level, true));
}

#[test]
fn the_two_zeros_are_two_values() {
    let found = classic(&level("2 2 -3", (0, 0), "-*"), &Options::new()).unwrap();
    assert!(found.contains(0.0) && found.contains(-0.0));
    assert!(!classic(&level("2 2", (0, 0), "-"), &Options::new()).unwrap().contains(-0.0));
}

#[test]
fn other_rules_are_refused() {
    let level = level("1 2", (0, 0), "+").with_rules(Rules::new(StartTile::Consumed, Finish::AnyMove));
    assert_eq!(classic(&level, &Options::new()).unwrap_err(), Error::ClassicRules);
}

#[test]
fn find_values_takes_the_row_first_and_any_finite_double() {
    let found = find_values(&[[0.0, 1e300], [0.0, 1e-300]], &[Op::Divide], 0, 1).unwrap();
    assert!(found.iter().eq([f64::INFINITY]));
}

#[test]
fn find_values_makes_the_originals_checks() {
    let refusal = |grid: &[Vec<f64>], sx, sy| find_values(grid, &[Op::Add], sx, sy).unwrap_err().to_string();
    let square = [vec![1.0, 2.0], vec![3.0, 4.0]];
    assert!(refusal(&[], 0, 0).contains("no rows"));
    assert!(refusal(&[vec![]], 0, 0).contains("no columns"));
    assert!(refusal(&square, 2, 0).contains("sx is 2"));
    assert!(refusal(&square, 0, 2).contains("sy is 2"));
    assert!(refusal(&square[..1], 0, 0).contains("not square"));
    assert!(refusal(&[vec![f64::NAN]], 0, 0).contains("0,0 is not a finite number"));
}

#[test]
fn limits_on_values_are_refused() {
    let rules = combinatory_core::Rules::default();
    for rules in [rules.with_whole(true), rules.with_floor(0), rules.with_ceiling(20)] {
        let level = level("2 2 3", (0, 0), "+*").with_rules(rules);
        assert_eq!(classic(&level, &Options::new()).err(), Some(combinatory_search::Error::ClassicRules));
    }
}
