//! The questions on levels too large for brute force, under budgets, and at the edge of what a value holds.

use std::sync::Arc;

use combinatory_core::{Board, Cell, Finish, Level, Op, Route, Rules, StartTile, Value, replay};
use combinatory_search::internals::{Event, Tactics, Tally, with_tactics};
use combinatory_search::{
    Error, Options, Outcome, Reached, Stop, analyze, best, count_routes, first_routes, hint, nearest, solve,
    solve_shortest, solve_sliced, values,
};

use crate::levels::level;

const GARDEN: &str = "3 0 7 2 9; 8 5 1 0 4; 0 6 2 9 7; 4 1 8 3 0; 7 0 5 6 2";

/// A square of digits with no holes, started in the middle.
fn open(side: usize, ops: &str) -> Level {
    let rows = (0..side).map(|row| (0..side).map(move |col| (1 + (row * row * 5 + col * 7 + row * col) % 9) as u8));
    Level::new(Board::from_rows(rows).unwrap(), Cell::new(side / 2, side / 2), Op::parse_list(ops).unwrap()).unwrap()
}

fn all_ops(level: Level) -> Level {
    level.with_rules(Rules::new(StartTile::Reusable, Finish::AllOps))
}

fn wins(level: &Level, route: Option<Route>) -> bool {
    route.is_some_and(|route| replay(level, &route).unwrap().is_won())
}

fn is_overflow<T>(answer: Result<T, Error>) -> bool {
    matches!(answer, Err(Error::Core(combinatory_core::Error::Overflow { .. })))
}

#[test]
fn answers_agree_with_the_list_of_all_values() {
    let options = Options::new();
    for level in [
        level(GARDEN, (2, 2), "+++--**//"),
        level(GARDEN, (2, 0), "++-**//"),
        all_ops(level(GARDEN, (0, 0), "+++-**///")),
        level("-3 12 0 25; 7 -18 4 -1; 14 0 -6 9; 2 21 -5 16", (1, 1), "++--**//"),
        level("0.5 3 -1.25; 7 0.2 6; 1.5 9 4", (1, 1), "++-**//"),
        level(GARDEN, (2, 2), "++*/^<<&"),
    ] {
        let all = values(&level, &options).unwrap();
        let best = best(&level, &options).unwrap();
        assert_eq!((best.min().map(Reached::value), best.max().map(Reached::value)), (all.min(), all.max()));
        for value in all.iter().step_by(all.len() as usize / 12) {
            for target in [value, value.checked_add(1.into()).unwrap(), value.checked_div(7.into()).unwrap()] {
                let level = level.clone().with_target(target);
                match solve(&level, &options).unwrap() {
                    Outcome::Impossible => assert!(!all.contains(target), "{target}"),
                    outcome => assert!(wins(&level, outcome.solved()), "{target}"),
                }
            }
            let nearest = nearest(&level.clone().with_target(value), &options).unwrap();
            assert_eq!(nearest.below().map(Reached::value), all.range(..value).last());
            assert_eq!(nearest.above().map(Reached::value), all.range(value..).nth(1));
        }
    }
}

#[test]
fn sparse_values_are_met_in_the_middle() {
    // Without the values of the first moves, proving this takes over the budget.
    let rows =
        (0..7).map(|row| (0..7).map(move |col| Value::new(101 + (row * 311 + col * col * 97) % 890, 100).unwrap()));
    let level =
        Level::new(Board::from_rows(rows).unwrap(), Cell::new(3, 3), Op::parse_list("++--***//").unwrap()).unwrap();
    let options = Options::new().max_work(200_000_000);
    assert_eq!(
        solve(&level.clone().with_target(Value::new(314_159, 100_000).unwrap()), &options),
        Ok(Outcome::Impossible)
    );

    for route in ["R+ R* D/ L- L/ L+ U* U-", "U/ L* D- D+ D* R+ R/ U-", "L- U/ R+ D* R- U* U/"] {
        let route: Route = route.parse().unwrap();
        let level = level.clone().with_target(replay(&level, &route).unwrap().game().value());
        assert!(wins(&level, solve_shortest(&level, &Options::new()).unwrap().solved()), "{route}");
        assert!(first_routes(&level, 1000, &Options::new()).unwrap().routes().contains(&route), "{route}");
    }
}

