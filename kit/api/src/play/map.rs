//! A pack's levels, with what the player has done on each.

use combinatory_core::{Band, Chapter, Level, Pack};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Progress;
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
    /// What `play` last gave, or none for a new player.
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
    /// The index of the level last played.
    pub current: Option<usize>,
    /// The index of the first open, unfinished level from that one on, coming round to the start.
    pub next: Option<usize>,
    /// How many levels are finished.
    pub finished: usize,
    /// The stars earned.
    pub stars: usize,
    /// The stars on offer.
    pub most_stars: usize,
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

impl Map {
    /// The map of a pack for a new player.
    pub fn new(pack: impl Into<PackSource>) -> Self {
        Self { pack: pack.into(), progress: None }
    }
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
        let stars = cards.iter().map(|card| card.best).sum();
        let chapters = lock(pack, &mut cards, stars);
        let current = cards.iter().position(|card| Some(&*card.key) == progress.current());
        let mut onward = (0..cards.len()).map(|step| (current.unwrap_or(0) + step) % cards.len());
        Self {
            name: pack.name().map(str::to_owned),
            chapters,
            current,
            next: onward.find(|&index| !cards[index].finished && !cards[index].locked),
            finished: cards.iter().filter(|card| card.finished).count(),
            stars,
            most_stars: cards.iter().map(|card| card.stars).sum(),
            cards,
        }
    }
}

/// Shuts the chapters that need more stars. Hints can put stars out of reach for good, so finishing every level before
/// a chapter opens it too. A level that has been played stays open, whatever a new edition asks.
fn lock(pack: &Pack, cards: &mut [Card], stars: usize) -> Vec<MapChapter> {
    let (mut first, mut all_finished) = (0, true);
    let chapters = pack.chapters().iter().map(|chapter| {
        let locked = stars < chapter.unlock_stars && !all_finished;
        for card in &mut cards[first..][..chapter.levels] {
            card.locked = locked && !card.finished && !card.started;
            all_finished &= card.finished;
        }
        let Chapter { name, about, levels, unlock_stars, .. } = chapter.clone();
        first += levels;
        MapChapter { name, about, first: first - levels, levels, unlock_stars, locked }
    });
    chapters.collect()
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
            started: record.is_some_and(|record| !record.route.is_empty() || record.hints > 0),
            locked: false,
            key,
        }
    }
}
