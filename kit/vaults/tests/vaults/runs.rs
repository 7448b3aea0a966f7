//! Whole runs.

use combinatory_vaults::{Event, Expedition, Gain};
use combinatory_words::Catalogue;
use tile_world::terrain::Visibility;
use tile_world::theme::Themes;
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

    let result = expedition.result().unwrap();
    assert_eq!((result.unaided.len(), result.squares().chars().count()), (12, 12));
    assert_eq!(Expedition::new(1).result(), None);
    // A message that the catalogue lacks comes out as its id, and an argument that is missing as `{$name}`.
    let english = Catalogue::english();
    let events = player.events.iter().filter_map(Event::says);
    let gains = (0..=Gain::RUN.len()).map(|index| Gain::explain(index, 4));
    let others = [result.says(), expedition.prompt(), expedition.beliefs(), expedition.ground_beliefs()].concat();
    for message in events.chain(gains).chain(others) {
        let text = english.say(&message);
        assert!(!text.contains("vault-") && !text.contains('{'), "{text}");
    }
}

#[test]
fn every_built_in_name_can_be_translated() {
    let ftl = Catalogue::shipped_ftl("en").unwrap();
    let variants = |id: &str| ftl.split_once(&format!("\n{id} =")).unwrap().1.split_once("*[").unwrap().0;
    for theme in Themes::built_in().iter() {
        assert!(variants("vault-theme").contains(&format!("[{}]", theme.name())), "{}", theme.name());
        for find in theme.ores().iter().chain(theme.items()) {
            assert!(variants("vault-find").contains(&format!("[{}]", find.name())), "{}", find.name());
        }
    }
}
