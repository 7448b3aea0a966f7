//! A pack's levels, with what the player has done on each.

use std::collections::{BTreeMap, BTreeSet};

use combinatory_core::{Band, Level, Pack};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::progress::{Progress, is_started};
use crate::{Error, Options, PackSource, Request};

/// The stars that a level with none of its own is taken to offer, until it is played and they are proposed.
const USUAL_STARS: usize = 3;

/// Lists a pack's levels, with what the player has done on each.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MapParams")]
#[non_exhaustive]
pub struct Map {
    /// The pack.
    pub pack: PackSource,
    /// What was last stored, or none for a new player.
    pub progress: Option<Progress>,
}

/// A pack, as far as a player has come through it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PackMap {
    /// The pack's name.
    pub name: Option<String>,
    /// One for each level, in order.
    pub cards: Vec<Card>,
    /// Its chapters, if it has any.
    pub chapters: Vec<MapChapter>,
    /// The index of the pack's level that was played last. A daily or an endless level does not change it.
    pub current: Option<usize>,
    /// The index of the first open, unfinished level from that one on, coming round to the start.
    pub next: Option<usize>,
    /// How many levels are finished.
    pub finished: usize,
    /// The stars earned.
    pub stars: usize,
    /// The stars on offer.
    pub most_stars: usize,
    /// What to store. It records the open chapters, so that they stay open in a new edition.
    pub progress: Progress,
}

/// The chapters that have been open to a player. A new edition may rename a chapter or replace its levels, so both are
/// recorded, and either is enough to recognise it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct OpenChapters {
    names: BTreeSet<String>,
    /// The keys of their levels.
    levels: BTreeSet<String>,
}

/// A run of levels on a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MapChapter {
    /// Its name.
    pub name: String,
    /// A sentence on what it brings.
    pub about: Option<String>,
    /// The index of its first level.
    pub first: usize,
    /// How many levels it has.
    pub levels: usize,
    /// The stars that open it.
    pub unlock_stars: usize,
    /// Whether it is still shut.
    pub locked: bool,
}

/// One level on a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Card {
    /// What the level is recorded under.
    pub key: String,
    /// Its name.
    pub name: Option<String>,
    /// Its difficulty.
    pub band: Option<Band>,
    /// The stars that it offers.
    pub stars: usize,
    /// The most that the player has earned.
    pub best: usize,
    /// Whether it has ever been won or ended.
    pub finished: bool,
    /// Whether it has a game under way, or hints have been taken.
    pub started: bool,
    /// Whether the player needs more stars to open it.
    pub locked: bool,
}

impl Request for Map {
    const METHOD: &'static str = "map";
    type Answer = PackMap;

    fn answer(self, _: &Options) -> Result<PackMap, Error> {
        let progress = self.progress.unwrap_or_default();
        progress.check()?;
        Ok(PackMap::of(&self.pack.read()?, &progress))
    }
}

impl PackMap {
    pub(super) fn of(pack: &Pack, progress: &Progress) -> Self {
        let mut cards: Vec<_> = pack.levels().iter().map(|level| Card::of(level, progress)).collect();
        let (chapters, open) = lock_chapters(pack, &mut cards, progress);
        let current = progress.recent().find_map(|key| cards.iter().position(|card| card.key == *key));
        let mut onward = (0..cards.len()).map(|step| (current.unwrap_or(0) + step) % cards.len());

        let mut progress = progress.clone();
        progress.add_open_chapters(open);
        if let Some(current) = current {
            // However many dailies follow, they do not push this level out of the recent ones.
            progress.visit(&cards[current].key);
        }
        Self {
            name: pack.name().map(str::to_owned),
            chapters,
            current,
            next: onward.find(|&index| !cards[index].finished && !cards[index].locked),
            finished: cards.iter().filter(|card| card.finished).count(),
            stars: cards.iter().map(|card| card.best).sum(),
            most_stars: cards.iter().map(|card| card.stars).sum(),
            cards,
            progress,
        }
    }
}

/// Locks the chapters that need more stars, and gives every chapter with the record of the open ones.
///
/// Hints can put stars out of reach permanently, so finishing every level before a chapter opens it too. A chapter that
/// has been open stays open, and so does a level that has been played.
fn lock_chapters(pack: &Pack, cards: &mut [Card], progress: &Progress) -> (Vec<MapChapter>, OpenChapters) {
    let stars: usize = cards.iter().map(|card| card.best).sum();
    let replaced = replaced_levels(cards, progress);
    let mut chapters = Vec::new();
    let mut open = OpenChapters::default();
    let mut name_counts = BTreeMap::new();
    let mut first = 0;
    let mut unfinished = 0;
    for chapter in pack.chapters() {
        let count = name_counts.entry(&chapter.name).or_insert(0);
        *count += 1;
        let unique_name = if *count == 1 { chapter.name.clone() } else { format!("{} #{count}", chapter.name) };
        let cards = &mut cards[first..][..chapter.levels];

        let replaced_stars = replaced.iter().take(unfinished).fold(0, |sum: usize, &best| sum.saturating_add(best));
        let is_open = stars.saturating_add(replaced_stars) >= chapter.unlock_stars
            || unfinished <= replaced.len()
            || progress.open.contains(&unique_name, cards);
        if is_open {
            open.names.insert(unique_name);
            open.levels.extend(cards.iter().map(|card| card.key.clone()));
        }
        for card in cards {
            card.locked = !is_open && !card.finished && !card.started;
            unfinished += usize::from(!card.finished);
        }
        chapters.push(MapChapter {
            name: chapter.name.clone(),
            about: chapter.about.clone(),
            first,
            levels: chapter.levels,
            unlock_stars: chapter.unlock_stars,
            locked: !is_open,
        });
        first += chapter.levels;
    }
    (chapters, open)
}

/// The stars of each finished level that the pack lacks, most first, if the progress has no record of open chapters.
/// Each may have stood where an unfinished level stands, so counting them finds the chapters that were open.
fn replaced_levels(cards: &[Card], progress: &Progress) -> Vec<usize> {
    if progress.knows_open_chapters() {
        return Vec::new();
    }
    let keys: BTreeSet<_> = cards.iter().map(|card| card.key.as_str()).collect();
    let mut stars: Vec<_> = progress.finished().filter(|(key, _)| !keys.contains(key)).map(|(_, best)| best).collect();
    stars.sort_unstable();
    stars.reverse();
    stars
}

impl OpenChapters {
    pub(super) fn extend(&mut self, other: Self) {
        self.names.extend(other.names);
        self.levels.extend(other.levels);
    }

    /// Whether a chapter has been open, judged by its name or by most of its levels.
    fn contains(&self, name: &str, cards: &[Card]) -> bool {
        let known = cards.iter().filter(|card| self.levels.contains(&card.key)).count();
        self.names.contains(name) || 2 * known > cards.len()
    }
}

impl Card {
    fn of(level: &Level, progress: &Progress) -> Self {
        let key = Progress::key(level);
        let record = progress.record(&key);
        let best = record.and_then(|record| record.best);
        let stars = match level.stars().len() {
            0 => record.and_then(|record| record.proposed.as_ref()).map_or(USUAL_STARS, Vec::len),
            own => own,
        };
        Self {
            name: level.name().map(str::to_owned),
            band: level.difficulty().map(|difficulty| difficulty.band),
            stars,
            best: best.unwrap_or(0).min(stars),
            finished: best.is_some(),
            started: record.is_some_and(is_started),
            locked: false,
            key,
        }
    }
}
