//! The game of vaults over many seeds, played by the simulated players of its tests. It fails if a figure is out of bounds.
//!
//! `cargo bench --bench vaults` prints every table. Name `presses`, `runs`, `difficulty` or `dislikes` for only that one.

#![allow(clippy::print_stdout, reason = "the figures are its output")]

#[path = "../../kit/vaults/tests/vaults/player.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod player;
#[path = "../../kit/vaults/tests/vaults/simulation.rs"]
mod simulation;

use combinatory_core::Op;
use combinatory_vaults::{Event, Gain, Vault};
use tile_world::game;

use crate::player::Player;

const SEEDS: u64 = 200;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] =
        [("presses", presses), ("runs", runs), ("difficulty", difficulty), ("dislikes", dislikes)];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

/// The third vault holds the boots, so four vaults cover walks with and without slides.
fn presses() {
    const VAULTS: usize = 4;
    let mut total = simulation::Presses::default();
    let (mut finished, mut hurt, mut actions, mut slides) = (0, 0, 0, 0);
    for seed in 0..SEEDS {
        let mut player = Player::new(seed);
        let presses = simulation::play_by_presses(&mut player, VAULTS, 400);
        total.count += presses.count;
        total.refused += presses.refused;
        total.longest = total.longest.max(presses.longest);
        finished += usize::from(player.expedition.opened() == VAULTS);
        hurt += player.times_hurt();
        actions += player.expedition.world().actions();
        slides += player.events.iter().filter(|event| matches!(event, Event::Ground(game::Event::Slid(_)))).count();
    }
    println!(
        "presses, on {SEEDS} seeds: {} presses, {actions} actions, {slides} slides, hurt {hurt} times",
        total.count
    );
    println!("  {} stopped short with a reason; the longest walk took {} actions", total.refused, total.longest);
    println!("  {finished} games opened {VAULTS} vaults by presses alone");
    assert_eq!(hurt, 0);
}

fn runs() {
    let mut digging = Vec::new();
    let mut faints = 0;
    for seed in 0..SEEDS {
        let player = simulation::run(seed, Gain::RUN.len(), seed % 10 > 0);
        digging.push(player.expedition.world().actions());
        faints += player.events.iter().filter(|event| matches!(event, Event::Fainted(_))).count();
    }
    digging.sort_unstable();
    let least = digging[0];
    let median = digging[digging.len() / 2];
    let most = digging[digging.len() - 1];
    println!("digging actions in a run: {least} to {most}, median {median}; {faints} faints");
    // At two keys a second, that is 4 to 12 minutes of the half hour.
    assert!((500..1500).contains(&median));
}

/// Weak and strong solvers should both win most vaults, at different difficulties.
fn difficulty() {
    let [weak, strong] = [10, 500].map(|tries| {
        // The first ten vaults are for settling in.
        let outcomes: Vec<_> =
            (0..6).flat_map(|seed| simulation::solve_at_random(seed, 40, tries).split_off(10)).collect();
        let won = share(outcomes.iter().map(|outcome| outcome.won));
        let rating = outcomes.iter().map(|outcome| f64::from(outcome.rating)).sum::<f64>() / outcomes.len() as f64;
        println!("{tries} tries in each vault: wins {won:.2} unaided, at a mean rating of {rating:.0}");
        assert!((0.6..=0.85).contains(&won));
        rating
    });
    assert!(strong > weak + 15.0);
}

/// What the player walks away from should become rarer.
fn dislikes() {
    let multiplies = |vault: &Vault| vault.level().ops().contains(&Op::Multiply);
    assert!(share_kept("vaults with ×", multiplies) < 0.5);
    let is_full = |vault: &Vault| vault.level().board().iter().all(|(_, tile)| !tile.is_zero());
    assert!(share_kept("full rectangles", is_full) < 0.75);
}

/// How often the disliked kind is among vaults 31 to 60, as a share of how often it is with learning off.
fn share_kept(name: &str, dislikes: fn(&Vault) -> bool) -> f64 {
    let [on, off] = [true, false]
        .map(|learning| share((0..3).flat_map(|seed| simulation::avoid(seed, 60, dislikes, learning).0.split_off(30))));
    println!("{name}: {on:.2}, against {off:.2} with learning off");
    on / off
}

fn share(trials: impl Iterator<Item = bool>) -> f64 {
    let trials: Vec<bool> = trials.collect();
    trials.iter().filter(|&&trial| trial).count() as f64 / trials.len() as f64
}
