//! The tile world beside a per-tile hash map and a hash map of chunks, on a filled 2048×2048 square.

#![allow(missing_docs, clippy::print_stdout)]

use std::hint::black_box;
use std::time::Duration;

use combinatory_benches::tile_maps::{self, ChunkMap, SIDE, TileMap, tile};
use combinatory_benches::turns::{is_benchmarking, median_ratio};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tile_world::{Direction, Position, Rect, World};

/// More than a branch predictor can learn by heart.
const ACCESSES: usize = 1 << 18;
const SCREENS: usize = 64;
const START: Position = Position::new(SIDE / 2, SIDE / 2);

struct Contenders {
    world: World<u8>,
    tiles: TileMap,
    chunks: ChunkMap,
}

/// Times the three contenders, having checked that each gives the right sum.
fn compare(c: &mut Criterion, name: &str, elements: usize, expected: u64, runs: [&dyn Fn() -> u64; 3]) {
    let mut group = c.benchmark_group(name);
    group.throughput(Throughput::Elements(elements as u64));
    for (contender, run) in ["world", "tile map", "chunk map"].into_iter().zip(runs) {
        assert_eq!(run(), expected, "{name}: {contender}");
        group.bench_function(contender, |b| b.iter(run));
    }
    group.finish();
    if is_benchmarking() {
        let [tiles, chunks] = [runs[1], runs[2]].map(|other| median_ratio(runs[0], other));
        println!(
            "{name}: the world takes {tiles:.3}× the time of the tile map, and {chunks:.2}× that of the chunk map\n"
        );
    }
}

fn sum_along(steps: &[Direction], get: impl Fn(Position) -> Option<u8>) -> u64 {
    let mut at = START;
    let step = |way: &Direction| {
        at = Position::new(at.x + way.delta().0, at.y + way.delta().1);
        u64::from(get(at).unwrap())
    };
    black_box(steps).iter().map(step).sum()
}

fn walking(c: &mut Criterion, Contenders { world, tiles, chunks }: &Contenders) {
    for (name, longest_run) in [("random walk", 1), ("straight runs", 256)] {
        let steps = tile_maps::walk(START, ACCESSES, longest_run);
        let with_cursor = || {
            let mut cursor = world.cursor_at(START).unwrap();
            black_box(&steps).iter().map(|&way| u64::from(*cursor.step(world, way).unwrap())).sum()
        };
        let with_tiles = || sum_along(&steps, |at| tiles.get(at).copied());
        let with_chunks = || sum_along(&steps, |at| chunks.get(at).copied());
        compare(c, name, ACCESSES, sum_along(&steps, |at| Some(tile(at))), [&with_cursor, &with_tiles, &with_chunks]);
    }
}

fn random_access(c: &mut Criterion, Contenders { world, tiles, chunks }: &Contenders) {
    fn sum_at(places: &[Position], get: impl Fn(Position) -> Option<u8>) -> u64 {
        black_box(places).iter().map(|&at| u64::from(get(at).unwrap())).sum()
    }
    let places = tile_maps::scattered(ACCESSES, SIDE);
    let in_world = || sum_at(&places, |at| world.get(at).copied());
    let in_tiles = || sum_at(&places, |at| tiles.get(at).copied());
    let in_chunks = || sum_at(&places, |at| chunks.get(at).copied());
    compare(c, "random access", ACCESSES, sum_at(&places, |at| Some(tile(at))), [&in_world, &in_tiles, &in_chunks]);
}

fn flattening(c: &mut Criterion, Contenders { world, tiles, chunks }: &Contenders) {
    // 1920×1080 pixels, at 16 to a tile.
    let screen = |corner| Rect::with_size(corner, 120, 68).unwrap();
    let screens: Vec<_> = tile_maps::scattered(SCREENS, SIDE - 120).into_iter().map(screen).collect();
    for &screen in &screens {
        let expected: Vec<_> = screen.positions().map(tile).collect();
        assert_eq!(world.flatten(screen, 0).unwrap().as_slice(), expected);
        assert!(tiles.flatten(screen) == expected && chunks.flatten(screen) == expected);
    }
    let sum = |first_tile: &dyn Fn(Rect) -> u8| screens.iter().map(|&screen| u64::from(first_tile(screen))).sum();
    let of_world = || sum(&|screen| black_box(world.flatten(screen, 0).unwrap()).as_slice()[0]);
    let of_tiles = || sum(&|screen| black_box(tiles.flatten(screen))[0]);
    let of_chunks = || sum(&|screen| black_box(chunks.flatten(screen))[0]);
    compare(c, "flatten a screen", SCREENS, sum(&|screen| tile(screen.min())), [&of_world, &of_tiles, &of_chunks]);
}

/// The second square has ten times the tiles of the first.
fn memory() {
    for side in [SIDE as u32, 6477] {
        let world = tile_maps::world(Rect::with_size(Position::ORIGIN, side, side).unwrap());
        let per_tile = world.heap_bytes() as f64 / f64::from(side * side);
        println!("a filled world of {side}×{side} allocates {per_tile:.2} bytes per one-byte tile");
        assert!(per_tile <= 2.0);
    }
}

fn tiers(c: &mut Criterion) {
    memory();
    let all =
        Contenders { world: tile_maps::world(tile_maps::area()), tiles: TileMap::filled(), chunks: ChunkMap::filled() };
    walking(c, &all);
    random_access(c, &all);
    flattening(c, &all);
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .nresamples(5000);
    targets = tiers
}
criterion_main!(benches);
