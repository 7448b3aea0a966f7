//! What an action brings about.

use combinatory_search::play::Refusal;
use combinatory_words::Message;
use tile_world::game;
use tile_world::theme::Effect;

use crate::{Gain, Hazard, names};

/// Something that an action brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Something of the digging game's.
    Ground(game::Event),
    /// A vault came into sight for the first time.
    Sighted,
    /// A vault's puzzle refused a step, an operation or a hint.
    Refused(Refusal),
    /// A hint costs this much ore, which is more than the digger has.
    NotEnoughOre(u64),
    /// A hint showed that the position was lost, and took this many moves back.
    TakenBack(usize),
    /// The digger went out of a vault that is still shut.
    Left,
    /// The digger went so far from a shut vault that it counts as given up.
    WalkedAway,
    /// A vault was solved, and gave this.
    Opened(Gain),
    /// A hazard took this many hearts. Its tile is floor from now on.
    Hurt(Hazard, u8),
    /// A find gave a heart back.
    Healed,
    /// The last heart went. The digger woke where it last opened a vault, with this much less ore.
    Fainted(u64),
}

impl Event {
    /// What to tell the player, unless the map shows it well enough.
    pub fn says(&self) -> Option<Message> {
        Some(match self {
            Self::Ground(event) => return of_ground(event),
            Self::Sighted => Message::new("vault-sighted"),
            Self::Refused(refusal) => refusal.says.clone(),
            Self::NotEnoughOre(price) => Message::new("vault-too-little-ore").with("price", *price),
            Self::TakenBack(moves) => Message::new("vault-taken-back").with("count", *moves),
            Self::Left => Message::new("vault-left"),
            Self::WalkedAway => Message::new("vault-walked-away"),
            Self::Opened(gain) => Message::new("vault-opened").with("gain", gain.name()).with("effect", gain.effect()),
            Self::Hurt(hazard, hearts) => {
                Message::new("vault-hurt").with("hazard", hazard.name()).with("hearts", *hearts)
            }
            Self::Healed => Message::new("vault-healed"),
            Self::Fainted(ore) => Message::new("vault-fainted").with("ore", *ore),
        })
    }
}

fn of_ground(event: &game::Event) -> Option<Message> {
    Some(match event {
        game::Event::Struck { blows_left } => Message::new("vault-blows").with("count", *blows_left),
        game::Event::Waded => Message::new("vault-waded"),
        game::Event::Slid(_) => Message::new("vault-slid"),
        game::Event::Edge => Message::new("vault-edge"),
        game::Event::Blocked(_) => Message::new("vault-wall"),
        game::Event::Collected(find) => {
            let effect = match find.effect() {
                Some(Effect::Light) => "light",
                Some(Effect::Strength) => "strength",
                Some(Effect::Grip) => "grip",
                _ => "none",
            };
            Message::new("vault-collected").with("find", names::find(find.name())).with("effect", effect)
        }
        game::Event::Encounter { biome, .. } => {
            let id = if biome.is_variant() { "vault-ahead-variant" } else { "vault-ahead" };
            Message::new(id).with("theme", names::theme(biome.theme().name()))
        }
        // A broken tile shows on the map, and what the taste has noted shows in the beliefs.
        _ => return None,
    })
}
