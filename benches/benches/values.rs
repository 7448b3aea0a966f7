//! Listing the values of the reference level in both modes, beside the baselines.
//!
//! The ten samples of `values/complete/baseline` take minutes, so it comes last. `ratios` runs it only once.

#![allow(missing_docs)]

use std::hint::black_box;
use std::time::Duration;

use combinatory_benches::baseline;
use combinatory_benches::levels::{self, REFERENCE_CLASSIC_VALUES, REFERENCE_VALUES};
use combinatory_search::{Options, classic, values};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};

fn small(criterion: &mut Criterion) {
    let level = levels::small();
    let options = Options::new().all_threads();
    assert!(values(&level, &options).unwrap().iter().eq(baseline::complete(&level).iter()));
    criterion.bench_function("values/3x3", |timer| timer.iter(|| values(black_box(&level), &options)));
}

fn classic_mode(criterion: &mut Criterion) {
    let level = levels::reference();
    let mut group = criterion.benchmark_group("values/classic");
    let count = |options: &Options| classic(&level, options).unwrap().len();
    let (one, all) = (Options::new(), Options::new().all_threads());
    group.bench_function("one thread", |timer| timer.iter(|| assert_eq!(count(&one), REFERENCE_CLASSIC_VALUES)));
    // The set differs from run to run, and is larger, so this time says little: `ratios` divides it by the count.
    group.bench_function("all threads", |timer| timer.iter(|| assert!(count(&all) > REFERENCE_CLASSIC_VALUES)));
    group.bench_function("baseline", |timer| {
        timer.iter(|| assert_eq!(baseline::classic(&level).len() as u64, REFERENCE_CLASSIC_VALUES));
    });
}

fn complete_mode(criterion: &mut Criterion) {
    let level = levels::reference();
    let mut group = criterion.benchmark_group("values/complete");
    group.sampling_mode(SamplingMode::Flat).sample_size(10).measurement_time(Duration::from_secs(20));
    for (name, options) in [("one thread", Options::new()), ("all threads", Options::new().all_threads())] {
        group.bench_function(name, |timer| {
            timer.iter(|| assert_eq!(values(&level, &options).unwrap().len(), REFERENCE_VALUES));
        });
    }
    group.bench_function("baseline", |timer| {
        timer.iter(|| assert_eq!(baseline::complete(&level).iter().len() as u64, REFERENCE_VALUES));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = small, classic_mode, complete_mode
}
criterion_main!(benches);
