//! Changing which levels a pack has, and their order, so that its chapters stay true.

use combinatory_core::{Chapter, Level, Pack, replay};

use crate::budget::meter::Meter;
use crate::levels::rating;
use crate::{Error, Options, solve};

/// A change to a pack. Levels are given by index, from 0. Messages count them from 1, as people do.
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
}

/// A level, with the index of its chapter.
type Entry = (Level, usize);

fn entries(pack: &Pack) -> Vec<Entry> {
    let chapters =
        pack.chapters().iter().enumerate().flat_map(|(index, chapter)| std::iter::repeat_n(index, chapter.levels));
    pack.levels().iter().cloned().zip(chapters.chain(std::iter::repeat(0))).collect()
}

/// The most stars that a level gives. Front ends give three where it lists none.
fn stars(level: &Level) -> usize {
    if level.stars().is_empty() { 3 } else { level.stars().len() }
}

/// A pack of these entries, with the name and meta of `like`. No generator made it, so it has no such record.
fn assemble(like: &Pack, entries: Vec<Entry>, chapters: &[Chapter]) -> Result<Pack, Error> {
    let (mut kept, mut stars_before) = (Vec::new(), 0);
    for run in entries.chunk_by(|one, other| one.1 == other.1) {
        if let Some(mut chapter) = chapters.get(run[0].1).cloned() {
            // A chapter that asked for more stars than there are could never be opened.
            (chapter.levels, chapter.unlock_stars) = (run.len(), chapter.unlock_stars.min(stars_before));
            kept.push(chapter);
        }
        stars_before += run.iter().map(|(level, _)| stars(level)).sum::<usize>();
    }
    let pack = Pack::new(entries.into_iter().map(|(level, _)| level))?.with_chapters(kept)?;
    let pack = like.name().into_iter().fold(pack, Pack::with_name);
    Ok(like.meta().into_iter().try_fold(pack, Pack::with_meta)?)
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
    /// [`Error::BadRequest`] if it names a level that the pack lacks, an order misses or repeats one, or a new level
    /// cannot be won. [`Error::Stopped`] if a budget runs out while levels are solved or rated.
    pub fn apply(self, pack: &Pack, options: &Options) -> Result<Pack, Error> {
        if let Self::Replace(_, level) | Self::Insert(_, level) = &self {
            check_winnable(level, options)?;
        }
        let (mut entries, count) = (entries(pack), pack.levels().len());
        let refuse = |cause: String| Error::BadRequest { cause };
        let missing =
            |index: usize| refuse(format!("there is no level {}: the pack has {count}", index.saturating_add(1)));
        let check = |index: usize| if index < count { Ok(index) } else { Err(missing(index)) };
        let times_named = |indices: &[usize]| {
            let mut times = vec![0_usize; count];
            indices.iter().try_for_each(|&index| check(index).map(|index| times[index] += 1)).map(|()| times)
        };
        match self {
            Self::Drop(indices) => {
                let mut times = times_named(&indices)?.into_iter();
                entries.retain(|_| times.next() == Some(0));
            }
            Self::Replace(index, level) => entries[check(index)?].0 = level,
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
                if let Some((index, times)) =
                    times_named(&order)?.into_iter().enumerate().find(|&(_, times)| times != 1)
                {
                    return Err(refuse(format!(
                        "an order names each level once, but level {} is named {times} times",
                        index + 1
                    )));
                }
                entries.iter_mut().zip(order).for_each(|(entry, index)| entry.0 = pack.levels()[index].clone());
            }
            Self::Sort => {
                let meter = Meter::new(options);
                let mut rated = Vec::new();
                for entry in entries {
                    let rating = rating::of(&entry.0, &meter).map_err(Error::Stopped)?;
                    rated.push((rating.unwrap_or(u32::MAX), entry));
                }
                rated.sort_by_key(|(rating, (_, chapter))| (*chapter, *rating));
                entries = rated.into_iter().map(|(_, entry)| entry).collect();
            }
        }
        assemble(pack, entries, pack.chapters())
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
        let (offset, stars) = (chapters.len(), chapters.last().map_or(0, |chapter| chapter.unlock_stars));
        all.extend(entries(pack).into_iter().map(|(level, chapter)| (level, offset + chapter)));
        chapters.extend_from_slice(pack.chapters());
        if has_chapters && pack.chapters().is_empty() {
            chapters.push(Chapter::new(pack.name().map_or_else(|| format!("Part {number}"), str::to_owned), 1));
        }
        chapters[offset..]
            .iter_mut()
            .for_each(|chapter| chapter.unlock_stars = chapter.unlock_stars.saturating_add(stars));
    }
    assemble(first, all, &chapters)
}
