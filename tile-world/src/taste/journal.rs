//! The latest receptions of each thing, and what follows from them.
//!
//! It keeps what happened and not only a sum, so that an early choice is weighed afresh as the player's habits become
//! known, and so that a belief can quote its evidence.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cue::{Counts, Cue};
use super::leaning::{Leaning, says_nothing};
use super::model::Candidate;
use super::own_cue::Verbs;
use super::{Reception, Sign};
use crate::theme::definition::check_list;
use crate::theme::document::{self, DataError, whole};

/// The receptions kept of each thing. Being the same for all, it keeps a favourite from passing for the player's habit.
const RECENT: usize = 24;
/// The most things in a journal: twice the largest set of themes.
const MAX_RECORDS: usize = 128;
/// The most moments in a thing's history. Past that every other one goes, so that it always spans the whole game.
const MAX_MOMENTS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a journal")]
pub(super) struct Journal {
    /// The receptions so far, by which each is numbered.
    #[serde(deserialize_with = "whole")]
    count: u64,
    /// Whether any reception was of several things, and so is in several records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shared: bool,
    records: BTreeMap<String, Record>,
    #[serde(default, skip_serializing_if = "Verbs::is_empty")]
    pub verbs: Verbs,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a record")]
pub(super) struct Record {
    pub traits: Vec<String>,
    #[serde(deserialize_with = "whole")]
    pub verdicts: u32,
    #[serde(deserialize_with = "whole")]
    pub retreats: u32,
    recent: Vec<NumberedReception>,
    /// Its score at each of the journal's moments, where a history is kept.
    past: Vec<Score>,
    /// These follow from the rest, and are kept because they are read more often than they change.
    #[serde(skip)]
    counts: Counts,
    #[serde(skip)]
    pub leaning: Leaning,
}

/// A reception and its number, which is shared by the things that were received together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct NumberedReception(#[serde(deserialize_with = "whole")] u64, Reception);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Score(#[serde(deserialize_with = "whole")] u16);

impl Record {
    fn receptions(&self) -> impl Iterator<Item = Reception> + Clone {
        self.recent.iter().map(|entry| entry.1)
    }

    fn recount(&mut self) {
        self.counts = Counts::of(self.receptions());
    }
}

impl Journal {
    pub fn get(&self, name: &str) -> Option<&Record> {
        self.records.get(name)
    }

    pub fn records(&self) -> impl Iterator<Item = (&String, &Record)> {
        self.records.iter()
    }