#[test]
fn counts_add_up_over_many_batches() {
    // On a board of ones every path wins, and the self-avoiding walks of 13 steps number 881,500.
    let board = Board::from_rows([[1; 27]; 27]).unwrap();
    let level = Level::new(board, Cell::new(13, 13), [Op::Add; 13]).unwrap().with_target(14);
    let level = level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps));
    assert_eq!(count_routes(&level, &Options::new()).unwrap().count(), 881_500);
}

#[test]
fn counts_may_pass_64_bits() {
    // Along a row of ones, `*` and `/` do nothing, so each of the 40! / 10!⁴ orders of the bag ends where it began.
    let level = level(&"1 ".repeat(41), (0, 0), &"+-*/".repeat(10)).with_target(1);
    let level = level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps));
    assert_eq!(count_routes(&level, &Options::new()).unwrap().count(), 4_705_360_871_073_570_227_520);
}

#[test]
fn the_largest_board_gives_up_easy_targets() {
    let (huge, options) = (open(64, &"+-*/".repeat(10)), Options::new().max_work(1_000_000_000));
    for level in
        [huge.clone().with_target(100), huge.clone().with_target(2_000_000_011), all_ops(huge).with_target(100)]
    {
        assert!(wins(&level, solve(&level, &options).unwrap().solved()), "{:?}", level.target());
    }
}

#[test]
fn every_question_stops_for_every_budget() {
    let level = open(64, &"+-*/".repeat(10)).with_target(600_000_000_000_i64);
    for (options, stop) in [
        (Options::new().max_work(3_000_000), Stop::Work),
        (Options::new().max_memory(100_000), Stop::Memory),
        (Options::new().timeout(std::time::Duration::ZERO), Stop::Time),
        (Options::new().cancel_when(|| true), Stop::Cancelled),
    ] {
        let stops = [
            solve(&level, &options).unwrap().stopped(),
            solve_shortest(&level, &options).unwrap().stopped(),
            first_routes(&level, 5, &options).unwrap().stopped(),
            count_routes(&level, &options).unwrap().stopped(),
            nearest(&level, &options).unwrap().stopped(),
            best(&level, &options).unwrap().stopped(),
            hint(&level, &options).unwrap().stopped(),
            analyze(&level, &options).unwrap().stopped(),
        ];
        assert_eq!(stops, [Some(stop); 8]);
    }
}

#[test]
fn slices_are_thin_and_work_repeats_exactly() {
    let level = level(GARDEN, (2, 2), "++++--***//").with_target(Value::new(10_007, 14).unwrap());
    let mut search = solve_sliced(&level, &Options::new());
    let mut readings = vec![0];
    while search.advance(50_000).unwrap().is_none() {
        readings.push(search.work());
    }
    assert!(readings.len() > 10 && readings.windows(2).all(|pair| pair[1] - pair[0] < 75_000), "{readings:?}");

    let within = |work, threads| solve(&level, &Options::new().max_work(work).threads(threads)).unwrap();
    assert_eq!(Some(within(search.work(), 8)), search.advance(0).unwrap());
    assert_eq!(within(search.work() - 1, 1), Outcome::Unknown(Stop::Work));
}

#[test]
fn an_overflow_is_never_called_impossible() {
    // One way to 3e30 is short, and another leads through 3e60.
    let options = Options::new();
    for ops in ["**/", "**/&"] {
        let level = level("3 1e30 1e30 1e30", (0, 0), ops).with_target("3e30".parse::<Value>().unwrap());
        assert!(is_overflow(count_routes(&level, &options)), "{ops}");
        assert!(is_overflow(best(&level, &options)), "{ops}");
        assert!(wins(&level, solve(&level, &options).unwrap().solved()), "{ops}");
    }
    // The only way to 3e25 is through 3e50.
    let level = all_ops(level("3 1e30 1e20 1e25", (0, 0), "**/")).with_target("3e25".parse::<Value>().unwrap());
    assert!(is_overflow(solve(&level, &options)));
}

