//! Changing a pack: its name, its chapters, which levels it has, and their order.

use std::collections::BTreeSet;

use combinatory_core::{Chapter, Level, Pack, replay};

use super::chapters::{self, ChapterEdit, max_stars};
use crate::budget::pausable::PausableMeter;
use crate::levels::rating;
use crate::{Error, Options, solve};

/// A change to a pack. Levels and chapters are given by index, from 0. Messages count them from 1, as people do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackEdit {
    /// Takes these levels out. A chapter that is left empty goes too.
    Drop(Vec<usize>),
    /// Puts another level in this one's place.
    Replace(usize, Level),
    /// Adds a level so that it has this index, in the chapter of the level that had it, or else in the last.
    Insert(usize, Level),
    /// Moves the level at the first index so that it has the second, and joins the chapter there.
    Move(usize, usize),
    /// Puts the levels in this order, which names each once. Chapters keep their sizes.
    Order(Vec<usize>),
    /// Puts each chapter's levels in order of rating, which is measured afresh. Those that cannot be rated go last.
    Sort,
    /// Puts unfinished work in a level's place, as an editor does at each change. It need not be winnable.
    Draft(usize, Level),
    /// Names the pack. A blank name leaves it with none.
    Rename(String),
    /// Begins a chapter at this level. It takes the rest of the levels of the chapter that held that one.
    AddChapter(usize, ChapterEdit),
    /// Changes the name, description or unlock of this chapter.
    EditChapter(usize, ChapterEdit),
    /// Removes this chapter. Its levels join the chapter before it, or else the one after.
    RemoveChapter(usize),
}

/// A level, with the index of its chapter.
type Placed = (Level, usize);

/// The levels of a pack, shared out among these chapters.
fn place(pack: &Pack, chapters: &[Chapter]) -> Vec<Placed> {
    let mut indices = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        indices.extend(std::iter::repeat_n(index, chapter.levels));
    }
    indices.resize(pack.levels().len(), 0);
    pack.levels().iter().cloned().zip(indices).collect()
}

/// A pack of these levels, with a name and the meta of `like`. No generator made it, so it has no such record.
fn assemble(like: &Pack, name: Option<&str>, entries: Vec<Placed>, chapters: &[Chapter]) -> Result<Pack, Error> {
    let mut kept = Vec::new();
    let mut stars_before = 0;
    for run in entries.chunk_by(|one, other| one.1 == other.1) {
        if let Some(mut chapter) = chapters.get(run[0].1).cloned() {
            chapter.levels = run.len();
            // A chapter that asked for more stars than there are could never be opened.
            chapter.unlock_stars = chapter.unlock_stars.min(stars_before);
            kept.push(chapter);
        }
        stars_before += run.iter().map(|(level, _)| max_stars(level)).sum::<usize>();
    }
    let mut pack = Pack::new(entries.into_iter().map(|(level, _)| level))?.with_chapters(kept)?;
    if let Some(name) = name {
        pack = pack.with_name(name);
    }
    if let Some(meta) = like.meta() {
        pack = pack.with_meta(meta)?;
    }
    Ok(pack)
}

fn with_chapters(pack: &Pack, chapters: &[Chapter]) -> Result<Pack, Error> {
    assemble(pack, pack.name(), place(pack, chapters), chapters)
}

/// Refuses a level whose target no route reaches.
fn check_winnable(level: &Level, options: &Options) -> Result<(), Error> {
    let Some(target) = level.target() else { return Ok(()) };
    if level.solution().is_some_and(|route| replay(level, route).is_ok_and(|played| played.is_won())) {
        return Ok(());
    }
    let outcome = solve(level, options)?;
    if let Some(stop) = outcome.stopped() {
        return Err(Error::Stopped(stop));
    }
    match outcome.solved() {
        Some(_) => Ok(()),
        None => Err(Error::BadRequest { cause: format!("the new level cannot be won: no route reaches {target}") }),
    }
}

