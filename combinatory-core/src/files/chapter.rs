//! Runs of levels in a pack.

use super::json::Json;
use crate::{Error, Pack};

/// A run of consecutive levels in a [`Pack`].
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chapter {
    /// What people call it.
    pub name: String,
    /// A sentence on what it brings.
    pub about: Option<String>,
    /// How many levels it has: at least one.
    pub levels: usize,
    /// The stars that a player must have earned in the pack to open it.
    #[cfg_attr(feature = "files", serde(default))]
    pub unlock_stars: usize,
}

impl Chapter {
    /// A chapter of `levels` levels, which is open from the start.
    pub fn new(name: impl Into<String>, levels: usize) -> Self {
        Self { name: name.into(), about: None, levels, unlock_stars: 0 }
    }
}

/// Chapters, if there are any, share out all of a pack's levels.
pub(super) fn check(chapters: &[Chapter], levels: usize) -> Result<(), Error> {
    let held = chapters.iter().map(|chapter| chapter.levels).fold(0, usize::saturating_add);
    let cause = match chapters.iter().position(|chapter| chapter.levels == 0) {
        Some(empty) => format!("chapter {} has no levels", empty + 1),
        None if chapters.is_empty() || held == levels => return Ok(()),
        None => format!("the chapters hold {held} levels between them, but the pack has {levels}"),
    };
    Err(Error::Chapters { cause })
}

pub(super) fn read(json: Json, levels: usize) -> Result<Vec<Chapter>, Error> {
    let chapters = json.array(Pack::MAX_LEVELS)?.into_iter().map(read_one).collect::<Result<Vec<_>, _>>()?;
    check(&chapters, levels).map_err(|error| json.0.error(error))?;
    Ok(chapters)
}

fn read_one(json: Json) -> Result<Chapter, Error> {
    let object = json.object()?;
    object.check_keys(&["name", "about", "levels", "unlock_stars"])?;
    Ok(Chapter {
        name: object.required("name")?.string()?,
        about: object.optional("about", Json::string)?,
        levels: object.required("levels")?.count()? as usize,
        unlock_stars: object.optional("unlock_stars", Json::count)?.unwrap_or(0) as usize,
    })
}
