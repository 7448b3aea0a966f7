//! How hard a level is said to be.

use std::fmt;

/// A range of difficulty. Bands are ordered from easy to expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    /// The lowest scores.
    Easy,
    /// Harder than easy.
    Medium,
    /// Harder than medium.
    Hard,
    /// The highest scores.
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
    /// The range that the score falls in.
    pub band: Band,
    /// Higher is harder. It is whole, so that it is the same on every platform.
    pub score: u32,
    /// How hard people find it, from 0 to 100. Where there is one, `band` is its band.
    pub rating: Option<u32>,
}

impl Difficulty {
    /// A grade with this band and score.
    pub const fn new(band: Band, score: u32) -> Self {
        Self { band, score, rating: None }
    }

    /// Sets the rating.
    #[must_use]
    pub const fn with_rating(self, rating: u32) -> Self {
        Self { rating: Some(rating), ..self }
    }
}
