//! What is known about one family of things, such as themes, ores or a game's own kinds.

use std::collections::BTreeMap;

use super::journal::{Journal, Record};
use super::tally::{FULL, NEUTRAL, Tallies, Tally};
use super::{Engagement, Reception, odds};
use crate::theme::definition::USUAL_WEIGHT;
use crate::theme::{DataError, Theme};

/// The receptions after which a thing is judged by them alone, and no longer by its traits.
const ACQUAINTED: i32 = 4;

/// A thing that can be liked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<'a> {
    pub name: &'a str,
    pub traits: &'a [String],
    pub weight: u16,
}

impl<'a> Candidate<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, traits: &[], weight: USUAL_WEIGHT }
    }
}

impl<'a> From<&'a Theme> for Candidate<'a> {
    fn from(theme: &'a Theme) -> Self {
        Self { name: theme.name(), traits: theme.traits(), weight: theme.weight() }
    }
}

/// A score has two parts. The tallies hold *ratings*, which are taken at face value: a game's own measure, or a crowd's
/// taste. The journal holds this player's *choices*, which are weighed against their habits. Choices wear ratings away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Model {
    pub kinds: Tallies,
    pub traits: Tallies,
    pub journal: Journal,
}

impl Model {
    /// Takes in a rating of a thing, and of its traits.
    pub fn rate(&mut self, subject: Candidate<'_>, engagement: Engagement, now: u64) {
        let rating = self.rating(subject);
        let tally = self.kinds.entry(subject.name, now);
        tally.score = rating;
        tally.learn(engagement);
        for name in subject.traits {
            self.traits.learn(name, engagement, now);
        }
    }

    /// Takes in one choice about a thing, or about several that came together.
    pub fn learn(&mut self, subjects: &[Candidate<'_>], reception: Reception, is_retreat: bool) {
        for subject in subjects {
            self.kinds.fade(subject.name);
            for name in subject.traits {
                self.traits.fade(name);
            }
        }
        self.journal.add(subjects, reception, is_retreat);
    }

    /// As [`Self::learn`], and keeps the history of the scores.
    pub fn learn_and_remember(&mut self, subjects: &[Candidate<'_>], reception: Reception) {
        let mut scores = BTreeMap::new();
        if self.journal.is_moment() {
            scores.extend(self.known().chain(subjects.iter().copied()).map(|s| (s.name.to_owned(), self.score(s))));
        }
        self.learn(subjects, reception, reception.is_turned_away());
        self.journal.remember(scores);
    }

    /// The things in the journal.
    fn known(&self) -> impl Iterator<Item = Candidate<'_>> {
        self.journal.records().map(|(name, record)| Candidate { traits: &record.traits, ..Candidate::named(name) })
    }

    /// Records that a thing has come up.
    pub fn meet(&mut self, name: &str, now: u64) {
        self.kinds.entry(name, now).last = now;
    }

    /// The ratings and choices so far of a thing, and the retreats among them.
    pub fn verdicts(&self, name: &str) -> (u32, u32) {
        let rated = self.kinds.0.get(name).map_or((0, 0), |tally| (tally.verdicts, tally.retreats));
        let chosen = self.journal.get(name).map_or((0, 0), |record| (record.verdicts, record.retreats));
        (rated.0.saturating_add(chosen.0), rated.1.saturating_add(chosen.1))
    }

    /// Whether a thing has been received. A variant of it is no surprise to one who never saw the original.
    pub fn is_familiar(&self, name: &str) -> bool {
        self.verdicts(name).0 > 0
    }

    /// From 0 to [`FULL`].
    pub fn score(&self, subject: Candidate<'_>) -> u16 {
        let shift = self.journal.get(subject.name).map_or(0, |record| record.leaning.shift());
        let inherited = self.inherited(subject, |name| self.trait_shift(name, Some(subject.name)));
        shifted(self.rating(subject), shift + inherited)
    }

    fn rating(&self, subject: Candidate<'_>) -> u16 {
        self.kinds.score(subject.name).unwrap_or_else(|| {
            shifted(NEUTRAL, self.inherited(subject, |name| self.traits.score(name).map_or(0, shift_of)))
        })
    }

    /// The mean shift of a thing's traits, in so far as it is still a stranger.
    fn inherited(&self, subject: Candidate<'_>, shift: impl Fn(&str) -> i32) -> i32 {
        let strangeness = ACQUAINTED - self.verdicts(subject.name).0.min(ACQUAINTED as u32) as i32;
        if strangeness == 0 || subject.traits.is_empty() {
            return 0;
        }
        let sum: i32 = subject.traits.iter().map(|name| shift(name)).sum();
        (sum * strangeness).div_euclid(ACQUAINTED * subject.traits.len() as i32)
    }

    /// The journal's things that have a trait.
    pub fn bearers<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'a String, &'a Record)> {
        self.journal.records().filter(move |(_, record)| record.traits.iter().any(|own| own == name))
    }