#[test]
fn doubles_never_decide_between_values_that_they_cannot_tell_apart() {
    let level = level("1e30 1 2 3", (0, 0), "++-");
    let beside = |offset: i32| "1e30".parse::<Value>().unwrap().checked_add(offset.into());
    let (options, aimed) = (Options::new(), level.clone().with_target(beside(-4).unwrap()));
    assert_eq!(
        best(&level, &options).unwrap().max().map(Reached::value),
        beside(0).and_then(|big| big.checked_add(big)?.checked_add(1.into()))
    );
    assert_eq!(solve(&aimed, &options).unwrap(), Outcome::Impossible);
    assert_eq!(nearest(&aimed, &options).unwrap().above().map(Reached::value), beside(-1));
}

#[test]
fn a_stored_solution_is_checked_and_compared() {
    let level = level("2 2 1", (0, 0), "+*").with_target(4);
    let study =
        |solution: &str| analyze(&level.clone().with_solution(solution.parse().unwrap()), &Options::new()).unwrap();
    assert_eq!((study("R+ R*").solution_wins(), study("R+ R*").shortcut().map(|win| win.len())), (Some(true), Some(1)));
    assert_eq!((study("R*").solution_wins(), study("R*").shortcut()), (Some(true), None));
    assert_eq!(study("R* R+").solution_wins(), Some(false));
}

#[test]
fn a_question_about_the_target_needs_one() {
    assert_eq!(solve(&level("2 2", (0, 0), "+"), &Options::new()), Err(Error::NoTarget));
}

#[test]
fn threads_change_neither_an_answer_nor_where_a_budget_stops_it() {
    let level = open(5, "+++--***//").with_target(100);
    let ask = |options: Options| {
        (count_routes(&level, &options), nearest(&level, &options), first_routes(&level, 400, &options))
    };
    let mut counts = Vec::new();
    for work in [40_000_000, u64::MAX] {
        let [one, many] = [1, 3].map(|threads| {
            let tally = Arc::new(Tally::default());
            let tactics = Tactics { tally: Some(tally.clone()), ..Tactics::default() };
            let answers = ask(with_tactics(Options::new().threads(threads).max_work(work), tactics));
            assert!(tally.count(Event::Split) > 0, "no lanes were shared out");
            answers
        });
        assert_eq!(one, many);
        counts.push(one.0.unwrap());
    }
    assert!(
        counts[0].stopped() == Some(Stop::Work) && (1..counts[1].count()).contains(&counts[0].count()),
        "{counts:?}"
    );
}

#[test]
fn bitwise_bags_and_open_boards_take_little_work() {
    let options = Options::new().max_work(150_000_000);
    for level in [open(11, "++++++---****//"), open(7, "^++++--***//"), open(7, "++-**/&|^<<>>")] {
        let max = best(&level, &options).unwrap();
        assert_eq!(max.stopped(), None, "{}", level.bag());
        let max = max.max().unwrap().value();
        assert!(wins(
            &level.clone().with_target(max),
            solve(&level.clone().with_target(max), &options).unwrap().solved()
        ));
        let beyond = level.with_target(max.checked_add(1.into()).unwrap());
        assert_eq!(solve(&beyond, &options), Ok(Outcome::Impossible));
    }
}

#[test]
fn a_target_that_no_tiles_could_make_is_refused_at_once() {
    let options = Options::new().max_work(1_000_000);
    for ops in ["+-*/^|".repeat(4), "+-*/&|^<<>>".repeat(4)] {
        let level = open(13, &ops).with_target("-1e30".parse::<Value>().unwrap());
        assert_eq!(solve(&level, &options), Ok(Outcome::Impossible), "{ops}");
        assert_eq!(count_routes(&level, &options).map(|found| (found.count(), found.stopped())), Ok((0, None)));
    }
}

#[test]
fn a_value_that_many_bitwise_routes_give_is_found_before_any_bounds() {
    let level = all_ops(open(9, "++--**/&&|<<>>")).with_target(4);
    assert!(wins(&level, solve(&level, &Options::new().max_work(1_000_000)).unwrap().solved()));
}

#[test]
fn a_bag_with_too_many_parts_to_number_is_played_forwards() {
    let level = all_ops(open(9, &"+-*/&|^<<>>".repeat(5)));
    let found = best(&level, &Options::new().max_work(50_000_000)).unwrap();
    let max = found.max().unwrap();
    assert!(found.stopped() == Some(Stop::Work) && wins(&level.with_target(max.value()), Some(max.route().clone())));
}
