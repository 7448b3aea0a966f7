//! The first line is actions, and the rest is the state attached to a save made in the first vault. That is either
//! refused, or a game that can be played, and that saves and resumes exactly.

#![no_main]

use std::sync::LazyLock;

use combinatory_vaults::{Action, Expedition};
use libfuzzer_sys::fuzz_target;
use tile_world::Direction;

static INSIDE: LazyLock<Expedition> = LazyLock::new(|| {
    let mut expedition = Expedition::new(7);
    while expedition.current_vault().is_none() {
        expedition.act(Action::Go(Direction::East));
    }
    expedition
});

fuzz_target!(|text: &str| {
    let (letters, attachment) = text.split_once('\n').unwrap_or((text, ""));
    let mut save = INSIDE.to_save();
    save.set_attachment(attachment.into());
    let mut expedition = Expedition::resume(save).unwrap_or_else(|_| INSIDE.clone());
    for action in letters.chars().filter_map(Action::from_letter) {
        expedition.act(action);
        expedition.prompt();
    }
    expedition.beliefs();
    _ = expedition.way_to(expedition.goal());
    assert!(Expedition::resume(expedition.to_save()).unwrap() == expedition);
});
