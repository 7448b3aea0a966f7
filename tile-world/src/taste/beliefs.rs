//! A taste laid out for people: as rows for a panel, and in plain words.

use std::collections::BTreeSet;

use serde::Serialize;

use super::model::{Candidate, Model};
use super::regions::subjects;
use super::words::{Words, lists, sentence};
use super::{Belief, FeatureBelief, Taste, odds, styles};
use crate::theme::{Deposit, Theme, Themes};

/// What a taste believes about a player. Every list has the best liked first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Beliefs {
    /// Whether the taste is switched on.
    pub learning: bool,
    /// Whether the world is a fixed one. If so, the taste decides nothing and has no odds to show: each `odds` is only
    /// the share that the seed gives by weight.
    pub fixed: bool,
    /// The encounters that it has seen.
    pub encounters: u64,
    /// Every theme of the set, met or not.
    pub themes: Vec<Belief>,
    /// The traits that have had a verdict.
    pub traits: Vec<Belief>,
    /// The items that have been picked up or left.
    pub items: Vec<Belief>,
    /// The ores that have been mined or left.
    pub ores: Vec<Belief>,
    /// Whether the player goes after ore of any kind, for which an adaptive world grows richer.
    pub seeks_ore: bool,
    /// The features that are surely liked or avoided, whatever the theme. The surest is first.
    pub features: Vec<FeatureBelief>,
    /// The theme that comes next whatever the odds, because it has been absent for so long.
    pub overdue: Option<String>,
    /// The themes of which the taste has a verdict, but which are not in the set.
    pub unused: Vec<String>,
}

impl Taste {
    /// Lays out what the taste believes, and what follows from it in a world of these themes.
    pub fn beliefs(&self, themes: &Themes) -> Beliefs {
        let overdue = self.overdue(themes).map(|index| themes.biome_at(index).theme().name().to_owned());
        Beliefs { overdue, ..self.lay_out(themes, &self.odds(themes)) }
    }

    /// The same for a fixed world, in which nothing follows from it.
    pub fn beliefs_in_fixed_world(&self, themes: &Themes) -> Beliefs {
        Beliefs { fixed: true, ..self.lay_out(themes, &odds::as_fractions(self.themes.odds(&subjects(themes), false))) }
    }

    fn lay_out(&self, themes: &Themes, odds: &[f64]) -> Beliefs {
        let subjects = subjects(themes);
        let finds = |model: &Model, rows: fn(&Theme) -> &[Deposit]| {
            let has = |theme: &Theme, name: &str| rows(theme).iter().any(|row| row.name() == name);
            let odds_of = |name| themes.iter().zip(odds).filter(|(t, _)| has(t, name)).fold(0.0, |sum, t| sum + t.1);
            model.beliefs(names(model).into_iter().map(|name| (Candidate::named(name), odds_of(name))), &Words::finds())
        };
        let judged = names(&self.themes).into_iter().filter(|name| self.themes.verdicts(name).0 > 0);
        let genes = styles::SCALES.iter().copied().zip(styles::names());
        let evidence = |sign| Words::places().evidence(&[sign], &self.themes.journal.verbs);
        Beliefs {
            learning: self.learning,
            fixed: false,
            encounters: self.encounters,
            themes: self.themes.beliefs(subjects.iter().copied().zip(odds.iter().copied()), &Words::places()),
            traits: self.themes.trait_beliefs(&subjects, odds),
            items: finds(&self.items, Theme::items),
            ores: finds(&self.ores, Theme::ores),
            seeks_ore: self.enrichment() > 0,
            features: self.features.beliefs(genes, evidence),
            overdue: None,
            unused: judged.filter(|name| themes.index_of(name).is_none()).map(str::to_owned).collect(),
        }
    }
}

/// The things that have a tally or a record.
fn names(model: &Model) -> BTreeSet<&str> {
    model.kinds.0.keys().chain(model.journal.records().map(|(name, _)| name)).map(String::as_str).collect()
}

impl Beliefs {
    /// The beliefs in plain words, a sentence at a time.
    pub fn explain(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.learning {
            sentences.push(Words::places().learning_is_off());
        }
        let finds = || self.items.iter().chain(&self.ores);
        if self.themes.iter().chain(&self.traits).chain(finds()).all(|belief| belief.verdicts == 0) {
            let subject = if self.unused.is_empty() { "this player yet" } else { "these themes" };
            sentences.push(format!("Nothing is known about {subject}."));
        } else {
            sentences.extend(Words::places().explain(&self.themes, &self.traits));
        }
        sentences.extend(self.features.iter().map(FeatureBelief::sentence));
        sentences.extend(finds().filter(|find| !find.signs.is_empty()).filter_map(sentence));
        let rated = finds().filter(|find| find.signs.is_empty());
        sentences.extend(lists(rated, "Tends to pick up any", "Tends to walk past any"));
        if self.seeks_ore {
            let outcome = if self.fixed || !self.learning { "" } else { ", so new ground is richer" };
            sentences.push(format!("Goes after ore{outcome}."));
        }
        if let Some(name) = &self.overdue {
            sentences
                .push(format!("It is so long since {name} came up that it comes next, in case of a changed mind."));
        }
        if !self.unused.is_empty() {
            sentences.push(format!("Not among these themes, and so unused: {}.", self.unused.join(", ")));
        }
        if self.fixed {
            sentences.push("This world is fixed: its seed decides every region, and taste decides none.".to_owned());
        }
        sentences
    }
}
