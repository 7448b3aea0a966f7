use serde::{Deserialize, Serialize};

use super::breed::breed;
use super::tally::{NEUTRAL, Tallies, Tally, weight};
use super::{Engagement, MAX_VARIANTS, odds};
use crate::dice::Dice;
use crate::theme::{Biome, Style, Theme, Themes, document};

/// The score from which a theme or a variant breeds. From neutral, it takes one region explored in full.
pub(super) const LIKED: u16 = 640;
/// The chance in percent that a liked theme comes as a new variant. The rest of the time, known ones are tried again.
const BREEDING: u64 = 30;

/// What the engine has learnt about one player, or about a pool of players.
///
/// It keeps its tallies by name, so it outlives any one world or set of themes, and it never grows past a fixed size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taste {
    pub(super) profile: Profile,
}

/// The stored form of a [`Taste`]. It is apart from it so that nobody can deserialise a taste without checking it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    #[serde(deserialize_with = "document::whole")]
    pub(super) format: u64,
    pub(super) learning: bool,
    #[serde(deserialize_with = "document::whole")]
    pub(super) encounters: u64,
    pub(super) themes: Tallies,
    pub(super) traits: Tallies,
    pub(super) items: Tallies,
    pub(super) variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variant")]
pub(super) struct Variant {
    pub theme: String,
    pub style: Style,
    pub tally: Tally,
}

impl Default for Taste {
    fn default() -> Self {
        Self::new()
    }
}

impl Taste {
    /// A taste that knows nothing, and is learning.
    pub fn new() -> Self {
        let [themes, traits, items] = Default::default();
        let format = document::FORMAT;
        Self { profile: Profile { format, learning: true, encounters: 0, themes, traits, items, variants: Vec::new() } }
    }

    /// Whether it learns from play and tunes its choices.
    pub fn is_learning(&self) -> bool {
        self.profile.learning
    }

    /// Switches it on or off. While off, it chooses evenly among the plain themes, and keeps its tallies as they are.
    pub fn set_learning(&mut self, learning: bool) {
        self.profile.learning = learning;
    }

    /// Forgets everything but whether it is switched on.
    pub fn reset(&mut self) {
        self.profile = Profile { learning: self.profile.learning, ..Self::new().profile };
    }

    /// Chooses what a new region is made of. The same taste and `seed` give the same choice.
    ///
    /// `current` is where the player stands. The new region may repeat its theme; if not, this counts an encounter.
    pub fn choose(&mut self, themes: &Themes, current: Option<&Biome>, seed: u64) -> Biome {
        let biome = self.pick(themes, seed);
        self.meet(&biome, current.is_none_or(|current| current.theme().name() != biome.theme().name()));
        biome
    }

    /// Learns from how an encounter went: about the theme, its traits, and the variant if it was one.
    pub fn observe(&mut self, biome: &Biome, engagement: Engagement) {
        if !self.is_learning() {
            return;
        }
        let (theme, score, now) = (biome.theme(), self.score(biome.theme()), self.profile.encounters);
        let tally = self.profile.themes.entry(theme.name(), now);
        tally.score = score;
        tally.learn(engagement);
        for name in theme.traits() {
            self.profile.traits.learn(name, engagement, now);
        }
        if let Some(index) = self.variant_of(biome) {
            self.profile.variants[index].tally.learn(engagement);
        }
    }

    /// Learns that an item of one of `biome`'s kinds was picked up, or was seen and left. Other names are ignored.
    pub fn observe_item(&mut self, biome: &Biome, item: &str, picked_up: bool) {
        if self.is_learning() && biome.drops().any(|(drop, _)| drop.name() == item) {
            let engagement = if picked_up { Engagement::FULL } else { Engagement::RETREAT };
            self.profile.items.learn(item, engagement, self.profile.encounters);
        }
    }

    /// A theme's score, from 0 to 1024. One that has had no verdict takes the mean of its traits.
    pub fn score(&self, theme: &Theme) -> u16 {
        self.profile.themes.score(theme.name()).unwrap_or_else(|| {
            let scores = theme.traits().iter().map(|name| self.profile.traits.score(name).unwrap_or(NEUTRAL));
            let sum: u64 = scores.map(u64::from).sum();
            sum.checked_div(theme.traits().len() as u64).map_or(NEUTRAL, |mean| mean as u16)
        })
    }

