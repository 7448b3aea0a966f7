//! Answering questions about the reference level, and about one of the size that people play.

use std::hint::black_box;
use std::time::Duration;

use combinatory_core::{Game, Level, Value, replay};
use combinatory_search::{Options, Outcome, Reached, analyze, best, count_routes, hint, nearest, solve, values};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};

const REFERENCE: &str = include_str!("../../kit/api/levels/reference.json");
const GARDEN: &str = include_str!("../../kit/api/levels/garden.json");

/// Targets from across the level's range, whole and not. Each is checked against the list of all values.
const TARGETS: [&str; 8] = ["1000", "77777", "300007", "-150001", "100003/8", "54321/56", "-80021/7", "200003/9"];

fn reference(criterion: &mut Criterion) {
    let level = Level::from_json(REFERENCE).unwrap();
    let options = Options::new();
    let all = values(&level, &Options::new().all_threads()).unwrap();
    let mut group = criterion.benchmark_group("solve/reference");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);

    for text in TARGETS {
        let target: Value = text.parse().unwrap();
        let level = level.clone().with_target(target);
        let verdict = match solve(&level, &options).unwrap() {
            Outcome::Solved(route) if replay(&level, &route).unwrap().is_won() => "solved",
            Outcome::Impossible if !all.contains(target) => "impossible",
            wrong => panic!("{wrong:?} for {target}"),
        };
        group.bench_function(format!("{verdict} {text}"), |timer| timer.iter(|| solve(black_box(&level), &options)));
    }

    let found = best(&level, &options).unwrap();
    assert_eq!((found.min().map(Reached::value), found.max().map(Reached::value)), (all.min(), all.max()));
    group.bench_function("best", |timer| timer.iter(|| best(black_box(&level), &options)));

    let target = Value::from(300_007);
    let level = level.with_target(300_007);
    assert_eq!(
        nearest(&level, &options).unwrap().above().map(Reached::value),
        all.range(target..).find(|&value| value > target)
    );
    group.bench_function("nearest 300007", |timer| timer.iter(|| nearest(black_box(&level), &options)));
}

fn garden(criterion: &mut Criterion) {
    let level = Level::from_json(GARDEN).unwrap();
    let options = Options::new();
    let mut lost = Game::new(&level);
    for next in ["U/", "L*", "L*"] {
        lost.play(next.parse().unwrap()).unwrap();
    }
    assert!(replay(&level, &solve(&level, &options).unwrap().solved().unwrap()).unwrap().is_won());
    assert!(hint(&lost, &options).unwrap().solved().unwrap().undo() > 0);
    let count = count_routes(&level, &options).unwrap().count();
    assert_eq!(analyze(&level, &options).unwrap().is_unique(), Some(count == 1));

    let mut group = criterion.benchmark_group("solve/garden");
    group.bench_function("solve", |timer| timer.iter(|| solve(black_box(&level), &options)));
    group.bench_function("count", |timer| timer.iter(|| count_routes(black_box(&level), &options)));
    group.bench_function("hint when lost", |timer| timer.iter(|| hint(black_box(&lost), &options)));
    group.bench_function("analyze", |timer| timer.iter(|| analyze(black_box(&level), &options)));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(700));
    targets = reference, garden
}
criterion_main!(benches);
