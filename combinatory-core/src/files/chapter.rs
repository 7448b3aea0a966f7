//! Runs of levels in a pack.

use super::parts;
use crate::Error;

/// A run of consecutive levels in a [`Pack`](crate::Pack).
///
/// ```
/// use combinatory_core::{Board, Cell, Chapter, Level, Op, Pack};
///
/// let level = Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Add])?;
/// let mut second = Chapter::new("Products", 2);
/// second.unlock_stars = 3;
/// let pack = Pack::new(vec![level; 3])?.with_chapters([Chapter::new("Sums", 1), second])?;
/// assert_eq!(Pack::from_json(&pack.to_json())?.chapters()[1].unlock_stars, 3);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chapter {
    /// What people call it.
    pub name: String,
    /// A sentence on what it brings.
    pub about: Option<String>,
    /// How many levels it has: at least one.
    #[serde(deserialize_with = "parts::count")]
    pub levels: usize,
    /// The stars that a player must have earned in the pack to open it.
    #[serde(default, deserialize_with = "parts::count_or_zero")]
    pub unlock_stars: usize,
}

impl Chapter {
    /// A chapter of `levels` levels, which is open from the start.
    pub fn new(name: impl Into<String>, levels: usize) -> Self {
        Self { name: name.into(), about: None, levels, unlock_stars: 0 }
    }
}

/// Chapters, if there are any, must hold exactly a pack's levels.
pub(super) fn check(chapters: &[Chapter], levels: usize) -> Result<(), Error> {
    let held = chapters.iter().map(|chapter| chapter.levels).fold(0, usize::saturating_add);
    let cause = match chapters.iter().position(|chapter| chapter.levels == 0) {
        Some(empty) => format!("chapter {} has no levels", empty + 1),
        None if chapters.is_empty() || held == levels => return Ok(()),
        None => format!("the chapters hold {held} levels between them, but the pack has {levels}"),
    };
    Err(Error::Chapters { cause })
}
