use std::fmt;

use super::Press;
use crate::taste::Reception;
use crate::terrain::Region;
use crate::theme::{Biome, Deposit, Effect};
use crate::{Direction, Position};

/// One turn of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Steps this way, or strikes what is in the way. The blow that breaks a tile also steps into it.
    Go(Direction),
    /// The same, as a move of a [way](super::Game::way_to) that the game planned. The taste learns from the press alone.
    Follow(Direction, Press),
    /// Lets a turn pass.
    Wait,
}

/// Something that an action brought about. It displays as a line for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A tile was struck, and held.
    Struck {
        /// How many more blows will break it.
        blows_left: u8,
    },
    /// The digger began to wade into a pool. Going the same way again enters it.
    Waded,
    /// The digger broke this tile.
    Dug(Position),
    /// The digger slid this many tiles past where it stepped.
    Slid(u8),
    /// An ore or an item went into the bag.
    Collected(Deposit),
    /// A region of another theme than the one underfoot came into sight for the first time.
    #[non_exhaustive]
    Encounter {
        /// The region.
        region: Region,
        /// What it is made of, from now on.
        biome: Biome,
        /// The first of its tiles to be seen.
        at: Position,
    },
    /// The digger is at the edge of the plane, and stayed where it was.
    Edge,
    /// The digger walked into the [wall](crate::terrain::Kind::Wall) here, and stayed where it was.
    Blocked(Position),
    /// The taste has been told how the player received a region.
    #[non_exhaustive]
    Received {
        /// The region.
        region: Region,
        /// What it is made of.
        biome: Biome,
        /// What the player did about it.
        reception: Reception,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Struck { blows_left: 1 } => write!(f, "One more blow."),
            Self::Struck { blows_left } => write!(f, "{blows_left} more blows."),
            Self::Waded => write!(f, "You wade in."),
            Self::Dug(_) => write!(f, "You break through."),
            Self::Slid(_) => write!(f, "You slide."),
            Self::Collected(deposit) => {
                let effect = match deposit.effect() {
                    Some(Effect::Light) => " You see further.",
                    Some(Effect::Strength) => " Rock gives at one blow.",
                    Some(Effect::Grip) => " Your step is sure.",
                    _ => "",
                };
                write!(f, "Collected: {}.{effect}", deposit.name())
            }
            Self::Encounter { biome, .. } if let Some(name) = biome.variant_name() => {
                write!(f, "Ahead: the {name}, a kind of {}.", biome.theme().name())
            }
            Self::Encounter { biome, .. } => write!(f, "Ahead: {}.", biome.theme().name()),
            Self::Received { biome, reception, .. } => {
                write!(f, "You {} the {}.", reception.verb(), biome.theme().name())
            }
            Self::Edge => write!(f, "The world ends here."),
            Self::Blocked(_) => write!(f, "This wall will not break."),
        }
    }
}
