//! What is believed about one thing, how surely, and why.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::leaning::{MAX_SHIFT, ONE};
use super::model::{Candidate, Model, shift_of};
use super::tally::{DISLIKED, LIKED, Tally};
use super::words::Words;
use super::{Cue, Rate};

/// With fewer chances than this to show a feeling, the lack of one is no finding.
const ENOUGH: u32 = 4;

/// What is believed about one theme, trait, ore, item, or kind of a game's own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Belief {
    /// Its name.
    pub name: String,
    /// From 0 to 1024.
    pub score: u16,
    /// The score in a word.
    pub feeling: Feeling,
    /// The odds, from 0 to 1, that the next region is this theme, or has this trait, ore or item.
    pub odds: f64,
    /// The verdicts behind the score.
    pub verdicts: u32,
    /// How many of those were retreats; for an ore or an item, how many times it was left.
    pub retreats: u32,
    /// How sure the feeling is, from 0 to 0.99. For a feeling that choices showed, it is the model's probability that
    /// they were meant. Otherwise it grows with the number of verdicts.
    pub confidence: f64,
    /// Whether there is enough to go on. If not, "neutral" means only that nothing can be said yet.
    pub is_known: bool,
    /// The cues behind the feeling.
    pub signs: Vec<Sign>,
    /// The evidence in words, such as `turned back from 5 of 6, against 2 of 31 elsewhere`.
    pub evidence: String,
}

/// A cue that the player has lately shown more often for one thing than for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sign {
    /// What they did.
    pub cue: Cue,
    /// How often they did it for this thing.
    pub here: Rate,
    /// How often they did it for all others.
    pub elsewhere: Rate,
}

/// A score in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Feeling {
    /// Under 256.
    Avoids,
    /// Up to 384.
    Dislikes,
    /// Neither liked nor disliked.
    Neutral,
    /// From 640.
    Likes,
    /// From 800.
    Loves,
}

impl Feeling {
    fn of(score: u16) -> Self {
        match score {
            0..256 => Self::Avoids,
            256..=DISLIKED => Self::Dislikes,
            800.. => Self::Loves,
            LIKED.. => Self::Likes,
            _ => Self::Neutral,
        }
    }
}

impl fmt::Display for Feeling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avoids => "avoids",
            Self::Dislikes => "dislikes",
            Self::Neutral => "neutral",
            Self::Likes => "likes",
            Self::Loves => "loves",
        })
    }
}

impl Belief {
    /// A belief that has only its verdicts to go on, of which `chances` could have shown something.
    fn new(name: &str, Tally { score, verdicts, retreats, .. }: Tally, chances: u32, odds: f64) -> Self {
        let name = name.to_owned();
        let feeling = Feeling::of(score);
        let confidence = f64::from(chances) / (f64::from(chances) + 4.0);
        let is_known = chances >= ENOUGH || feeling != Feeling::Neutral && verdicts > 0;
        let evidence = if is_known { "received much like the rest" } else { "too little to go on" }.to_owned();
        Self { name, score, feeling, odds, verdicts, retreats, confidence, is_known, signs: Vec::new(), evidence }
    }

    /// The confidence as a whole percentage.
    pub fn percent_sure(&self) -> u8 {
        (self.confidence * 100.0).round() as u8
    }
}

