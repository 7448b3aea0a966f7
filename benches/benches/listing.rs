//! Listing every value of the reference level and of its neighbours, against the baseline's time for the reference.
//!
//! `cargo bench --bench listing` takes about two minutes, half of it the baseline's. Add `-- scale` for 18 operations,
//! or the paths of level files for those.

#![allow(clippy::print_stdout)]

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use combinatory_benches::{baseline, heap, levels};
use combinatory_core::{Board, Cell, Level, Value};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{Options, Values, best, values};

#[global_allocator]
static HEAP: heap::Counting = heap::Counting;

fn main() {
    let reference = levels::reference();
    let (truth, unit) = timed(|| baseline::complete(&reference));
    println!("the baseline lists the reference in {unit:.1} s");
    let all = list("reference", &reference, unit);
    assert!(all.iter().eq(truth.iter()));
    drop(truth);

    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if parts.is_empty() {
        portable(&reference, &all);
        stopped(&reference, &all);
        neighbours(&reference, unit);
    }
    for part in parts {
        let level = match part.as_str() {
            "scale" => levels::with_ops(&reference, "+++++++----*****//"),
            path => Level::from_json(&std::fs::read_to_string(path).expect("a part or a level file")).unwrap(),
        };
        list(&part, &level, unit);
    }
}

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let clock = Instant::now();
    (job(), clock.elapsed().as_secs_f64())
}

/// Lists a level on all threads, and prints its row. `best` is another search, and must find the same two ends.
fn list(name: &str, level: &Level, unit: f64) -> Values {
    let options = Options::new().all_threads();
    let ((found, seconds), bytes) = heap::peak_bytes(|| timed(|| values(level, &options).unwrap()));
    println!(
        "{name:<24} {:>11} values {seconds:>7.2} s {:>6.1}x {:>5} MB of heap",
        found.len(),
        unit / seconds,
        bytes >> 20
    );
    let ends = best(level, &options).unwrap();
    assert_eq!([ends.min(), ends.max()].map(|end| end.map(|end| end.value())), [found.min(), found.max()], "{name}");
    found
}

/// One edit each from the reference. Each count has been confirmed by a search that shares no kernel with bitsets.
fn neighbours(reference: &Level, unit: f64) {
    let with_tile = |tile: &str| {
        let board = reference.board();
        let tile = tile.parse::<Value>().unwrap();
        let at = |cell| if cell == Cell::new(5, 6) { tile } else { board.get(cell).unwrap_or_default() };
        let rows = (0..board.rows()).map(|row| (0..board.cols()).map(move |col| at(Cell::new(row, col))));
        Level::new(Board::from_rows(rows).unwrap(), reference.start(), reference.ops().iter().copied()).unwrap()
    };
    for (name, level, count) in [
        ("a floor of 0", reference.clone().with_rules(reference.rules().with_floor(0)), 5_087_544),
        ("one tile is 17", with_tile("17"), 26_639_229),
        ("one tile is 2.5", with_tile("2.5"), 17_880_063),
        ("three divisions", levels::with_ops(reference, "++++----****///"), 23_367_649),
        ("four divisions", levels::with_ops(reference, "+++++--****////"), 40_900_796),
        ("one + is ^", levels::with_ops(reference, "^+++++---****//"), 8_439_392),
        ("all nine, ten moves", levels::with_ops(reference, "++-*/&|^<<>>"), 166_300),
    ] {
        assert_eq!(list(name, &level, unit).len(), count, "{name}");
    }
}

fn portable(reference: &Level, all: &Values) {
    let seconds = |sets| {
        let tuning = Tuning { sets, ..Tuning::default() };
        let options = Options::new().all_threads();
        let (found, seconds) = timed(|| values_tuned(reference, tuning, &options).unwrap());
        assert!(found.iter().eq(all.iter()));
        seconds
    };
    let mut ratios = [(); 3].map(|()| seconds(SetKind::PortableBitsets) / seconds(SetKind::Bitsets));
    ratios.sort_by(f64::total_cmp);
    println!("the portable kernels take {:.2}x the time", ratios[1]);
}

fn stopped(reference: &Level, all: &Values) {
    let work = Arc::new(AtomicU64::new(0));
    let seen = work.clone();
    values(reference, &Options::new().on_progress(move |now| seen.store(now.work, Relaxed))).unwrap();

    let some = values(reference, &Options::new().max_work(work.load(Relaxed) / 4)).unwrap();
    assert!(some.stopped().is_some() && some.iter().all(|value| all.contains(value)));
    let share = 100.0 * some.len() as f64 / all.len() as f64;
    let negative = some.count_in(..Value::ZERO);
    println!("a quarter of the work shows {share:.1}% of the values: {} in all, {negative} negative", some.len());
}
