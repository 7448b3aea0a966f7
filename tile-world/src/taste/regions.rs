//! The taste for regions: their themes, features, ores and items.

use std::iter::repeat_n;

use super::features::Features;
use super::leaning::MAX_SHIFT;
use super::model::{Candidate, Model};
use super::tally::{LIKED, NEUTRAL, weight};
use super::{Engagement, Evidence, Reception, odds, styles};
use crate::dice::Dice;
use crate::theme::{Biome, Deposit, MAX_ENTRIES, Style, Theme, Themes};

/// The most richness that an appetite for ore adds to a theme's own: about as much again.
const ENRICHMENT: u64 = 40;
/// The most items of one kind and moment that count as left, or as taken. A heap of them is not so many choices.
const MOST_ITEMS: usize = 3;

/// What the engine has learnt about one player, or about a pool of players.
///
/// It keeps its tallies by name, so it outlives any one world or set of themes, and it never grows past a fixed size.
/// Serde stores it as its [profile](Self::to_json), and checks it on reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taste {
    pub(super) learning: bool,
    pub(super) encounters: u64,
    pub(super) themes: Model,
    pub(super) items: Model,
    pub(super) ores: Model,
    pub(super) features: Features,
}

impl Default for Taste {
    fn default() -> Self {
        Self::new()
    }
}

impl Taste {
    /// A taste that knows nothing, and is learning.
    pub fn new() -> Self {
        let [themes, items, ores] = Default::default();
        Self { learning: true, encounters: 0, themes, items, ores, features: Features::default() }
    }

    /// Whether it learns from play and tunes its choices.
    pub fn is_learning(&self) -> bool {
        self.learning
    }

    /// Switches it on or off. While off, it chooses among the plain themes by their weights alone, and keeps its
    /// tallies as they are.
    pub fn set_learning(&mut self, learning: bool) {
        self.learning = learning;
    }

    /// Forgets all that was learnt. It stays switched on or off.
    pub fn reset(&mut self) {
        // A game still holds its own cues, so they keep their verbs.
        let verbs = std::mem::take(&mut self.themes.journal.verbs);
        *self = Self { learning: self.learning, ..Self::new() };
        self.themes.journal.verbs = verbs;
    }

    /// Chooses what a new region is made of. The same taste and `seed` give the same choice.
    ///
    /// `current` is where the player stands. The new region may repeat its theme; if not, this counts an encounter.
    pub fn choose(&mut self, themes: &Themes, current: Option<&Biome>, seed: u64) -> Biome {
        let biome = self.pick(themes, seed);
        self.meet(&biome, current.is_none_or(|current| current.theme().name() != biome.theme().name()));
        biome
    }

    /// The choice of [`Taste::choose`], without recording it. Once the player sees the region, call [`Taste::meet`].
    pub fn pick(&self, themes: &Themes, seed: u64) -> Biome {
        let mut dice = Dice::new(seed);
        let subjects = subjects(themes);
        let index =
            self.overdue(themes).or_else(|| dice.weighted(self.themes.odds(&subjects, self.learning).into_iter()));
        let mut biome = themes.biome_at(index.expect("every theme has some odds"));
        if self.learning {
            biome.style = self.pick_style(biome.theme(), &mut dice);
            biome.drops = tuned(&self.items, biome.theme().items(), true);
            biome.ores = tuned(&self.ores, biome.theme().ores(), false);
        }
        biome
    }

    /// Records that a region has come up, whoever chose it. `is_encounter` says that it is a change of theme.
    pub fn meet(&mut self, biome: &Biome, is_encounter: bool) {
        if !self.learning {
            return;
        }
        self.encounters = self.encounters.saturating_add(is_encounter.into());
        self.themes.meet(biome.theme().name(), self.encounters);
    }

    /// Learns from what a [`Watcher`](super::Watcher) saw. `biome` is that of the evidence's region.
    pub fn learn<R>(&mut self, biome: &Biome, evidence: &Evidence<R>) {
        if !self.learning {
            return;
        }
        let Some(name) = &evidence.find else {
            // A favourite's regions often adjoin. To walk on through the next one is no sign of liking the theme less.
            if !evidence.is_continuation || evidence.reception.is_return {
                self.themes.learn_and_remember(&[biome.theme().into()], evidence.reception);
            }
            // One region is one sample of its features, however often the player comes by.
            if !evidence.is_repeat {
                let reception = evidence.reception.while_roaming(evidence.is_roaming);
                self.learn_features(biome.theme().name(), biome.style(), reception);
            }
            return;
        };
        let lists = |rows: &[Deposit]| rows.iter().any(|row| row.name() == name);
        if lists(biome.theme().ores()) {
            self.ores.learn(&[Candidate::named(name)], evidence.reception, evidence.reception.is_passed());
        }
        if lists(biome.theme().items()) {
            // A vein is one choice, but each item is a choice of its own.
            let taken = evidence.taken as usize;
            let left = evidence.seen.saturating_sub(evidence.taken) as usize;
            let choices = repeat_n(Reception::PASSED, left.min(MOST_ITEMS))
                .chain(repeat_n(Reception::SOUGHT, taken.min(MOST_ITEMS)));
            for choice in choices {
                self.items.learn(&[Candidate::named(name)], choice, choice.is_passed());
            }
        }
    }