    /// The mean shift of a trait's bearers and of one more that is neutral, since one thing alone cannot show which of
    /// its traits is the reason.
    pub fn trait_shift(&self, name: &str, except: Option<&str>) -> i32 {
        let others = self.bearers(name).filter(|(bearer, _)| Some(bearer.as_str()) != except);
        let (sum, count) = others.fold((0, 1), |(sum, count), (_, record)| (sum + record.leaning.shift(), count + 1));
        sum / count
    }

    /// The odds of each thing, in millionths: by weight and score, or by weight alone.
    pub fn odds(&self, subjects: &[Candidate<'_>], is_tuned: bool) -> Vec<u64> {
        let weights: Vec<u16> = subjects.iter().map(|subject| subject.weight).collect();
        if !is_tuned {
            return odds::from_weights(&weights);
        }
        odds::from_scores(&subjects.iter().map(|&subject| self.score(subject)).collect::<Vec<_>>(), &weights)
    }

    /// The odds at each moment of the journal's history, and then now.
    pub fn history(&self, subjects: &[Candidate<'_>]) -> Vec<Vec<u64>> {
        let weights: Vec<u16> = subjects.iter().map(|subject| subject.weight).collect();
        let ratings: Vec<u16> = subjects.iter().map(|s| self.rating(*s)).collect();
        let at = |moment| {
            let scores = subjects
                .iter()
                .zip(&ratings)
                .map(|(s, &rating)| self.journal.score_at(s.name, moment).unwrap_or(rating));
            odds::from_scores(&scores.collect::<Vec<_>>(), &weights)
        };
        let mut history: Vec<_> = (0..self.journal.moments()).map(at).chain([self.odds(subjects, true)]).collect();
        // Ratings that were carried in have no history but that everybody starts level.
        if history[0] != odds::from_scores(&vec![NEUTRAL; subjects.len()], &weights) {
            history.insert(0, odds::from_weights(&weights));
        }
        history
    }

    /// The index of the thing that has been absent for so long that it comes next.
    pub fn overdue(&self, subjects: &[Candidate<'_>], now: u64) -> Option<usize> {
        let absence = |subject: &Candidate<'_>| now - self.kinds.0.get(subject.name).map_or(0, |tally| tally.last);
        let (absences, weights): (Vec<_>, Vec<_>) = subjects.iter().map(|s| (absence(s), s.weight)).unzip();
        odds::overdue(&absences, &weights)
    }

    /// The same scores, held as ratings alone.
    pub fn as_ratings(&self) -> Self {
        let (mut kinds, mut traits) = (self.kinds.clone(), self.traits.clone());
        for subject in self.known() {
            let (verdicts, retreats) = self.verdicts(subject.name);
            kinds.0.insert(subject.name.to_owned(), Tally { score: self.score(subject), verdicts, retreats, last: 0 });
            for name in subject.traits {
                traits.0.insert(name.clone(), self.trait_tally(name));
            }
        }
        Self { kinds, traits, journal: Journal::default() }
    }

    /// A trait's ratings together with the choices about its bearers.
    pub fn trait_tally(&self, name: &str) -> Tally {
        let mut tally = self.traits.0.get(name).copied().unwrap_or(Tally::new(NEUTRAL, 0));
        tally.score = shifted(tally.score, self.trait_shift(name, None));
        for (_, record) in self.bearers(name) {
            tally.verdicts = tally.verdicts.saturating_add(record.verdicts);
            tally.retreats = tally.retreats.saturating_add(record.retreats);
        }
        tally
    }

    /// The mean of several players' scores, as ratings. One player alone keeps their journal.
    pub fn pool(models: &[&Self], now: u64) -> Self {
        let (models, journal) = match models {
            [only] => (vec![(*only).clone()], only.journal.clone()),
            _ => (models.iter().map(|model| model.as_ratings()).collect(), Journal::default()),
        };
        let kinds = Tallies::pool(models.iter().map(|model| &model.kinds), now);
        Self { kinds, traits: Tallies::pool(models.iter().map(|model| &model.traits), now), journal }
    }

    /// Checks a model that has been read. `kind` is the word for one of its things.
    pub fn restored(mut self, kind: &str, now: u64) -> Result<Self, DataError> {
        self.kinds.check(kind, now)?;
        self.traits.check("trait", now)?;
        self.journal.restore(kind)?;
        Ok(self)
    }
}

pub(super) fn shift_of(score: u16) -> i32 {
    i32::from(score) - i32::from(NEUTRAL)
}

fn shifted(score: u16, shift: i32) -> u16 {
    (i32::from(score) + shift).clamp(0, FULL.into()) as u16
}
