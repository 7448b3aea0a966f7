//! Reading and writing packs of two sizes. Time is linear if the levels per second are the same for both.

use std::hint::black_box;
use std::time::Duration;

use combinatory_core::{Board, Cell, Level, Op, Pack};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

/// Levels of 7×7 with eight operations, the middle of what the generator makes.
fn pack(count: u32) -> Pack {
    let levels = (0..count).map(|index| {
        let board = Board::from_rows((0..7).map(|row| (0..7).map(move |col| (index + row * 3 + col * col) % 10)));
        let level = Level::new(board.unwrap(), Cell::new(3, 3), Op::parse_list("+++--**/").unwrap()).unwrap();
        level.with_target(index).with_id(index.to_string()).with_solution("R+ R+ D+ D- L- L* L* U/".parse().unwrap())
    });
    Pack::new(levels).unwrap()
}

fn packs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pack_file");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    for count in [3_000, 30_000] {
        let pack = pack(count);
        let text = pack.to_json();
        assert!(Pack::from_json(&text).unwrap() == pack);
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("read", count), |bench| bench.iter(|| Pack::from_json(black_box(&text))));
        group.bench_function(BenchmarkId::new("write", count), |bench| bench.iter(|| black_box(&pack).to_json()));
    }
}

criterion_group!(benches, packs);
criterion_main!(benches);
