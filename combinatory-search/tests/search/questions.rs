//! `solve`, `best`, `nearest`, `hint` and `analyze`, against brute force on random positions.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use combinatory_core::{Cell, Game, Level, Route, Value, replay};
use combinatory_search::{
    Options, Outcome, Reached, analyze, best, count_routes, first_routes, hint, hint_sliced, nearest, solve,
    solve_shortest, solve_sliced,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute_force::{for_each_finish, values};
use crate::levels::{any_level, limited_level, position_under_any_rules, seeded};

/// Every route through a position, by the value that it finishes on.
fn routes_by_value(game: &Game) -> BTreeMap<Value, Vec<Route>> {
    let mut routes = BTreeMap::<_, Vec<_>>::new();
    for_each_finish(&mut game.clone(), &mut |end| routes.entry(end.value()).or_default().push(end.route())).unwrap();
    routes
}

fn wins(game: &Game) -> Vec<Route> {
    routes_by_value(game).remove(&game.level().target().unwrap()).unwrap_or_default()
}

fn aimed_at(game: &Game, target: Value) -> Game {
    replay(&game.level().clone().with_target(target), &game.route()).unwrap().game().clone()
}

/// Some reachable values, each with two near misses, and zero.
fn targets(game: &Game, picks: &[Index]) -> Vec<Value> {
    let values: Vec<_> = values(game).unwrap().into_iter().collect();
    let picked = picks.iter().filter(|_| !values.is_empty()).map(|pick| *pick.get(&values));
    let with_misses = |value: Value| [Some(value), value.checked_add(1.into()), value.checked_div(3.into())];
    picked.flat_map(with_misses).flatten().chain([Value::ZERO]).collect()
}

fn picks() -> impl Strategy<Value = [Index; 3]> {
    any::<[Index; 3]>()
}

/// The value that was reached, once its route is seen to be one of those that finish on it.
#[track_caller]
fn proved(reached: Option<&Reached>, routes: &BTreeMap<Value, Vec<Route>>) -> Option<Value> {
    reached.inspect(|reached| assert!(routes[&reached.value()].contains(reached.route()))).map(Reached::value)
}

fn cells(level: &Level, route: &Route) -> Vec<Cell> {
    replay(level, route).unwrap().game().steps().iter().map(|step| step.cell).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn solve_succeeds_on_every_reachable_value(position in position_under_any_rules()) {
        for (target, routes) in routes_by_value(&position) {
            let route = solve(aimed_at(&position, target), &Options::new())?.solved();
            prop_assert!(route.is_some_and(|route| routes.contains(&route)), "{target}");
        }
    }

    #[test]
    fn routes_are_found_listed_and_counted(position in position_under_any_rules(), picks in picks()) {
        let (options, all) = (Options::new(), routes_by_value(&position));
        for target in targets(&position, &picks) {
            let (game, mut wins) = (aimed_at(&position, target), all.get(&target).cloned().unwrap_or_default());
            prop_assert_eq!(solve(&game, &options)? == Outcome::Impossible, wins.is_empty());
            prop_assert_eq!(count_routes(&game, &options)?.count(), wins.len() as u128);

            let mut listed = first_routes(&game, usize::MAX, &options)?.routes().to_vec();
            prop_assert!(listed.is_sorted_by_key(|route| route.len()));
            prop_assert_eq!(solve_shortest(&game, &options)?.solved(), listed.first().cloned());
            prop_assert_eq!(first_routes(&game, 3, &options)?.routes().to_vec(), &listed[..listed.len().min(3)]);
            listed.sort();
            wins.sort();
            prop_assert_eq!(listed, wins);
        }
    }

    #[test]
    fn best_and_nearest_are_the_true_extremes(position in position_under_any_rules(), picks in picks()) {
        let (options, all) = (Options::new(), routes_by_value(&position));
        let best = best(&position, &options)?;
        prop_assert_eq!(proved(best.min(), &all), all.keys().next().copied());
        prop_assert_eq!(proved(best.max(), &all), all.keys().next_back().copied());
        for target in targets(&position, &picks) {
            let nearest = nearest(aimed_at(&position, target), &options)?;
            let (below, above) = (all.range(..target).next_back(), all.range((Excluded(target), Unbounded)).next());
            prop_assert_eq!(proved(nearest.below(), &all), below.map(|(&value, _)| value));
            prop_assert_eq!(proved(nearest.above(), &all), above.map(|(&value, _)| value));
        }
    }

    #[test]
    fn hints_undo_the_fewest_moves_and_then_win_in_the_fewest(position in position_under_any_rules(), picks in picks()) {
        let options = Options::new();
        for target in targets(&Game::new(position.level()), &picks[..1]) {
            let mut game = aimed_at(&position, target);
            let mut back = game.clone();
            while wins(&back).is_empty() && back.undo().is_some() {}
            let Some(fewest) = wins(&back).iter().map(|win| win.len()).min() else {
                prop_assert_eq!(hint(&game, &options)?, Outcome::Impossible);
                continue;
            };
            let mut undo = game.steps().len() - back.steps().len();
            loop {
                let hint = hint(&game, &options)?.solved().unwrap();
                prop_assert_eq!((hint.undo(), hint.route().len()), (std::mem::take(&mut undo), fewest));
                (0..hint.undo()).for_each(|_| assert!(game.undo().is_some()));
                let Some(next) = hint.next() else { break };
                game.play(next)?;
            }
            prop_assert!(game.is_won() && game.steps().len() == fewest);
        }
    }

    #[test]
    fn the_thinnest_slices_give_the_same_answers(position in position_under_any_rules(), picks in picks()) {
        let options = Options::new();
        for target in targets(&Game::new(position.level()), &picks[..1]) {
            let game = aimed_at(&position, target);
            let (mut solving, mut hinting) = (solve_sliced(&game, &options), hint_sliced(&game, &options));
            while solving.advance(0)?.is_none() || hinting.advance(0)?.is_none() {}
            prop_assert_eq!(solving.advance(0)?, Some(solve(&game, &options)?));
            prop_assert_eq!(hinting.advance(0)?, Some(hint(&game, &options)?));
        }
    }

    #[test]
    fn analysis_agrees_with_the_list_of_wins(position in position_under_any_rules(), picks in picks()) {
        for target in targets(&position, &picks[..2]) {
            let game = aimed_at(&position, target);
            let (level, wins, analysis) = (game.level(), wins(&game), analyze(&game, &Options::new())?);
            prop_assert_eq!(analysis.is_solvable(), Some(!wins.is_empty()));
            prop_assert_eq!(analysis.shortest().map(|win| win.len()), wins.iter().map(|win| win.len()).min());
            if wins.is_empty() {
                prop_assert!(analysis.stars().is_empty() && analysis.is_unique().is_none());
                continue;
            }
            prop_assert_eq!(analysis.is_unique(), Some(wins.len() == 1));

            let entered: BTreeSet<_> = wins.iter().flat_map(|win| cells(level, win)).collect();
            let idle = level.board().iter().map(|(cell, _)| cell);
            let idle = idle.filter(|&cell| game.is_open(cell) && cell != level.start() && !entered.contains(&cell));
            let mut flagged = [analysis.unreachable_tiles(), analysis.unused_tiles().unwrap()].concat();
            flagged.sort();
            prop_assert_eq!(flagged, idle.collect::<Vec<_>>());

            let is_spent = |op| wins.iter().any(|win| win[game.steps().len()..].iter().any(|step| step.op == op));
            prop_assert_eq!(analysis.unused_ops().unwrap(), game.bag().kinds().filter(|&op| !is_spent(op)).collect::<Vec<_>>());

            prop_assert_eq!(analysis.stars().len(), 3);
            for star in analysis.stars() {
                prop_assert!(star.is_earned(replay(level, star.route.as_ref().unwrap())?.game(), 0));
            }
        }
    }

    #[test]
    fn without_a_target_stars_are_scores(level in prop_oneof![any_level(), limited_level()]) {
        let analysis = analyze(&level, &Options::new())?;
        let mut scores: Vec<_> = values(&Game::new(&level))?.into_iter().collect();
        scores.retain(|&value| value.is_integer() && value > Value::ZERO);
        let quarters_at_or_under = |quarters| (1..).zip(&scores).find(|(rank, _)| 4 * rank >= quarters * scores.len());
        let expected: Vec<_> = [1, 2, 4].into_iter().filter_map(quarters_at_or_under).map(|(_, &score)| score).collect();
        prop_assert_eq!(analysis.stars().iter().map(|star| star.min_value.unwrap()).collect::<Vec<_>>(), expected);
        for star in analysis.stars() {
            let end = replay(&level, star.route.as_ref().unwrap())?;
            prop_assert!(end.is_legal() && Some(end.game().value()) == star.min_value);
        }
    }

    #[test]
    fn unreachable_tiles_are_those_that_no_legal_move_enters(level in any_level()) {
        let level = Level::new(level.board().clone(), level.start(), level.ops().to_vec())?.with_target(0);
        let mut entered = BTreeSet::from([level.start()]);
        for_each_finish(&mut Game::new(&level), &mut |end| entered.extend([end.cell()]))?;
        let missed = level.board().iter().filter(|(cell, tile)| !tile.is_zero() && !entered.contains(cell));
        let missed: Vec<_> = missed.map(|(cell, _)| cell).collect();
        prop_assert_eq!(analyze(&level, &Options::new())?.unreachable_tiles().to_vec(), missed);
    }
}