impl Model {
    /// A belief about each of some things, given with their odds.
    pub fn beliefs<'a>(&self, subjects: impl Iterator<Item = (Candidate<'a>, f64)>, words: &Words) -> Vec<Belief> {
        best_first(subjects.map(|(subject, odds)| self.belief(subject, odds, words)))
    }

    fn belief(&self, subject: Candidate<'_>, odds: f64, words: &Words) -> Belief {
        let name = subject.name;
        let (verdicts, retreats) = self.verdicts(subject.name);
        let rated = self.kinds.0.get(name).filter(|tally| tally.verdicts > 0);
        let (chances, mut signs) = self.journal.signs(name);
        let chances = chances.saturating_add(rated.map_or(0, |tally| tally.verdicts));
        let mut belief =
            Belief::new(name, Tally { score: self.score(subject), verdicts, retreats, last: 0 }, chances, odds);
        let leaning = self.journal.get(name).map(|record| record.leaning).unwrap_or_default();
        let (likes, dislikes) = (leaning.likes as f64 / ONE as f64, leaning.dislikes as f64 / ONE as f64);
        let shift = shift_of(belief.score);
        let is_for = belief.feeling > Feeling::Neutral;
        signs.retain(|sign| sign.cue.is_for() == is_for);

        if belief.feeling == Feeling::Neutral {
            belief.confidence *= 1.0 - likes.max(dislikes);
            if belief.is_known && likes.max(dislikes) > 1.0 / 3.0 {
                belief.evidence = "some signs, which may be chance".into();
            }
        } else if 2 * leaning.shift() / shift >= 1 && !signs.is_empty() {
            belief.confidence = if is_for { likes } else { dislikes };
            signs.sort_by_key(|sign| Reverse(surprise(sign)));
            belief.evidence = words.evidence(&signs, &self.journal.verbs);
            belief.signs = signs;
        } else if let Some(tally) = rated {
            belief.evidence = words.ratings(tally, is_for);
        } else {
            belief.confidence = f64::from(shift.abs()) / MAX_SHIFT as f64 / 2.0;
            belief.is_known = false;
            belief.evidence = "to judge by its traits".into();
        }
        Belief { confidence: belief.confidence.min(0.99), ..belief }
    }

    /// A belief about each trait that has had a verdict. `odds` are those of `subjects`.
    pub fn trait_beliefs(&self, subjects: &[Candidate<'_>], odds: &[f64]) -> Vec<Belief> {
        let chosen = self.journal.records().flat_map(|(_, record)| &record.traits);
        let names: BTreeSet<&String> = self.traits.0.keys().chain(chosen).collect();
        best_first(names.into_iter().map(|name| {
            let odds = subjects.iter().zip(odds).filter(|(s, _)| s.traits.contains(name)).fold(0.0, |sum, s| sum + s.1);
            let tally = self.trait_tally(name);
            self.with_bearers(Belief::new(name, tally, tally.verdicts, odds))
        }))
    }

    /// A feeling about a trait is known only if two of its bearers show it, and most of them do.
    fn with_bearers(&self, mut belief: Belief) -> Belief {
        let shift = shift_of(belief.score);
        let chosen = self.trait_shift(&belief.name, None);
        if belief.feeling == Feeling::Neutral {
            belief.confidence *= 1.0 - f64::from(shift.abs()) / MAX_SHIFT as f64;
        } else if 2 * chosen / shift >= 1 {
            let agrees = |shown: i32| shown * shift.signum() >= shift_of(LIKED);
            let bearers = || self.bearers(&belief.name);
            let alike: Vec<_> = bearers().filter(|b| agrees(b.1.leaning.shift())).map(|b| b.0.as_str()).collect();
            let shown_by = alike.join(", ");
            let all = bearers().count();
            belief.is_known = alike.len() >= 2 && 3 * alike.len() > 2 * all;
            belief.confidence = f64::from(chosen.abs()) / MAX_SHIFT as f64;
            belief.evidence = format!("shown by {shown_by}, of {all} with the trait");
        } else {
            belief.evidence = Words::places().ratings(&self.trait_tally(&belief.name), shift > 0);
        }
        Belief { confidence: belief.confidence.min(0.99), ..belief }
    }
}

/// How many more times a cue was shown than habit would have it, in hundredths.
fn surprise(Sign { here, elsewhere, .. }: &Sign) -> u32 {
    (100 * here.times).saturating_sub(100 * elsewhere.times * here.chances / elsewhere.chances.max(1))
}

fn best_first(rows: impl Iterator<Item = Belief>) -> Vec<Belief> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| Reverse(row.score));
    rows
}
