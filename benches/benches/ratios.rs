//! How many times faster than the baseline each search is, taken in one run, with the answers checked.
//!
//! `cargo bench --bench ratios -- PART...` runs the parts that `main` names, and lists the values of any level file that
//! is named in place of a part. With none, it runs `reference` and `classic`, in about a minute.

#![allow(clippy::print_stdout)]

use std::time::{Duration, Instant};

use combinatory_benches::{baseline, chart, levels};
use combinatory_core::{Level, Value, replay};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{LevelSpec, Options, PackPlan, Reached, Values, best, build_pack, classic, solve, values};

/// The reference bag in an order whose every beginning has about its mix, and then three more.
const GROWING_BAG: &str = "+*-+/*+-+*+/-*++*-";

fn main() {
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if parts.is_empty() {
        parts = vec!["reference".into(), "classic".into()];
    }
    for part in parts {
        match part.as_str() {
            "reference" => reference(),
            "classic" => classic_mode(&levels::with_ops(&levels::reference(), "+++++++++-----*****//")),
            "two-digit" => drop(complete_mode("two-digit", &levels::two_digit())),
            "random" => levels::like_the_reference().take(10).for_each(|level| {
                complete_mode(&format!("random, {} full paths", baseline::full_paths(&level)), &level);
            }),
            "operations" => operations(),
            path => {
                let level = Level::from_json(&std::fs::read_to_string(path).expect("a part or a level file")).unwrap();
                classic_mode(&level);
                complete_mode(path, &level);
            }
        }
    }
}

/// The answer, and the least seconds of up to `runs` runs, which stop early once they have taken five seconds.
fn timed<T>(runs: usize, mut job: impl FnMut() -> T) -> (T, f64) {
    let began = Instant::now();
    let mut least = f64::INFINITY;
    for run in 1.. {
        let clock = Instant::now();
        let answer = job();
        least = least.min(clock.elapsed().as_secs_f64());
        if run == runs || began.elapsed() > Duration::from_secs(5) {
            return (answer, least);
        }
    }
    unreachable!("the runs are finite")
}

fn report(name: &str, ours: f64, theirs: f64) {
    let time = Duration::from_secs_f64;
    println!("{name:<44} {:>9.1}x   {:.2?} against {:.2?}", theirs / ours, time(ours), time(theirs));
}

/// Returns the values, our seconds and the baseline's.
fn complete_mode(name: &str, level: &Level) -> (Values, f64, f64) {
    let (truth, theirs) = timed(3, || baseline::complete(level));
    let (found, ours) = timed(5, || values(level, &Options::new().all_threads()).unwrap());
    assert!(found.iter().eq(truth.iter()), "{name}");
    report(&format!("{name}, {} values", found.len()), ours, theirs);
    (found, ours, theirs)
}

/// The reference board with a growing bag, and a chart of it. The baseline stops at the reference's 15 operations.
fn operations() {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for ops in 6..=GROWING_BAG.len() {
        let level = levels::with_ops(&levels::reference(), &GROWING_BAG[..ops]);
        if ops <= levels::reference().ops().len() {
            let (_, our_time, their_time) = complete_mode(&format!("{ops} operations"), &level);
            ours.push((ops, our_time));
            theirs.push((ops, their_time));
        } else {
            let (count, time) = timed(1, || values(&level, &Options::new().all_threads()).unwrap().len());
            println!("{ops} operations, {count} values, with no baseline: {time:.2}s");
            ours.push((ops, time));
        }
    }
    let title = "Time to list every value of the 11×11 reference board";
    let svg = chart::time_by_operations(title, [("baseline", &theirs), ("Combinatory", &ours)]).unwrap();
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/operations.svg");
    std::fs::write(path, svg).unwrap();
    println!("wrote {path}");
}

fn classic_mode(level: &Level) {
    let (truth, theirs) = timed(9, || baseline::classic(level));
    let (found, one) = timed(9, || classic(level, &Options::new()).unwrap());
    assert!(found.len() == truth.len() as u64 && found.iter_unordered().all(|value| truth.contains(&value.to_bits())));
    report(&format!("classic, {} values", found.len()), one, theirs);
    // The set differs from run to run, so the runs are compared by their time for each value.
    let for_as_many = |_| {
        let (shared, all) = timed(1, || classic(level, &Options::new().all_threads()).unwrap());
        all / shared.len() as f64 * found.len() as f64
    };
    report("classic, all threads against one", (0..9).map(for_as_many).fold(f64::INFINITY, f64::min), one);
}

/// Everything that is set against the baseline's time to list the values of the reference level.
fn reference() {
    let level = levels::reference();
    let options = Options::new().all_threads();
    let (all, _, theirs) = complete_mode("reference", &level);
    let listing = |sets, options: &Options, runs| {
        let tuning = Tuning { sets, ..Tuning::default() };
        let (found, seconds) = timed(runs, || values_tuned(&level, tuning, options).unwrap());
        assert!(found.iter().eq(all.iter()));
        seconds
    };
    report(
        "  all threads against one",
        listing(SetKind::Bitsets, &options, 5),
        listing(SetKind::Bitsets, &Options::new(), 5),
    );
    report("  portable kernels", listing(SetKind::PortableBitsets, &options, 3), theirs);
    report("  general path", listing(SetKind::Scaled, &options, 1), theirs);

    let mut times = levels::REFERENCE_TARGETS.map(|text| {
        let target: Value = text.parse().unwrap();
        let level = level.clone().with_target(target);
        let (route, seconds) = timed(5, || solve(&level, &options).unwrap().solved());
        assert_eq!(route.map(|route| replay(&level, &route).unwrap().is_won()), all.contains(target).then_some(true));
        seconds
    });
    times.sort_by(f64::total_cmp);
    report("  solve, median target", times[times.len() / 2], theirs);
    report("  solve, slowest target", times[times.len() - 1], theirs);
    let (ends, ours) = timed(5, || best(&level, &options).unwrap());
    assert_eq!([ends.min(), ends.max()].map(|end| end.map(Reached::value)), [all.min(), all.max()]);
    report("  best", ours, theirs);

    let (pack, ours) = timed(3, || build_pack(&PackPlan::new(1, 300, LevelSpec::new()).unwrap(), &options).unwrap());
    assert!(pack.len() == 300 && pack.iter().all(|level| replay(level, level.solution().unwrap()).unwrap().is_won()));
    report("  a pack of 300 levels", ours, theirs);

    let small = levels::small();
    let (found, ours) = timed(100, || values(&small, &options).unwrap());
    assert!(found.iter().eq(baseline::complete(&small).iter()));
    report("  a 3x3 board", ours, theirs);
}
