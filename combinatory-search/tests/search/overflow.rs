//! Overflow belongs to routes: a question reports one only where a route overflows, and always where that hides its answer.

use combinatory_core::{Board, Cell, Direction, Finish, Game, Level, Op, OpBag, Rules, StartTile, Value};
use combinatory_search::internals::{Tactics, with_tactics};
use combinatory_search::{
    Error, Options, Outcome, Reached, analyze, best, count_routes, first_routes, hint, nearest, solve, solve_shortest,
    values,
};
use num_rational::BigRational;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::levels::{level, seeded};

fn number(text: &str) -> Value {
    text.parse().unwrap()
}

fn is_overflow<T>(answer: &Result<T, Error>) -> bool {
    matches!(answer, Err(Error::Core(combinatory_core::Error::Overflow { .. })))
}

#[test]
fn a_target_whose_undoing_does_not_fit_has_neighbours() {
    let garden = Level::from_json(include_str!("../../../kit/api/levels/garden.json")).unwrap();
    for (level, target) in [(level("0 1e37", (0, 0), "/*"), number("57")), (garden, number("1e-38"))] {
        let (all, level) = (values(&level, &Options::new()).unwrap(), level.with_target(target));
        let found = nearest(&level, &Options::new()).unwrap();
        assert_eq!(solve(&level, &Options::new()), Ok(Outcome::Impossible));
        assert_eq!(found.below().map(Reached::value), all.range(..target).last());
        assert_eq!(found.above().map(Reached::value), all.range(target..).next());
    }
}

#[test]
fn a_value_at_the_edge_of_what_fits_is_solved() {
    let target = number("-170000000000000000000000000000000000001/80000000000000000000000000000000000000");
    let level = level("3 0 2 -2; -2 -2 0 4; 0 1e-37 1 1", (2, 1), "/*-//+").with_target(target);
    let (level, options) = (level.with_rules(Rules::new(StartTile::Consumed, Finish::AnyMove)), Options::new());
    assert!(values(&level, &options).unwrap().contains(target));
    let route = solve(&level, &options).unwrap().solved().unwrap();
    assert!(Game::from_route(&level, &route).unwrap().is_won());
    assert!(hint(&level, &options).unwrap().solved().is_some());
    assert_eq!(analyze(&level, &options).unwrap().is_solvable(), Some(true));
    assert_eq!(solve(&level.with_target(-target), &options), Ok(Outcome::Impossible));
}

#[test]
fn a_list_skips_no_shorter_route_that_overflows() {
    let grid = "1 -1 3 -1 4; 2 -1 5 5 1e-37; 5 0 1e-38 -1 1e37; 2 4 170141183460469231731687303715884105727 -1 4";
    let (level, options) = (level(grid, (1, 2), "^-^^").with_target(-2), Options::new());
    assert!(is_overflow(&count_routes(&level, &options)));
    assert!(is_overflow(&first_routes(&level, 7, &options)));
}

#[test]
fn a_move_that_the_rules_forbid_is_no_overflow() {
    let level = level("3 1e30 1e30 1e30", (0, 0), "**/").with_target(number("3e30"));
    let level = level.with_rules(Rules::default().with_ceiling(number("1e31")));
    assert_eq!(count_routes(&level, &Options::new()).unwrap().count(), 3);
    assert_eq!(best(&level, &Options::new()).unwrap().max().map(Reached::value), Some(number("9e30")));
}

/// Where a route finishes, in numbers of any size.
struct Finished {
    value: BigRational,
    moves: usize,
    overflows: bool,
}

fn big(value: Value) -> BigRational {
    BigRational::new(value.numerator().into(), value.denominator().into())
}

fn fitted(value: &BigRational) -> Option<Value> {
    Value::new(value.numer().try_into().ok()?, value.denom().try_into().ok()?)
}

fn apply(op: Op, value: &BigRational, tile: Value) -> BigRational {
    match op {
        Op::Add => value + big(tile),
        Op::Subtract => value - big(tile),
        Op::Multiply => value * big(tile),
        Op::Divide => value / big(tile),
        _ => big(op
            .apply(fitted(&value.trunc().clamp(big(i32::MIN.into()), big(i32::MAX.into()))).unwrap(), tile)
            .unwrap()),
    }
}