impl PackEdit {
    /// The pack after this change. It has no generator's record, since no generator would make it.
    ///
    /// ```
    /// use combinatory_core::{Board, Cell, Level, Op, Pack};
    /// use combinatory_search::{Options, PackEdit};
    ///
    /// let level = Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Add])?;
    /// let pack = Pack::new(["a", "b", "c"].map(|name| level.clone().with_name(name)))?;
    /// assert_eq!(PackEdit::Move(2, 0).apply(&pack, &Options::new())?.levels()[0].name(), Some("c"));
    /// # Ok::<(), combinatory_search::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadRequest`] if it names a level or chapter that the pack lacks, if an order misses or repeats a level,
    /// if a new level cannot be won, or if a chapter would be empty, nameless or impossible to open.
    /// [`Error::Stopped`] if a budget runs out while levels are solved or rated.
    pub fn apply(self, pack: &Pack, options: &Options) -> Result<Pack, Error> {
        if let Self::Replace(_, level) | Self::Insert(_, level) = &self {
            check_winnable(level, options)?;
        }
        let mut entries = place(pack, pack.chapters());
        let count = entries.len();
        let missing = |index: usize| {
            Error::bad_request(format!("there is no level {}: the pack has {count}", index.saturating_add(1)))
        };
        let check = |index: usize| if index < count { Ok(index) } else { Err(missing(index)) };
        match self {
            Self::Rename(name) => {
                let name = if name.trim().is_empty() { None } else { Some(name.as_str()) };
                return assemble(pack, name, entries, pack.chapters());
            }
            Self::AddChapter(first, edit) => return with_chapters(pack, &chapters::add(pack, check(first)?, edit)?),
            Self::EditChapter(index, edit) => return with_chapters(pack, &chapters::edit(pack, index, edit)?),
            Self::RemoveChapter(index) => return with_chapters(pack, &chapters::remove(pack, index)?),
            Self::Draft(index, level) | Self::Replace(index, level) => entries[check(index)?].0 = level,
            Self::Drop(indices) => {
                let dropped = indices.into_iter().map(check).collect::<Result<BTreeSet<_>, _>>()?;
                let kept = entries.into_iter().enumerate().filter(|(index, _)| !dropped.contains(index));
                entries = kept.map(|(_, entry)| entry).collect();
            }
            Self::Insert(index, _) if index > count => return Err(missing(index - 1)),
            Self::Insert(index, level) => {
                let chapter = entries.get(index).or(entries.last()).map_or(0, |&(_, chapter)| chapter);
                entries.insert(index, (level, chapter));
            }
            Self::Move(from, to) => {
                let chapter = entries[check(to)?].1;
                let (level, _) = entries.remove(check(from)?);
                entries.insert(to, (level, chapter));
            }
            Self::Order(order) => {
                let mut times = vec![0; count];
                for &index in &order {
                    times[check(index)?] += 1;
                }
                if let Some(index) = times.iter().position(|&times| times != 1) {
                    let named = format!("level {} is named {} times", index + 1, times[index]);
                    return Err(Error::bad_request(format!("an order names each level once, but {named}")));
                }
                for (entry, index) in entries.iter_mut().zip(order) {
                    entry.0 = pack.levels()[index].clone();
                }
            }
            Self::Sort => {
                let pace = PausableMeter::new(options);
                let mut rated = Vec::new();
                for entry in entries {
                    let rating = rating::of(&entry.0, &pace).map_err(Error::Stopped)?;
                    rated.push((rating.unwrap_or(u32::MAX), entry));
                }
                rated.sort_by_key(|(rating, (_, chapter))| (*chapter, *rating));
                entries = rated.into_iter().map(|(_, entry)| entry).collect();
            }
        }
        assemble(pack, pack.name(), entries, pack.chapters())
    }
}

/// One pack of the levels of several, with the name and meta of the first.
///
/// If any has chapters, each that has none becomes one. A later pack's chapters ask for their own stars on top of those
/// that open the chapter before them.
///
/// # Errors
/// If there are no packs, or too many levels for one.
pub fn join_packs(packs: &[Pack]) -> Result<Pack, Error> {
    let first = packs.first().ok_or_else(|| Error::BadRequest { cause: "there are no packs to join".to_owned() })?;
    let has_chapters = packs.iter().any(|pack| !pack.chapters().is_empty());
    let (mut all, mut chapters) = (Vec::new(), Vec::<Chapter>::new());
    for (pack, number) in packs.iter().zip(1..) {
        let offset = chapters.len();
        let stars = chapters.last().map_or(0, |chapter| chapter.unlock_stars);
        all.extend(place(pack, pack.chapters()).into_iter().map(|(level, chapter)| (level, offset + chapter)));
        chapters.extend_from_slice(pack.chapters());
        if has_chapters && pack.chapters().is_empty() {
            chapters.push(Chapter::new(pack.name().map_or_else(|| format!("Part {number}"), str::to_owned), 1));
        }
        for chapter in &mut chapters[offset..] {
            chapter.unlock_stars = chapter.unlock_stars.saturating_add(stars);
        }
    }
    assemble(first, first.name(), all, &chapters)
}
