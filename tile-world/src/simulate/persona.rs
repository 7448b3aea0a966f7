use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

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
}

/// Some text is not a [`Persona`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no player {0:?}; the players are indifferent, keen, lukewarm, hasty, avoid:THEME, avoid-trait:TRAIT, \
     love:THEME and prefer:THEME,THEME"
)]
pub struct UnknownPersona(String);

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
            Self::Avoid(name) | Self::Love(name) => themes.find(name).map(drop),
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

    /// `None` for a theme that it keeps out of.
    pub(super) fn appetite(&self, theme: &Theme) -> Option<Appetite> {
        match self {
            Self::Avoid(name) | Self::Prefer(_, name) if name == theme.name() => None,
            Self::AvoidTrait(name) if theme.traits().contains(name) => None,
            Self::Love(name) | Self::Prefer(name, _) if name == theme.name() => Some(KEEN),
            Self::Keen | Self::Avoid(_) | Self::AvoidTrait(_) => Some(KEEN),
            Self::Lukewarm => Some(LUKEWARM),
            Self::Hasty | Self::Love(_) | Self::Prefer(..) => Some(HASTY),
            Self::Indifferent => Some(ANY),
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
        }
    }
}
