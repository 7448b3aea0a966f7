//! Either game of the tile world, so that a front end has one way to play, save and resume both.

use std::borrow::Cow;

use combinatory_vaults::{self as vaults, Action, Expedition, NoWay, SaveError};
use combinatory_words::Message;
use tile_world::game::{self, Game, Setup};
use tile_world::terrain::Terrain;
use tile_world::theme::DataError;
use tile_world::{Direction, Position};

/// Either game of the tile world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a host has one for each game, and most of either is the world")]
#[non_exhaustive]
pub enum Adventure {
    /// Plain digging.
    Digging(Game),
    /// Digging from one puzzle vault to the next.
    Vaults(Expedition),
}

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What it says. Those of plain digging are in English in every language.
    pub says: Message,
    /// Whether it is still worth showing after the next action, as the blows that are left are not.
    pub is_news: bool,
}

impl Adventure {
    /// Begins a game, with vaults or without. `adjust` may give it a taste, or make it fixed.
    ///
    /// # Errors
    /// As [`Expedition::with_terrain`].
    pub fn begin(terrain: Terrain, vaults: bool, adjust: impl FnOnce(Setup) -> Setup) -> Result<Self, DataError> {
        if vaults {
            Expedition::with_terrain(terrain, adjust).map(Self::Vaults)
        } else {
            Ok(Self::Digging(adjust(Setup::with_terrain(terrain)).begin()))
        }
    }

    /// Goes on with whichever game a save holds.
    ///
    /// # Errors
    /// If its vaults are damaged, or come from a later release.
    pub fn resume(save: Game) -> Result<Self, SaveError> {
        if Expedition::is_save(&save) { Expedition::resume(save).map(Self::Vaults) } else { Ok(Self::Digging(save)) }
    }

    /// What to save.
    pub fn to_save(&self) -> Cow<'_, Game> {
        match self {
            Self::Digging(game) => Cow::Borrowed(game),
            Self::Vaults(expedition) => Cow::Owned(expedition.to_save()),
        }
    }

    /// The ground, the digger, its bag and the beliefs about themes.
    pub fn world(&self) -> &Game {
        match self {
            Self::Digging(game) => game,
            Self::Vaults(expedition) => expedition.world(),
        }
    }

    /// The game of vaults, if it is that.
    pub fn expedition(&self) -> Option<&Expedition> {
        if let Self::Vaults(expedition) = self { Some(expedition) } else { None }
    }

    /// Takes one action, and says what came of it. In plain digging, those for the inside of a vault do nothing.
    pub fn act(&mut self, action: Action) -> Vec<Line> {
        let events = match (self, action) {
            (Self::Vaults(expedition), _) => return expedition.act(action).iter().filter_map(Line::of).collect(),
            (Self::Digging(game), Action::Go(way)) => game.act(game::Action::Go(way)),
            (Self::Digging(game), Action::Follow(way, press)) => game.act(game::Action::Follow(way, press)),
            (Self::Digging(game), Action::Wait) => game.act(game::Action::Wait),
            _ => &[],
        };
        events.iter().filter_map(Line::of_ground).collect()
    }

    /// Switches off or on the learning of what the player likes.
    pub fn set_learning(&mut self, learning: bool) {
        match self {
            Self::Digging(game) => game.taste_mut().set_learning(learning),
            Self::Vaults(expedition) => expedition.set_learning(learning),
        }
    }

    pub(super) fn way_to(&self, goal: Position) -> Result<Vec<Direction>, NoWay> {
        match self {
            Self::Digging(game) => Ok(game.way_to(goal)),
            Self::Vaults(expedition) => expedition.way_to(goal),
        }
    }
}

impl Line {
    fn of(event: &vaults::Event) -> Option<Self> {
        use vaults::Event::*;
        let is_news = match event {
            Ground(event) => Self::of_ground(event)?.is_news,
            event => !matches!(event, Refused(_) | NotEnoughOre(_) | TakenBack(_) | Sighted),
        };
        Some(Self { says: event.says()?, is_news })
    }

    pub(super) fn of_ground(event: &game::Event) -> Option<Self> {
        use game::Event::*;
        match event {
            // Passing by says nothing.
            Received { reception, .. } if reception.is_passed() => None,
            _ => {
                let is_news = matches!(event, Collected(_) | Encounter { .. } | Received { .. });
                Some(Self { says: Message::verbatim(event.to_string()), is_news })
            }
        }
    }
}
