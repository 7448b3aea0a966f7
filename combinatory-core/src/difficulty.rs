//! How hard a level is said to be.

use std::fmt;

/// A range of difficulty. Bands are ordered from easy to expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    /// The lowest ratings.
    Easy,
    /// Harder than easy.
    Medium,
    /// Harder than medium.
    Hard,
    /// The highest ratings.
    Expert,
}

impl Band {
    /// Every band, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard", "expert"][*self as usize])
    }
}

/// The grade that a level carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "files", derive(serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difficulty {
    /// The range that the rating falls in.
    pub band: Band,
    /// An older measure. It is read and kept, and nothing computes it.
    #[cfg_attr(feature = "files", serde(default, deserialize_with = "crate::files::optional_count"))]
    pub score: Option<u32>,
    /// How hard people find it, from 0 to 100.
    #[cfg_attr(feature = "files", serde(default, deserialize_with = "crate::files::optional_count"))]
    pub rating: Option<u32>,
}

impl Difficulty {
    /// A grade with this band and no rating.
    pub const fn new(band: Band) -> Self {
        Self { band, score: None, rating: None }
    }

    /// Sets the rating.
    #[must_use]
    pub const fn with_rating(self, rating: u32) -> Self {
        Self { rating: Some(rating), ..self }
    }
}