    /// Notes one reception, of one thing or of several together.
    pub fn add(&mut self, subjects: &[Candidate<'_>], reception: Reception, is_retreat: bool) {
        self.count = self.count.saturating_add(1);
        self.shared |= subjects.len() > 1;
        for subject in subjects {
            if !self.records.contains_key(subject.name) {
                self.make_room();
                self.records.insert(subject.name.to_owned(), Record::default());
            }
            let record = self.records.get_mut(subject.name).expect("it has just been made");
            if record.traits != subject.traits {
                record.traits = subject.traits.to_vec();
            }
            record.verdicts = record.verdicts.saturating_add(1);
            record.retreats = record.retreats.saturating_add(is_retreat.into());
            record.recent.drain(..(record.recent.len() + 1).saturating_sub(RECENT));
            record.recent.push(NumberedReception(self.count, reception));
            record.recount();
        }
        self.weigh();
    }

    fn make_room(&mut self) {
        if self.records.len() >= MAX_RECORDS
            && let Some((oldest, _)) = self.records.iter().min_by_key(|(_, record)| record.recent.last().map(|e| e.0))
        {
            self.records.remove(&oldest.clone());
        }
    }

    /// Each of the latest receptions once, oldest first.
    fn in_order(&self, latest: u64) -> impl Iterator<Item = Reception> + Clone {
        let mut entries = Vec::<NumberedReception>::new();
        for record in self.records.values() {
            entries.extend(record.recent.iter().rev().take_while(|entry| self.count - entry.0 < latest));
        }
        entries.sort_by_key(|entry| entry.0);
        entries.dedup_by_key(|entry| entry.0);
        entries.into_iter().map(|entry| entry.1)
    }

    /// Every reception, counted once.
    fn counts(&self) -> Counts {
        if self.shared {
            return Counts::of(self.in_order(u64::MAX));
        }
        self.records.values().fold(Counts::default(), |all, record| all + record.counts)
    }

    fn weigh(&mut self) {
        let all = self.counts();
        for record in self.records.values_mut() {
            record.leaning = Leaning::weigh(record.receptions(), &record.counts, &(all - record.counts));
        }
    }

    /// The leaning towards all of its things alike, for which the only measure is an ordinary player.
    pub fn overall(&self) -> Leaning {
        // Finds are sought less often than regions: about one in four or fewer, by players who ignore them. A miner misses
        // two veins in five, and would not stand out from the habit that is assumed for regions.
        let habits = Counts::of([Reception::PASSED].into_iter());
        Leaning::weigh(self.in_order(2 * RECENT as u64), &self.counts(), &habits)
    }

    /// The chances that a thing has given the player to show any cue, and the cues shown more often than elsewhere.
    pub fn signs(&self, name: &str) -> (u32, Vec<Sign>) {
        let own = self.get(name).map(|record| record.counts).unwrap_or_default();
        let habits = self.counts() - own;
        let sign =
            |cue| Sign { cue, here: own.rate(cue, habits.usual(cue)), elsewhere: habits.rate(cue, habits.usual(cue)) };
        let stands_out = |&Sign { cue, here, elsewhere }: &Sign| {
            here.times * elsewhere.chances.max(1) > elsewhere.times * here.chances && !says_nothing(cue, elsewhere)
        };
        let signs = Cue::all().map(sign).collect::<Vec<_>>();
        let chances = signs[..Cue::BUILT_IN.len()].iter().map(|sign| sign.here.chances).max().unwrap_or(0);
        (chances, signs.into_iter().filter(stands_out).collect())
    }

    /// The receptions between two moments of the history: a power of two that grows with the journal.
    fn stride(&self) -> u64 {
        (self.count / MAX_MOMENTS as u64 + 1).next_power_of_two()
    }

    /// The moments in the history, each of which is just before a reception.
    pub fn moments(&self) -> usize {
        self.count.div_ceil(self.stride()) as usize
    }

    /// Whether the next reception starts a moment.
    pub fn is_moment(&self) -> bool {
        self.count.is_multiple_of(self.stride())
    }

    /// A thing's score at a moment, if it had been received by then.
    pub fn score_at(&self, name: &str, moment: usize) -> Option<u16> {
        let past = &self.get(name)?.past;
        past.get((moment + past.len()).checked_sub(self.moments())?).map(|score| score.0)
    }

    /// Keeps the history in step with the reception just added, given each thing's score before it if it began a moment.
    pub fn remember(&mut self, scores: BTreeMap<String, u16>) {
        let is_thinned = self.count >= MAX_MOMENTS as u64 && self.count.is_power_of_two();
        for (name, record) in &mut self.records {
            record.past.extend(scores.get(name).copied().map(Score));
            if is_thinned {
                let first = record.past.len() % 2;
                record.past = record.past.iter().skip(first).step_by(2).copied().collect();
            }
        }
    }

    /// Checks a journal that has been read, and works out what was not stored.
    pub fn restore(&mut self, kind: &str) -> Result<(), DataError> {
        if self.records.len() > MAX_RECORDS {
            return Err(DataError::invalid(
                format!("the journal of {kind}s"),
                format!("over the limit of {MAX_RECORDS}"),
            ));
        }
        for (name, record) in &self.records {
            let checked = document::check_name(name).and_then(|()| self.check(record));
            checked.map_err(|problem| {
                DataError::invalid(document::place(&format!("the record of {kind}"), name), problem)
            })?;
        }
        self.records.values_mut().for_each(Record::recount);
        self.weigh();
        Ok(())
    }

    fn check(&self, record: &Record) -> Result<(), String> {
        check_list("traits", record.traits.iter().map(String::as_str).collect())?;
        if record.recent.len() > RECENT || record.past.len() > self.moments() {
            Err(format!("it may have at most {RECENT} receptions, and {} past scores", self.moments()))
        } else if record.retreats > record.verdicts {
            Err("it has more retreats than verdicts".into())
        } else if record.past.iter().any(|score| score.0 > super::tally::FULL) {
            Err(format!("a past score is over {}", super::tally::FULL))
        } else if record.recent.iter().any(|entry| entry.0 > self.count) {
            Err(format!("it has a reception numbered past {}", self.count))
        } else {
            Ok(())
        }
    }
}
