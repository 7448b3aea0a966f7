//! Generating terrain beside one octave of `fastnoise-lite` on as many points, asking for a position's region, and worlds
//! and saves at ten times their usual size.

#![allow(missing_docs, clippy::print_stdout)]

use std::hint::black_box;
use std::time::Duration;

use combinatory_benches::turns::{is_benchmarking, median_ratio};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fastnoise_lite::{FastNoiseLite, NoiseType};
use tile_world::game::{Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::terrain::{Kind, Ledger, Region, Structure, Terrain};
use tile_world::theme::Themes;
use tile_world::{Position, Rect};

/// Not a multiple of a grid's side, so the terrain also pays for the parts of grids that it does not return.
const SIDE: u32 = 512;
/// About an evening's play.
const USUAL_ACTIONS: u64 = 50_000;

fn report<A, B>(what: &str, ours: impl Fn() -> A, theirs: impl Fn() -> B) {
    if is_benchmarking() {
        println!("{what}: {:.2}× the time\n", median_ratio(ours, theirs));
    }
}

fn octave(kind: NoiseType) -> Vec<f32> {
    let mut noise = FastNoiseLite::with_seed(7);
    noise.set_noise_type(Some(kind));
    let mut field = Vec::with_capacity((SIDE * SIDE) as usize);
    let side = black_box(SIDE);
    (0..side).for_each(|y| field.extend((0..side).map(|x| noise.get_noise_2d(x as f32, y as f32))));
    field
}

fn generation(c: &mut Criterion) {
    let mut group = c.benchmark_group("generate");
    let terrain = Terrain::new(7, Themes::built_in());
    let look = |area| terrain.look(black_box(area)).unwrap();
    let area = |corner, width, height| Rect::with_size(Position::new(corner, corner), width, height).unwrap();
    let usual = area(0, SIDE, SIDE);
    for (name, area) in [
        ("terrain", usual),
        ("terrain at 10^15", area(10i64.pow(15), SIDE, SIDE)),
        ("terrain of 10 times the area", area(0, 4 * SIDE, 10 * SIDE / 4)),
    ] {
        let tiles = (area.width() * area.height()) as u64;
        let ore = look(area).tiles().filter(|tile| tile.kind() == Kind::Ore).count() as u64;
        assert!((tiles / 50..tiles / 20).contains(&ore), "{name}: {ore}");
        group.throughput(Throughput::Elements(tiles));
        group.bench_function(name, |b| b.iter(|| look(area)));
        if area != usual {
            report(&format!("{name} against the usual"), || look(area), || look(usual));
        }
    }

    // The crate's default kind of noise, and its cheapest.
    group.throughput(Throughput::Elements((SIDE * SIDE).into()));
    for kind in [NoiseType::OpenSimplex2, NoiseType::Value] {
        let field = octave(kind);
        assert!(field.iter().any(|&value| value > 0.5) && field.iter().all(|value| value.abs() <= 1.0));
        group.bench_function(format!("fastnoise-lite {kind:?}"), |b| b.iter(|| octave(kind)));
        report(&format!("terrain against one octave of {kind:?}"), || look(usual), || octave(kind));
    }
}

/// `Ledger::region` beside the region of `Ledger::tile`, which generates a chunk.
fn regions(c: &mut Criterion) {
    let mut group = c.benchmark_group("region");
    let positions: Vec<Position> = (0..100).map(|index| Position::new(37 * index, -11 * index)).collect();
    group.throughput(Throughput::Elements(positions.len() as u64));
    let plain = Terrain::new(7, Themes::built_in());
    let hut: Structure = "name: hut\nspacing: 16\n\n#####\n#...#\n##.##".parse().unwrap();
    let with_huts = plain.clone().with_structures([hut]).unwrap();
    for (name, terrain) in [("without structures", plain), ("with a structure", with_huts)] {
        let ledger = Ledger::new(terrain);
        let asked = || -> Vec<Region> { positions.iter().map(|&at| ledger.region(black_box(at))).collect() };
        let of_tiles = || -> Vec<Region> { positions.iter().map(|&at| ledger.tile(black_box(at)).region()).collect() };
        assert_eq!(asked(), of_tiles());
        group.bench_function(name, |b| b.iter(asked));
        report(&format!("a region {name} against its tile"), asked, of_tiles);
    }
}

fn saves(c: &mut Criterion) {
    let mut group = c.benchmark_group("saves");
    let [usual, long] = [USUAL_ACTIONS, 10 * USUAL_ACTIONS].map(|actions| {
        let mut game = Setup::new(7).begin();
        Player::new(Persona::Indifferent, 7).play(&mut game, actions);
        let bytes = game.to_bytes();
        assert!(Game::from_bytes(&bytes).unwrap() == game);
        println!("after {actions} actions, a save is {} bytes", bytes.len());
        group.bench_function(format!("write after {actions} actions"), |b| b.iter(|| game.to_bytes()));
        group.bench_function(format!("read after {actions} actions"), |b| b.iter(|| Game::from_bytes(&bytes)));
        (game, bytes)
    });
    report("writing a save of 10 times the actions", || long.0.to_bytes(), || usual.0.to_bytes());
    report("reading a save of 10 times the actions", || Game::from_bytes(&long.1), || Game::from_bytes(&usual.1));
}

fn config() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .nresamples(5000)
}

criterion_group!(name = benches; config = config(); targets = generation, regions, saves);
criterion_main!(benches);