/// Plays on from the last cell of `path`, which begins on the start, for a level whose start tile is consumed.
fn play_on(level: &Level, path: &mut Vec<Cell>, bag: OpBag, from: &Finished, all: &mut Vec<Finished>) {
    for direction in Direction::ALL {
        let cell = level.board().neighbour(path[path.len() - 1], direction).filter(|cell| !path.contains(cell));
        let Some((cell, tile)) = cell.and_then(|cell| Some((cell, level.board().get(cell)?))) else { continue };
        path.push(cell);
        for op in bag.kinds() {
            let (value, left) = (apply(op, &from.value, tile), bag.without(op).unwrap());
            let here = Finished { overflows: from.overflows || fitted(&value).is_none(), value, moves: from.moves + 1 };
            play_on(level, path, left, &here, all);
            all.extend(level.rules().may_finish(here.moves, left.len()).then_some(here));
        }
        path.pop();
    }
}

fn extreme_level() -> impl Strategy<Value = Level> {
    let tiles = select("1 -1 2 3 7 1e19 1e19 1e37 -1e30 1e-19 1e-37 1e-38".split(' ').map(number).collect::<Vec<_>>());
    let ops = select(&[4, 4, 9][..]).prop_flat_map(|kinds| prop::collection::vec(select(&Op::ALL[..kinds]), 2..=4));
    (prop::collection::vec(tiles, 6), ops, select(&[Finish::AnyMove, Finish::AllOps][..])).prop_map(
        |(tiles, ops, finish)| {
            let board = Board::from_rows(tiles.chunks(3).map(<[_]>::to_vec)).unwrap();
            Level::new(board, Cell::new(0, 1), ops).unwrap().with_rules(Rules::new(StartTile::Consumed, finish))
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_answer_is_what_numbers_of_any_size_give(level in extreme_level(), pick: Index, eager: bool, on_walks: bool) {
        let (mut all, start) = (Vec::new(), Finished { value: big(level.start_value()), moves: 0, overflows: false });
        play_on(&level, &mut vec![level.start()], level.bag(), &start, &mut all);
        let options = with_tactics(Options::new(), Tactics { eager, on_walks, ..Tactics::default() });
        let some_route_overflows = all.iter().any(|end| end.overflows);
        macro_rules! answer {
            ($question:expr) => {{
                let answer = $question;
                prop_assert!(answer.is_ok() || (some_route_overflows && is_overflow(&answer)), "{answer:?}");
                answer.ok()
            }};
        }
        let value_of = |reached: Option<&Reached>| reached.map(|reached| big(reached.value()));
        if let Some(best) = answer!(best(&level, &options)) {
            prop_assert_eq!(value_of(best.min()), all.iter().map(|end| end.value.clone()).min());
            prop_assert_eq!(value_of(best.max()), all.iter().map(|end| end.value.clone()).max());
        }

        let fitting: Vec<_> = all.iter().filter_map(|end| fitted(&end.value)).chain([number("57")]).collect();
        let (level, target) = (level.with_target(*pick.get(&fitting)), big(*pick.get(&fitting)));
        let wins: Vec<_> = all.iter().filter(|end| end.value == target).collect();
        let count = answer!(count_routes(&level, &options)).map(|count| count.count() as usize);
        let listed = answer!(first_routes(&level, usize::MAX, &options)).map(|listed| listed.routes().len());
        prop_assert_eq!(count, listed);
        prop_assert!(count.is_none_or(|count| count == wins.len() && wins.iter().all(|win| !win.overflows)));

        let solved = answer!(solve(&level, &options)).map(|outcome| outcome.solved().is_some());
        let can_be_played = wins.iter().any(|win| !win.overflows);
        prop_assert_eq!(solved, if can_be_played { Some(true) } else { count.map(|_| false) });
        if let Some(shortest) = answer!(solve_shortest(&level, &options)) {
            prop_assert_eq!(shortest.solved().map(|route| route.len()), wins.iter().map(|win| win.moves).min());
        }
        if let Some(nearest) = answer!(nearest(&level, &options)) {
            let values = || all.iter().map(|end| end.value.clone());
            prop_assert_eq!(value_of(nearest.below()), values().filter(|value| *value < target).max());
            prop_assert_eq!(value_of(nearest.above()), values().filter(|value| *value > target).min());
        }
    }
}
