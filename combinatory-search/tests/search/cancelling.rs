//! Cancelling a search that is under way, and that would otherwise run for years.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use combinatory_core::{Board, Cell, Level, Op, Value};
use combinatory_search::{
    Options, Stop, analyze, best, classic, count_routes, first_routes, grade, hint, nearest, solve, solve_shortest,
    values,
};

/// The callback says yes from this call on, by when a search is well into its work.
const CANCELLED_AT: u32 = 40;

type Search = fn(&Level, &Options) -> Option<Stop>;

const SEARCHES: [(&str, Search); 11] = [
    ("values", |level, options| values(level, options).unwrap().stopped()),
    ("classic", |level, options| classic(level, options).unwrap().stopped()),
    ("solve", |level, options| solve(level, options).unwrap().stopped()),
    ("solve_shortest", |level, options| solve_shortest(level, options).unwrap().stopped()),
    ("first_routes", |level, options| first_routes(level, 5, options).unwrap().stopped()),
    ("count_routes", |level, options| count_routes(level, options).unwrap().stopped()),
    ("nearest", |level, options| nearest(level, options).unwrap().stopped()),
    ("best", |level, options| best(level, options).unwrap().stopped()),
    ("hint", |level, options| hint(level, options).unwrap().stopped()),
    ("analyze", |level, options| analyze(level, options).unwrap().stopped()),
    ("grade", |level, options| grade(level, options).unwrap().stopped()),
];

#[test]
fn every_search_ends_at_once_when_its_callback_says_so() {
    let rows = (0..64).map(|row: i32| (0..64).map(move |col| 1 + (row * row * 5 + col * 7 + row * col) % 9));
    let level =
        Level::new(Board::from_rows(rows).unwrap(), Cell::new(32, 32), Op::parse_list(&"+-*/".repeat(10)).unwrap());
    let level = level.unwrap().with_target(Value::new(123_456_789_011, 343).unwrap());
    for ((name, search), threads) in SEARCHES.into_iter().flat_map(|search| [(search, 1), (search, 3)]) {
        let calls = Arc::new(AtomicU32::new(0));
        let counted = calls.clone();
        // A search that ignores the callback runs out of work instead, and so fails the test rather than hangs it.
        let options = Options::new().threads(threads as usize).max_work(200_000_000);
        let options = options.cancel_when(move || counted.fetch_add(1, Relaxed) + 1 >= CANCELLED_AT);
        assert_eq!(search(&level, &options), Some(Stop::Cancelled), "{name} on {threads} threads");
        assert!((CANCELLED_AT..CANCELLED_AT + threads).contains(&calls.load(Relaxed)), "{name} went on: {calls:?}");
    }
}
