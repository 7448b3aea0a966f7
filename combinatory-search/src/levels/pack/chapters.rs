//! Adding, changing and removing the chapters of a pack. Its levels stay where they are.

use combinatory_core::{Chapter, Level, Pack};

use crate::Error;

/// What to set on a chapter, in a [`PackEdit`](crate::PackEdit). A field that is `None` is left as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChapterEdit {
    /// Its name, which must not be blank.
    pub name: Option<String>,
    /// A sentence on what it brings. A blank one removes the sentence.
    pub about: Option<String>,
    /// The stars that open it: no more than the levels before it give.
    pub unlock_stars: Option<usize>,
}

/// The most stars that a level gives. Front ends give three where it lists none.
pub(super) fn max_stars(level: &Level) -> usize {
    if level.stars().is_empty() { 3 } else { level.stars().len() }
}

/// The pack's chapters, with a new one that begins at the level with the index `first`.
pub(super) fn add(pack: &Pack, first: usize, edit: ChapterEdit) -> Result<Vec<Chapter>, Error> {
    let mut chapters = pack.chapters().to_vec();
    if chapters.is_empty() {
        chapters.push(Chapter::new("Chapter 1", pack.levels().len()));
        if first == 0 {
            return set(pack, chapters, 0, edit);
        }
    }

    // Find the chapter that holds the level, and how many of its levels come before that one.
    let mut index = 0;
    let mut before = first;
    while before >= chapters[index].levels {
        before -= chapters[index].levels;
        index += 1;
    }
    let old = &mut chapters[index];
    if before == 0 {
        return Err(Error::bad_request(format!("the chapter \"{}\" already begins at level {}", old.name, first + 1)));
    }

    let mut new = Chapter::new(format!("Chapter {}", index + 2), old.levels - before);
    new.unlock_stars = old.unlock_stars;
    old.levels = before;
    chapters.insert(index + 1, new);
    set(pack, chapters, index + 1, edit)
}

/// The pack's chapters, with one of them changed.
pub(super) fn edit(pack: &Pack, index: usize, edit: ChapterEdit) -> Result<Vec<Chapter>, Error> {
    check_index(pack, index)?;
    set(pack, pack.chapters().to_vec(), index, edit)
}

/// The pack's chapters without one, whose levels join the chapter before it, or else the one after.
pub(super) fn remove(pack: &Pack, index: usize) -> Result<Vec<Chapter>, Error> {
    check_index(pack, index)?;
    let mut chapters = pack.chapters().to_vec();
    let removed = chapters.remove(index);
    if let Some(neighbour) = chapters.get_mut(index.saturating_sub(1)) {
        neighbour.levels += removed.levels;
    }
    Ok(chapters)
}

fn set(pack: &Pack, mut chapters: Vec<Chapter>, index: usize, edit: ChapterEdit) -> Result<Vec<Chapter>, Error> {
    let levels_before: usize = chapters[..index].iter().map(|chapter| chapter.levels).sum();
    let chapter = &mut chapters[index];
    if let Some(name) = edit.name {
        if name.trim().is_empty() {
            return Err(Error::bad_request("a chapter needs a name"));
        }
        chapter.name = name;
    }
    if let Some(about) = edit.about {
        chapter.about = if about.trim().is_empty() { None } else { Some(about) };
    }
    if let Some(stars) = edit.unlock_stars {
        let available: usize = pack.levels()[..levels_before].iter().map(max_stars).sum();
        if stars > available {
            return Err(Error::bad_request(format!(
                "the chapter could never open: the levels before it give {available} stars, and it asks for {stars}"
            )));
        }
        chapter.unlock_stars = stars;
    }
    Ok(chapters)
}

fn check_index(pack: &Pack, index: usize) -> Result<(), Error> {
    let count = pack.chapters().len();
    if index >= count {
        return Err(Error::bad_request(format!(
            "there is no chapter {}: the pack has {count}",
            index.saturating_add(1)
        )));
    }
    Ok(())
}
