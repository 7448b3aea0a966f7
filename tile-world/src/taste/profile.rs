//! A taste as a document, and the pooling of several.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Taste;
use super::features::Features;
use super::journal::Journal;
use super::model::Model;
use super::tally::{Tallies, Tally};
use crate::theme::Style;
use crate::theme::document::{self, DataError, TASTE_FORMAT};

/// The most variants in formats 1 and 2.
pub(super) const MAX_VARIANTS: usize = 32;

/// The stored form of a [`Taste`]. It is apart from it so that nobody can deserialise a taste without checking it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Profile {
    #[serde(deserialize_with = "document::whole")]
    format: u64,
    learning: bool,
    #[serde(deserialize_with = "document::whole")]
    encounters: u64,
    themes: Tallies,
    traits: Tallies,
    items: Tallies,
    #[serde(default)]
    ores: Tallies,
    /// Formats 1 and 2 scored each variant as a whole. They are read as receptions of its features.
    #[serde(default, skip_serializing)]
    variants: Vec<StoredVariant>,
    #[serde(default)]
    features: Features,
    #[serde(default)]
    choices: Choices,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variant")]
struct StoredVariant {
    theme: String,
    style: Style,
    tally: Tally,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the journals of themes, items and ores")]
struct Choices {
    themes: Journal,
    items: Journal,
    ores: Journal,
}

impl Profile {
    fn new(taste: &Taste) -> Self {
        let Taste { learning, encounters, themes, items, ores, features } = taste.clone();
        let choices = Choices { themes: themes.journal, items: items.journal, ores: ores.journal };
        Self {
            format: TASTE_FORMAT,
            learning,
            encounters,
            themes: themes.kinds,
            traits: themes.traits,
            items: items.kinds,
            ores: ores.kinds,
            variants: Vec::new(),
            features,
            choices,
        }
    }

    fn check(self) -> Result<Taste, DataError> {
        let Self { format, learning, encounters, themes, traits, items, ores, variants, features, choices } = self;
        if !(1..=TASTE_FORMAT).contains(&format) {
            return Err(DataError::Format(format));
        }
        if variants.len() > MAX_VARIANTS {
            return Err(DataError::invalid("variants", format!("over the limit of {MAX_VARIANTS}")));
        }
        let plain = |kinds, journal| Model { kinds, traits: Tallies::default(), journal };
        let mut taste = Taste {
            learning,
            encounters,
            themes: Model { kinds: themes, traits, journal: choices.themes }.restored("theme", encounters)?,
            items: plain(items, choices.items).restored("item", encounters)?,
            ores: plain(ores, choices.ores).restored("ore", encounters)?,
            features: features.restored()?,
        };
        for StoredVariant { theme, style, tally } in variants {
            let checked = document::check_name(&theme).and(tally.check(encounters)).and(style.check());
            checked.map_err(|problem| DataError::invalid(document::place("a variant of", &theme), problem))?;
            if let Some(reception) = tally.as_reception() {
                taste.learn_features(&theme, &style, reception);
            }
        }
        Ok(taste)
    }
}

impl Taste {
    /// Reads a profile that [`Taste::to_json`] wrote, in this version or an earlier one.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        document::read::<Profile>(text, TASTE_FORMAT)?.check()
    }

    /// Writes the taste as a profile, to keep between worlds or to pool with other players'.
    pub fn to_json(&self) -> String {
        document::write(&Profile::new(self))
    }

    /// The taste of a crowd, as a start for a new player. The order of `tastes` changes nothing.
    ///
    /// Each score is a mean by the evidence behind it, in which no player counts for more than eight verdicts. Where
    /// there are too many tallies to keep, the best attested stay. Of each feature, it keeps the share of the players who
    /// care about it. A newcomer's own choices soon outweigh both.
    pub fn pool<'a>(tastes: impl IntoIterator<Item = &'a Self>) -> Self {
        let tastes: Vec<&Self> = tastes.into_iter().collect();
        let encounters = tastes.iter().map(|taste| taste.encounters).fold(0, u64::saturating_add);
        let pool = |of: fn(&Self) -> &Model| {
            Model::pool(&tastes.iter().map(|taste| of(taste)).collect::<Vec<_>>(), encounters)
        };
        Self {
            learning: true,
            encounters,
            themes: pool(|taste| &taste.themes),
            items: pool(|taste| &taste.items),
            ores: pool(|taste| &taste.ores),
            features: Features::pool(&tastes.iter().map(|taste| &taste.features).collect::<Vec<_>>()),
        }
    }
}

/// Writes the profile. A binary format gets its JSON as one string, so that there is only one format to keep readable.
impl Serialize for Taste {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        document::embed(&Profile::new(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Taste {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        document::extract::<Profile, D>(deserializer)?.check().map_err(D::Error::custom)
    }
}
