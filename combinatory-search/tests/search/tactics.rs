//! The ways that only a long search goes, forced on levels small enough for brute force.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::sync::Arc;

use combinatory_core::{Game, Level, Op, Route, Value};
use combinatory_search::internals::{Event, Tactics, Tally, with_tactics};
use combinatory_search::{Options, Reached, best, count_routes, first_routes, nearest, solve, solve_shortest};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::brute_force::for_each_finish;
use crate::levels::{any_level, limited, positions_of, seeded};

/// The boards of [`any_level`] with six operations, of which at least two are `*` and one is `/`.
fn longer_position() -> impl Strategy<Value = Game> {
    let level = || {
        let ops = select(&[4, 9][..]).prop_flat_map(|kinds| prop::collection::vec(select(&Op::ALL[..kinds]), 3));
        (any_level(), ops).prop_map(|(level, ops)| {
            let ops = ops.into_iter().chain([Op::Multiply, Op::Multiply, Op::Divide]);
            Level::new(level.board().clone(), level.start(), ops).unwrap().with_rules(level.rules())
        })
    };
    positions_of(prop_oneof![2 => level(), 1 => limited(level())])
}

/// Every question about one position and a few targets.
fn check(position: &Game, picks: [Index; 2], options: &Options) -> Result<(), TestCaseError> {
    let mut all = BTreeMap::<Value, Vec<Route>>::new();
    for_each_finish(&mut position.clone(), &mut |end| all.entry(end.value()).or_default().push(end.route()))?;
    let proved = |reached: Option<&Reached>| {
        reached.inspect(|reached| assert!(all[&reached.value()].contains(reached.route()))).map(Reached::value)
    };
    let found = best(position, options)?;
    prop_assert_eq!(proved(found.min()), all.keys().next().copied());
    prop_assert_eq!(proved(found.max()), all.keys().next_back().copied());

    let picked = picks.iter().filter_map(|pick| all.keys().nth(pick.index(all.len().max(1))));
    for target in picked.flat_map(|&value| [value, value.checked_add(1.into()).unwrap()]) {
        let game = Game::from_route(&position.level().clone().with_target(target), &position.route())?;
        let mut wins = all.get(&target).cloned().unwrap_or_default();
        prop_assert!(solve(&game, options)?.solved().map_or(wins.is_empty(), |route| wins.contains(&route)));
        prop_assert_eq!(count_routes(&game, options)?.count(), wins.len() as u128);

        let mut listed = first_routes(&game, usize::MAX, options)?.routes().to_vec();
        prop_assert!(listed.is_sorted_by_key(|route| route.len()));
        prop_assert_eq!(solve_shortest(&game, options)?.solved(), listed.first().cloned());
        listed.sort();
        wins.sort();
        prop_assert_eq!(listed, wins);

        let found = nearest(&game, options)?;
        let (below, above) = (all.range(..target).next_back(), all.range((Excluded(target), Unbounded)).next());
        prop_assert_eq!(proved(found.below()), below.map(|(&value, _)| value));
        prop_assert_eq!(proved(found.above()), above.map(|(&value, _)| value));
    }
    Ok(())
}

/// Checks this many positions, and that each of `events` happened often on the way.
fn agrees_with_brute_force(tactics: Tactics, cases: u32, events: &[Event]) {
    let tally = Arc::new(Tally::default());
    let options = with_tactics(Options::new(), Tactics { tally: Some(tally.clone()), ..tactics });
    let inputs = (longer_position(), any::<[Index; 2]>());
    TestRunner::new(seeded(cases)).run(&inputs, |(position, picks)| check(&position, picks, &options)).unwrap();
    for &event in events {
        assert!(tally.count(event) >= 20, "{event:?} happened only {} times", tally.count(event));
    }
}

#[test]
fn every_late_filter_is_reached_and_drops_no_route() {
    let events = Event::ALL.into_iter().filter(|&event| event != Event::Crossed).collect::<Vec<_>>();
    agrees_with_brute_force(Tactics { eager: true, ..Tactics::default() }, 200, &events);
}

#[test]
fn the_walks_give_only_paths_and_all_of_them() {
    let events = [Event::Crossed, Event::Remembered];
    agrees_with_brute_force(Tactics { on_walks: true, ..Tactics::default() }, 200, &events);
}

#[test]
fn the_walks_may_take_turns_with_the_paths() {
    let events = [Event::Crossed, Event::Split, Event::ReadFromTable, Event::RefusedByTable];
    agrees_with_brute_force(Tactics { on_walks: true, eager: true, ..Tactics::default() }, 200, &events);
}

#[test]
fn playing_forwards_gives_the_same_answers() {
    agrees_with_brute_force(Tactics { forwards: true, ..Tactics::default() }, 30, &[]);
}
