//! Generating terrain beside one octave of `fastnoise-lite` on as many points, and saves at ten times their usual size.

#![allow(missing_docs)]

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fastnoise_lite::{FastNoiseLite, NoiseType};
use tile_world::game::{Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::terrain::{Kind, Terrain};
use tile_world::theme::Themes;
use tile_world::{Position, Rect};

/// Not a multiple of a grid's side, so the terrain also pays for the parts of grids that it does not return.
const SIDE: u32 = 512;
/// About an evening's play.
const USUAL_ACTIONS: u64 = 50_000;

fn generation(c: &mut Criterion) {
    let mut group = c.benchmark_group("generate");
    let terrain = Terrain::new(7, Themes::built_in());
    for (name, corner, height) in
        [("terrain", 0, SIDE), ("terrain at 10^15", 10i64.pow(15), SIDE), ("terrain, 10 times the area", 0, 2048)]
    {
        let width = if height == SIDE { SIDE } else { 10 * SIDE * SIDE / height };
        let area = Rect::with_size(Position::new(corner, corner), width, height).unwrap();
        let tiles = u64::from(width * height);
        let ore = terrain.look(area).unwrap().tiles().filter(|tile| tile.kind() == Kind::Ore).count() as u64;
        assert!((tiles / 50..tiles / 20).contains(&ore), "{name}: {ore}");
        group.throughput(Throughput::Elements(tiles));
        group.bench_function(name, |b| b.iter(|| terrain.look(black_box(area))));
    }

    // The crate's default kind of noise, and its cheapest.
    group.throughput(Throughput::Elements((SIDE * SIDE).into()));
    for (name, kind) in
        [("fastnoise-lite OpenSimplex2", NoiseType::OpenSimplex2), ("fastnoise-lite Value", NoiseType::Value)]
    {
        let mut noise = FastNoiseLite::with_seed(7);
        noise.set_noise_type(Some(kind));
        let octave = || {
            let (mut field, side) = (Vec::with_capacity((SIDE * SIDE) as usize), black_box(SIDE));
            (0..side).for_each(|y| field.extend((0..side).map(|x| noise.get_noise_2d(x as f32, y as f32))));
            field
        };
        assert!(octave().iter().any(|&value| value > 0.5) && octave().iter().all(|value| value.abs() <= 1.0));
        group.bench_function(name, |b| b.iter(octave));
    }
}

fn saves(c: &mut Criterion) {
    let mut group = c.benchmark_group("saves");
    for actions in [USUAL_ACTIONS, 10 * USUAL_ACTIONS] {
        let mut game = Setup::new(7).begin();
        Player::new(Persona::Indifferent, 7).play(&mut game, actions);
        let bytes = game.to_bytes();
        assert!(Game::from_bytes(&bytes).unwrap() == game);
        group.bench_function(format!("write after {actions} actions"), |b| b.iter(|| game.to_bytes()));
        group.bench_function(format!("read after {actions} actions"), |b| b.iter(|| Game::from_bytes(&bytes)));
    }
}

fn config() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

criterion_group!(name = benches; config = config(); targets = generation, saves);
criterion_main!(benches);
