use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Wish;
use crate::theme::{DataError, Theme, Themes};

/// What a simulated player likes. It reads and writes as text, such as `avoid:desert`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Persona {
    /// `indifferent`: gives every region anything from nothing to a thorough look, whatever its theme.
    Indifferent,
    /// `keen`: explores every region thoroughly.
    Keen,
    /// `lukewarm`: takes 5 to 15 steps into every region, and travels on.
    Lukewarm,
    /// `hasty`: travels on, and enters only the regions that lie in its way.
    Hasty,
    /// `avoid:THEME`: keeps out of one theme, and is keen on the rest.
    Avoid(String),
    /// `avoid-trait:TRAIT`: keeps out of every theme with a trait, and is keen on the rest.
    AvoidTrait(String),
    /// `love:THEME`: is keen on one theme, and hasty in the rest.
    Love(String),
    /// `prefer:THEME,THEME`: is keen on the first, keeps out of the second, and is hasty in the rest.
    Prefer(String, String),
    /// `straight`: holds down one key.
    Straight,
    /// `spiral`: walks a widening square spiral.
    Spiral,
    /// `walls`: follows the wall of each cave for a while, and then digs on to the next.
    Walls,
    /// `wander`: walks up to 12 tiles in a random direction, again and again.
    Wander,
    /// `turn-back:THEME`: walks straight, but turns aside when one theme comes into sight ahead.
    TurnBack(String),
    /// `linger`: walks straight, but roams each region that it enters for 50 to 100 moves.
    Linger,
    /// `hurry:THEME`: lingers everywhere but in one theme.
    Hurry(String),
    /// `dwell:THEME`: lingers in one theme only.
    Dwell(String),
    /// `mine`: walks straight, but digs out all the ore that it sees.
    Mine,
    /// `chase:NAME`: walks straight, but goes after one ore or item.
    Chase(String),
    /// `wish:CONDITIONS`: walks straight, but lingers or turns aside by a [`Wish`], whatever the theme.
    Wish(Wish),
}

/// Some text is not a [`Persona`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no player {0:?}; the players are indifferent, keen, lukewarm, hasty, avoid:THEME, avoid-trait:TRAIT, \
     love:THEME, prefer:THEME,THEME, straight, spiral, walls, wander, turn-back:THEME, linger, hurry:THEME, \
     dwell:THEME, mine, chase:NAME, and wishes such as wish:caves=rooms/halls,light=8..12"
)]
pub struct UnknownPersona(pub(super) String);

/// The tiles that a player means to visit in a region.
pub(super) type Appetite = RangeInclusive<u8>;

pub(super) const KEEN: Appetite = 30..=30;
const LUKEWARM: Appetite = 5..=15;
const HASTY: Appetite = 0..=0;
const ANY: Appetite = 0..=30;

impl Persona {
    /// Checks that the themes and traits that it names exist, since a misspelt one would go unnoticed in play.
    pub fn check(&self, themes: &Themes) -> Result<(), DataError> {
        match self {
            Self::Avoid(name) | Self::Love(name) | Self::TurnBack(name) | Self::Hurry(name) | Self::Dwell(name) => {
                themes.find(name).map(drop)
            }
            Self::Chase(name)
                if !themes.iter().flat_map(|t| t.ores().iter().chain(t.items())).any(|d| d.name() == name) =>
            {
                Err(DataError::invalid(format!("ore or item {name:?}"), "no theme has it"))
            }
            Self::Prefer(liked, avoided) if liked == avoided => {
                Err(DataError::invalid(self.to_string(), "the two themes must differ"))
            }
            Self::Prefer(liked, avoided) => themes.find(liked).and(themes.find(avoided)).map(drop),
            Self::AvoidTrait(name) if !themes.iter().any(|theme| theme.traits().contains(name)) => {
                Err(DataError::invalid(format!("trait {name:?}"), "no theme has it"))
            }
            _ => Ok(()),
        }
    }

    /// Whether it keeps to a plain habit, and has no appetite for regions.
    pub(super) fn is_walker(&self) -> bool {
        use Persona::{Avoid, AvoidTrait, Hasty, Indifferent, Keen, Love, Lukewarm, Prefer};
        !matches!(self, Indifferent | Keen | Lukewarm | Hasty | Avoid(_) | AvoidTrait(_) | Love(_) | Prefer(..))
    }

    /// `None` for a theme that it keeps out of.
    pub(super) fn appetite(&self, theme: &Theme) -> Option<Appetite> {
        match self {
            Self::Avoid(name) | Self::Prefer(_, name) if name == theme.name() => None,
            Self::AvoidTrait(name) if theme.traits().contains(name) => None,
            Self::Love(name) | Self::Prefer(name, _) if name == theme.name() => Some(KEEN),
            Self::Keen | Self::Avoid(_) | Self::AvoidTrait(_) => Some(KEEN),
            Self::Lukewarm => Some(LUKEWARM),
            Self::Indifferent => Some(ANY),
            _ => Some(HASTY),
        }
    }
}

impl FromStr for Persona {
    type Err = UnknownPersona;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.split_once(':')) {
            ("indifferent", _) => Self::Indifferent,
            ("keen", _) => Self::Keen,
            ("lukewarm", _) => Self::Lukewarm,
            ("hasty", _) => Self::Hasty,
            ("straight", _) => Self::Straight,
            ("spiral", _) => Self::Spiral,
            ("walls", _) => Self::Walls,
            ("wander", _) => Self::Wander,
            ("linger", _) => Self::Linger,
            ("mine", _) => Self::Mine,
            (_, Some(("turn-back", name))) => Self::TurnBack(name.into()),
            (_, Some(("hurry", name))) => Self::Hurry(name.into()),
            (_, Some(("dwell", name))) => Self::Dwell(name.into()),
            (_, Some(("chase", name))) => Self::Chase(name.into()),
            (_, Some(("wish", wish))) => Self::Wish(wish.parse()?),
            (_, Some(("avoid", name))) => Self::Avoid(name.into()),
            (_, Some(("avoid-trait", name))) => Self::AvoidTrait(name.into()),
            (_, Some(("love", name))) => Self::Love(name.into()),
            (_, Some(("prefer", names))) if let Some((liked, avoided)) = names.split_once(',') => {
                Self::Prefer(liked.into(), avoided.into())
            }
            _ => return Err(UnknownPersona(text.into())),
        })
    }
}

impl fmt::Display for Persona {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Indifferent => write!(f, "indifferent"),
            Self::Keen => write!(f, "keen"),
            Self::Lukewarm => write!(f, "lukewarm"),
            Self::Hasty => write!(f, "hasty"),
            Self::Avoid(name) => write!(f, "avoid:{name}"),
            Self::AvoidTrait(name) => write!(f, "avoid-trait:{name}"),
            Self::Love(name) => write!(f, "love:{name}"),
            Self::Prefer(liked, avoided) => write!(f, "prefer:{liked},{avoided}"),
            Self::Straight => write!(f, "straight"),
            Self::Spiral => write!(f, "spiral"),
            Self::Walls => write!(f, "walls"),
            Self::Wander => write!(f, "wander"),
            Self::Linger => write!(f, "linger"),
            Self::Mine => write!(f, "mine"),
            Self::TurnBack(name) => write!(f, "turn-back:{name}"),
            Self::Hurry(name) => write!(f, "hurry:{name}"),
            Self::Dwell(name) => write!(f, "dwell:{name}"),
            Self::Wish(wish) => write!(f, "wish:{wish}"),
            Self::Chase(name) => write!(f, "chase:{name}"),
        }
    }
}
