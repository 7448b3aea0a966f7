//! Sharing levels out among pages. They keep their order and their numbers.

use std::ops::Range;

use combinatory_core::{Chapter, Pack};
use combinatory_search::are_near_twins;

/// The levels of one page of puzzles.
pub(crate) struct Sheet<'a> {
    pub chapter: Option<&'a Chapter>,
    /// Their indices in the pack.
    pub levels: Range<usize>,
    /// Whether it begins with the first of several levels of its chapter, or of a pack without chapters.
    pub has_room_for_example: bool,
}

/// A page ends when it is full, at the end of a chapter, and before a near twin of a level that is on it.
pub(crate) fn sheets(pack: &Pack, per_page: usize) -> Vec<Sheet<'_>> {
    let levels = pack.levels();
    let mut parts: Vec<_> = pack.chapters().iter().map(|chapter| (Some(chapter), chapter.levels)).collect();
    if parts.is_empty() {
        parts.push((None, levels.len()));
    }
    let mut sheets = Vec::new();
    let mut next = 0;
    for (chapter, count) in parts {
        let part = next..next + count;
        while next < part.end {
            let first = next;
            let limit = part.end.min(first + per_page);
            while next < limit && !levels[first..next].iter().any(|level| are_near_twins(level, &levels[next])) {
                next += 1;
            }
            sheets.push(Sheet { chapter, levels: first..next, has_room_for_example: first == part.start && count > 1 });
        }
    }
    sheets
}
