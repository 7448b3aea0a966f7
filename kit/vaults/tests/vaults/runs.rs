//! Whole runs.

use combinatory_vaults::{Event, Expedition, Gain};
use tile_world::terrain::Visibility;
use tile_world::{Position, Rect};

use crate::simulation::run;

#[test]
fn every_vault_of_a_run_can_be_reached_and_won() {
    for seed in 2..5 {
        assert_eq!(run(seed, Gain::RUN.len(), true).expedition.opened(), Gain::RUN.len());
    }
}

#[test]
fn a_vault_is_in_sight_of_the_start() {
    for seed in 0..20 {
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
