//! Whole runs.

use combinatory_vaults::{Action, Event, Expedition, Gain};
use tile_world::terrain::Visibility;
use tile_world::{Position, Rect};

use crate::player::Player;

/// Opens each vault that the compass points to, which must be further out than the last. A player who asks for a hint
/// in each meets easy ones, and any other ever harder ones.
fn run(seed: u64, vaults: usize, asks: bool) -> Player {
    let (mut player, mut depth) = (Player::new(seed), 0);
    for opened in 0..vaults {
        player.enter();
        let centre = player.expedition.attempt().unwrap().vault().centre();
        assert!(centre.distance_squared(Position::ORIGIN) > depth, "seed {seed}");
        depth = centre.distance_squared(Position::ORIGIN);
        if asks {
            player.act(Action::Hint);
        }
        player.win();
        assert!(player.events.contains(&Event::Opened(Gain::after(opened))), "seed {seed}");
    }
    player
}

#[test]
fn every_vault_of_a_run_can_be_reached_and_won_on_200_seeds() {
    let (mut digging, mut faints) = (Vec::new(), 0);
    for seed in 0..200 {
        let player = run(seed, Gain::RUN.len(), seed % 10 > 0);
        digging.push(player.expedition.world().actions());
        faints += player.events.iter().filter(|event| matches!(event, Event::Fainted(_))).count();
    }
    digging.sort_unstable();
    println!("digging actions in a run: {} to {}, median {}; {faints} faints", digging[0], digging[199], digging[100]);
    // At two keys a second, that is 4 to 12 minutes of the half hour.
    assert!((500..1500).contains(&digging[100]));
}

#[test]
fn a_vault_is_in_sight_of_the_start() {
    for seed in 0..200 {
        let expedition = Expedition::new(seed);
        let vault = expedition.vaults(expedition.goal().into()).next().unwrap();
        assert!(vault.room().positions().any(|at| expedition.world().tile(at).visibility() == Visibility::InSight));
        assert_eq!((vault.level().ops().len(), expedition.vaults(Rect::around(Position::ORIGIN, 1)).count()), (2, 0));
    }
}

#[test]
fn the_gains_last_and_the_world_goes_on_after_the_run() {
    let player = run(1, Gain::RUN.len() + 2, false);
    let (expedition, gear) = (&player.expedition, player.expedition.world().gear());
    assert_eq!((gear.pick, gear.lamp, gear.boots), (3, 4, true));
    assert_eq!((expedition.hearts(), expedition.hint_price()), ((7, 7), 2));
    let count = |gain| player.events.iter().filter(|&event| *event == Event::Opened(gain)).count();
    assert_eq!((count(Gain::Crown), count(Gain::Gem)), (1, 2));
}
