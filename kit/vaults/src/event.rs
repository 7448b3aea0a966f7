//! What an action brings about.

use std::fmt;

use combinatory_search::play::{Refusal, RefusalCode};
use tile_world::game;

use crate::{Gain, Hazard};

/// Something that an action brought about. It displays as a line for the player.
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

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ground(game::Event::Blocked(_)) => {
                write!(f, "This wall will not break. A vault has a door on each side.")
            }
            Self::Ground(event) => event.fmt(f),
            Self::Sighted => write!(f, "A vault!"),
            Self::Refused(refusal) => f.write_str(match refusal.code {
                RefusalCode::NoTile => "Keep to the numbers.",
                RefusalCode::Used => "Each tile can be used only once.",
                RefusalCode::NotInBag => "You have none of that left to spend.",
                _ => return refusal.says.fmt(f),
            }),
            Self::NotEnoughOre(price) => write!(f, "A hint costs {price} ore. You can leave, mine some and come back."),
            Self::TakenBack(1) => write!(f, "Your last move cannot win, so it is taken back."),
            Self::TakenBack(moves) => write!(f, "Your last {moves} moves cannot win, so they are taken back."),
            Self::Left => write!(f, "The vault will wait. Walk on, and your compass will find another."),
            Self::WalkedAway => write!(f, "You leave that vault behind."),
            Self::Opened(Gain::Crown) => write!(f, "The last vault opens. You have won {}!", Gain::Crown),
            Self::Opened(gain) => write!(f, "The vault opens! You find {gain}."),
            Self::Hurt(hazard, 1) => write!(f, "{hazard}: you lose a heart."),
            Self::Hurt(hazard, hearts) => write!(f, "{hazard}: you lose {hearts} hearts."),
            Self::Healed => write!(f, "You get a heart back."),
            Self::Fainted(0) => write!(f, "You faint, and wake some way back."),
            Self::Fainted(ore) => write!(f, "You faint, and wake some way back, {ore} ore the poorer."),
        }
    }
}
