//! Listing values under budgets, cancellation and far more threads than cores.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{panic, thread};

use combinatory_core::{Board, Cell, Level, Op};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{Options, Stop, Values, classic, values};

use crate::levels::level;

/// A few million units of work.
fn middling() -> Level {
    level("3 7 2 9; 5 1 8 4; 6 2 9 7; 8 3 5 6", (1, 1), "+++--**/")
}

/// A 64×64 board without holes, and 40 operations.
fn endless(tile: impl Fn(i64, i64) -> i64 + Copy) -> Level {
    let board = Board::from_rows((0..64).map(|row| (0..64).map(move |col| tile(row, col)))).unwrap();
    Level::new(board, Cell::new(32, 32), Op::parse_list(&"++-*/".repeat(8)).unwrap()).unwrap()
}

fn mixed() -> Level {
    endless(|row, col| 1 + (row * row + 3 * col + row * col) % 9)
}

fn in_rounds(options: &Options) -> Values {
    let tuning = Tuning { sets: SetKind::Bitsets, eager: true, round_trails: 200, ..Tuning::default() };
    values_tuned(&middling(), tuning, options).unwrap()
}

#[test]
fn each_budget_ends_an_endless_search_and_is_named() {
    let mixed = mixed();
    let budgets = [
        (Options::new().max_work(3_000_000), Stop::Work),
        (Options::new().max_memory(2 << 20), Stop::Memory),
        (Options::new().timeout(Duration::from_millis(20)), Stop::Time),
        (Options::new().cancel_when(|| true), Stop::Cancelled),
    ];
    for ((options, stop), threads) in budgets.iter().flat_map(|budget| [(budget, 1), (budget, 3)]) {
        let options = options.clone().threads(threads);
        let found = values(&mixed, &options).unwrap();
        assert!(found.stopped() == Some(*stop) && !found.is_empty(), "{found:?}");
        assert_eq!(classic(&mixed, &options).unwrap().stopped(), Some(*stop));
    }
    // All ones have one trail, so that only the walk is endless.
    assert_eq!(values(&endless(|_, _| 1), &budgets[0].0).unwrap().stopped(), Some(Stop::Work));
}

#[test]
fn a_work_budget_gives_the_same_true_values_on_any_threads() {
    let (all, mut sizes) = (in_rounds(&Options::new()), HashSet::new());
    for work in (16..26).map(|power| 1 << power) {
        let [one, many] = [1, 4].map(|threads| in_rounds(&Options::new().max_work(work).threads(threads)));
        assert!(one.stopped() == many.stopped() && one.iter().eq(many.iter()), "{one:?} and {many:?}");
        assert!(one.iter().all(|value| all.contains(value)));
        assert!(one.stopped().is_some() || one.len() == all.len());
        sizes.insert(one.len());
    }
    assert!(sizes.len() > 3 && sizes.contains(&all.len()), "{sizes:?}");
}

#[test]
fn cancelling_at_any_moment_leaves_true_values() {
    let all = in_rounds(&Options::new());
    for moment in 0..24u64 {
        let flag = Arc::new(AtomicBool::new(false));
        let seen = flag.clone();
        let options = Options::new().threads([2, 7, 64][moment as usize % 3]).cancel_when(move || seen.load(Relaxed));
        let found = thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_micros(moment.pow(3) * 7));
                flag.store(true, Relaxed);
            });
            in_rounds(&options)
        });
        assert!(found.iter().all(|value| all.contains(value)));
        assert!(found.stopped() == Some(Stop::Cancelled) || found.len() == all.len());
    }
}

#[test]
fn the_most_threads_list_what_one_does() {
    let [one, many] = [1, usize::MAX].map(|threads| values(&middling(), &Options::new().threads(threads)).unwrap());
    assert!(one.iter().eq(many.iter()));
}

#[test]
fn one_thread_reports_progress_from_the_callers() {
    let (reports, caller) = (Arc::new(Mutex::new(Vec::new())), thread::current().id());
    let kept = reports.clone();
    let options = Options::new().on_progress(move |now| kept.lock().unwrap().push((thread::current().id(), now.work)));
    values(&mixed(), &options.max_work(30_000_000)).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 1 && reports.iter().all(|&(thread, _)| thread == caller));
    assert!(reports.is_sorted_by_key(|&(_, work)| work));
}

#[test]
fn a_panic_in_a_worker_reaches_the_caller() {
    let options = || Options::new().threads(8).on_progress(|_| panic!("broken"));
    assert!(panic::catch_unwind(|| values(&mixed(), &options())).is_err());
    assert!(panic::catch_unwind(|| classic(&mixed(), &options())).is_err());
}

#[test]
fn short_memory_costs_work_and_no_values() {
    let reference = Level::from_json(include_str!("../../../kit/api/levels/reference.json")).unwrap();
    let level =
        Level::new(reference.board().clone(), reference.start(), Op::parse_list("+++++--****/").unwrap()).unwrap();
    let search = |options: Options| {
        let most = Arc::new(Mutex::new((0, 0)));
        let kept = most.clone();
        let options = options.on_progress(move |now| {
            let mut most = kept.lock().unwrap();
            *most = (now.work.max(most.0), now.memory.max(most.1));
        });
        let found = values(&level, &options).unwrap();
        (found, *most.lock().unwrap())
    };
    let (all, (work, memory)) = search(Options::new());
    for threads in [1, 2] {
        let (found, (more_work, _)) = search(Options::new().threads(threads).max_memory(memory / 10 * 11));
        assert!(found.stopped().is_none() && found.iter().eq(all.iter()), "{found:?}");
        assert!(more_work > work, "{more_work} against {work}");
    }
}