    /// Each theme's odds of being chosen, from 0 to 1, in the order of [`Themes::iter`].
    ///
    /// They hold for every choice but the rare one that goes to a theme absent for too long.
    pub fn odds(&self, themes: &Themes) -> Vec<f64> {
        self.millionths(themes).into_iter().map(|odds| odds as f64 / odds::CERTAIN as f64).collect()
    }

    fn millionths(&self, themes: &Themes) -> Vec<u64> {
        if !self.is_learning() {
            return vec![odds::CERTAIN / themes.len() as u64; themes.len()];
        }
        odds::from_scores(&themes.iter().map(|theme| self.score(theme)).collect::<Vec<_>>())
    }

    /// The index of the theme that has been absent for so long that it comes next.
    pub(super) fn overdue(&self, themes: &Themes) -> Option<usize> {
        let last = |theme: &Theme| self.profile.themes.0.get(theme.name()).map_or(0, |tally| tally.last);
        let absences: Vec<u64> = themes.iter().map(|theme| self.profile.encounters - last(theme)).collect();
        odds::overdue(&absences).filter(|_| self.is_learning())
    }

    /// The first half of [`choose`](Self::choose): the choice itself, which changes nothing.
    pub fn pick(&self, themes: &Themes, seed: u64) -> Biome {
        let mut dice = Dice::new(seed);
        let index = self.overdue(themes).or_else(|| dice.weighted(self.millionths(themes).into_iter()));
        let mut biome = themes.biome_at(index.expect("every theme has some odds"));
        if self.is_learning() {
            biome.style = self.pick_style(biome.theme(), themes, &mut dice);
            self.tune_drops(&mut biome);
        }
        biome
    }

    fn pick_style(&self, theme: &Theme, themes: &Themes, dice: &mut Dice) -> Style {
        let parent = draw(self.styles_of(theme).collect(), dice).unwrap_or(*theme.style());
        if self.score(theme) < LIKED || !dice.chance(BREEDING) {
            return parent;
        }
        let liked = themes.iter().flat_map(|theme| self.styles_of(theme)).filter(|&(_, score)| score >= LIKED);
        let mate = draw(liked.collect(), dice).unwrap_or(parent);
        breed(*theme.style(), parent, mate, dice)
    }

    /// A theme's own style and its remembered variants, with their scores.
    fn styles_of(&self, theme: &Theme) -> impl Iterator<Item = (Style, u16)> {
        let variants = self.profile.variants.iter().filter(|variant| variant.theme == theme.name());
        [(*theme.style(), self.score(theme))].into_iter().chain(variants.map(|v| (v.style, v.tally.score)))
    }

    /// Weighs each item by its score, and scales the table back into bytes. Nothing drops out altogether.
    fn tune_drops(&self, biome: &mut Biome) {
        let favour = |name| weight(self.profile.items.score(name).unwrap_or(NEUTRAL));
        let weights: Vec<u64> = biome.drops().map(|(item, own)| u64::from(own) * favour(item.name())).collect();
        let most = weights.iter().copied().max().unwrap_or(1);
        for (drop, weight) in biome.drops.iter_mut().zip(weights) {
            *drop = (weight * 255 / most).max(1) as u8;
        }
    }

    /// The second half of [`choose`](Self::choose): records that a region has come up, whoever chose it.
    pub fn meet(&mut self, biome: &Biome, is_encounter: bool) {
        if !self.is_learning() {
            return;
        }
        let (name, now) = (biome.theme().name(), self.profile.encounters.saturating_add(is_encounter.into()));
        self.profile.encounters = now;
        self.profile.themes.entry(name, now).last = now;
        if let Some(index) = self.variant_of(biome) {
            self.profile.variants[index].tally.last = now;
        } else if biome.is_variant() {
            let tally = Tally::new(self.score(biome.theme()), now);
            let variants = &mut self.profile.variants;
            if variants.len() >= MAX_VARIANTS
                && let Some(oldest) = (0..variants.len()).min_by_key(|&index| variants[index].tally.last)
            {
                variants.remove(oldest);
            }
            variants.push(Variant { theme: name.to_owned(), style: biome.style, tally });
        }
    }

    fn variant_of(&self, biome: &Biome) -> Option<usize> {
        self.profile.variants.iter().position(|v| v.style == biome.style && v.theme == biome.theme().name())
    }
}

fn draw(styles: Vec<(Style, u16)>, dice: &mut Dice) -> Option<Style> {
    dice.weighted(styles.iter().map(|&(_, score)| weight(score))).map(|index| styles[index].0)
}