    /// Learns from how a region was received, weighed against how this player receives all other themes.
    pub fn learn_region(&mut self, biome: &Biome, reception: Reception) {
        if self.learning {
            self.themes.learn_and_remember(&[biome.theme().into()], reception);
            self.learn_features(biome.theme().name(), biome.style(), reception);
        }
    }

    pub(super) fn learn_features(&mut self, theme: &str, style: &Style, reception: Reception) {
        self.features.learn(theme, &styles::SCALES, &styles::values(style), reception);
    }

    /// Takes a game's own rating of a region at face value: for the theme, its traits and its features.
    ///
    /// It is for a game that knows what the player thinks. To infer that from play, use [`Taste::learn`].
    pub fn observe(&mut self, biome: &Biome, engagement: Engagement) {
        if !self.learning {
            return;
        }
        self.themes.rate(biome.theme().into(), engagement, self.encounters);
        self.learn_features(biome.theme().name(), biome.style(), engagement.as_reception());
    }

    /// A theme's score, from 0 to 1024, where 512 is neutral. One that is still a stranger is judged by its traits.
    pub fn score(&self, theme: &Theme) -> u16 {
        self.themes.score(theme.into())
    }

    /// Each theme's odds of being chosen, from 0 to 1, in the order of [`Themes::iter`].
    ///
    /// They hold for every choice but the rare one that goes to a theme absent for too long.
    pub fn odds(&self, themes: &Themes) -> Vec<f64> {
        odds::as_fractions(self.themes.odds(&subjects(themes), self.learning))
    }

    /// What learning has made of the [odds](Self::odds) over time: up to 66 evenly spaced moments, from the start to now.
    pub fn history(&self, themes: &Themes) -> Vec<Vec<f64>> {
        self.themes.history(&subjects(themes)).into_iter().map(odds::as_fractions).collect()
    }

    /// The index of the theme that has been absent for so long that it comes next.
    pub(super) fn overdue(&self, themes: &Themes) -> Option<usize> {
        self.themes.overdue(&subjects(themes), self.encounters).filter(|_| self.learning)
    }

    /// The richness that new regions gain because the player goes after ore. A hunch adds none.
    pub(super) fn enrichment(&self) -> u8 {
        let shift = self.ores.journal.overall().shift().max(0) as u64;
        if shift >= u64::from(LIKED - NEUTRAL) { (ENRICHMENT * shift / MAX_SHIFT) as u8 } else { 0 }
    }

    fn pick_style(&self, theme: &Theme, dice: &mut Dice) -> Style {
        let own = theme.style();
        let mut style = *own;
        // A world of one theme has no encounters, and stays as its maker wrote it.
        if self.encounters > 0
            && self.themes.is_familiar(theme.name())
            && let Some(values) = self.features.breed(theme.name(), &styles::SCALES, &styles::values(own), dice)
        {
            style = styles::variant(own, &values, dice);
        }
        let enrichment = self.enrichment();
        if enrichment > 0 && own.richness > 0 && !theme.ores().is_empty() {
            style.richness = (style.richness.max(own.richness) + enrichment).min(100);
        }
        style
    }
}

pub(super) fn subjects(themes: &Themes) -> Vec<Candidate<'_>> {
    themes.iter().map(Candidate::from).collect()
}

/// Weighs each row by its score, and scales the table back into bytes. Nothing drops out altogether. Unless `always`,
/// a table of which nothing is known is left as it was written.
fn tuned(model: &Model, rows: &[Deposit], always: bool) -> [u8; MAX_ENTRIES] {
    let score = |row: &Deposit| model.score(Candidate::named(row.name()));
    if !always && rows.iter().all(|row| score(row) == NEUTRAL) {
        return std::array::from_fn(|index| rows.get(index).map_or(0, Deposit::weight));
    }
    let weights: Vec<u64> = rows.iter().map(|row| u64::from(row.weight()) * weight(score(row))).collect();
    let most = weights.iter().copied().max().unwrap_or(1);
    std::array::from_fn(|index| weights.get(index).map_or(0, |weight| (weight * 255 / most).max(1) as u8))
}
