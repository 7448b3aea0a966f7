//! Weighing rules against the samples, one gene at a time.

use super::Features;
use super::bits::{BIT, halved, log_chance};
use super::column::{Levels, each};
use super::samples::{Count, LINGERING, MEASURES, Outcomes, SampleSet, TURNING_AWAY};
use crate::dice::Dice;
use crate::taste::Reception;

/// The good and bad outcomes that are imagined where a rule is met, and where it is broken. They stand for a player who
/// mostly acts on their taste, so a slight difference, such as the lie of the land makes, is poor evidence.
const IMAGINED_MET: (u32, u32) = (3, 0);
const IMAGINED_BROKEN: (u32, u32) = (0, 2);
/// In drawing a rule, evidence counts for this many percent. Plain Thompson sampling is slow to follow up a hunch.
const BOLDNESS: i32 = 130;
/// Lingering is the commonest way to show a taste, so most hunches are tried out by it.
const COST_OF_OTHER_MEASURE: i32 = 2 * BIT;
/// What a crowd's opinions lose with each refusal. The firmest are gone after about forty.
const DOUBT: i32 = BIT / 3;
/// The latest samples, which are compared with the rest to see whether the player has changed their mind.
const RECENT: usize = 24;
/// The evidence that it takes. It is looked for after every sample, so chance alone must almost never give as much.
const CHANGE_OF_MIND: i32 = 13 * BIT;

/// How much better it explains the outcomes that some samples are liked and the rest are not, than that all are alike.
fn evidence(met: Count, all: Count) -> i32 {
    let broken = all - met;
    let apart = log_chance(met.good, met.bad, IMAGINED_MET) + log_chance(broken.good, broken.bad, IMAGINED_BROKEN);
    let evidence = apart - log_chance(all.good, all.bad, (0, 0));
    if met.is_worse_than(broken) { evidence.min(0) } else { evidence }
}

/// One thing that a rule might say, with its evidence and its prior cost in bits.
#[derive(Clone, Copy)]
pub(super) struct Guess<T> {
    pub choice: T,
    pub evidence: i32,
    pub cost: i32,
}

/// Each guess's weight, in proportion to its probability, if evidence counts for `boldness` percent.
pub(super) fn weights<T>(guesses: &[Guess<T>], boldness: i32) -> Vec<u64> {
    let score = |guess: &Guess<T>| guess.evidence / 100 * boldness - guess.cost;
    let best = guesses.iter().map(score).max().unwrap_or(0);
    guesses.iter().map(|guess| halved(best - score(guess))).collect()
}

fn draw<T: Copy>(guesses: &[Guess<T>], dice: &mut Dice) -> Option<T> {
    dice.weighted(weights(guesses, BOLDNESS).into_iter()).map(|index| guesses[index].choice)
}

fn likeliest<T: Copy>(guesses: &[Guess<T>]) -> Option<T> {
    guesses.iter().max_by_key(|guess| guess.evidence - guess.cost).map(|guess| guess.choice)
}

impl Features {
    /// The samples that meet the rule, leaving one column out of it if asked.
    pub(super) fn meeting_rule(&self, except: Option<usize>) -> SampleSet {
        let mut samples = self.all_samples();
        for (index, column) in self.columns.iter().enumerate() {
            if column.excluded != 0 && Some(index) != except {
                samples = samples - column.samples_at(column.excluded);
            }
        }
        samples
    }

    /// The samples that meet the rest of the rule: those that meet it in this gene too, and those that do not.
    pub(super) fn sides(&self, index: usize) -> (SampleSet, SampleSet) {
        let column = &self.columns[index];
        let candidates = self.meeting_rule(Some(index));
        let excluded = column.samples_at(column.excluded);
        (candidates - excluded, candidates & excluded)
    }

    /// What the rule might exclude of one gene, given the rest of the rule.
    pub(super) fn guess_levels(&self, index: usize) -> Vec<Guess<Levels>> {
        let (column, outcomes) = (&self.columns[index], &self.outcomes[self.measure]);
        let all = outcomes.count(self.all_samples());
        let candidates = self.meeting_rule(Some(index));
        let met_by_rest = outcomes.count(candidates);
        let by_level: Vec<Count> = column.levels.iter().map(|&samples| outcomes.count(samples & candidates)).collect();
        let is_rest_empty = self.columns.iter().enumerate().all(|(other, rest)| other == index || rest.excluded == 0);
        let doubt = self.doubt_of_crowd();
        let guess = |excluded: Levels| {
            let met = each(excluded).fold(met_by_rest, |met, level| met - by_level[level]);
            let evidence =
                if (excluded == 0 && is_rest_empty) || !outcomes.is_mixed() { 0 } else { evidence(met, all) };
            Guess { choice: excluded, evidence, cost: column.cost(excluded, doubt) }
        };
        column.options(column.excluded).into_iter().map(guess).collect()
    }

    /// A crowd's opinions lose a little each time that the player turns away from anything.
    pub(super) fn doubt_of_crowd(&self) -> i32 {
        self.outcomes[TURNING_AWAY].bad.len() as i32 * DOUBT
    }

    /// The evidence for the whole rule, by one measure.
    pub(super) fn evidence_of_rule(&self, measure: usize) -> i32 {
        let every = self.all_samples();
        let met = self.meeting_rule(None);
        if met == every { 0 } else { evidence(self.outcomes[measure].count(met), self.outcomes[measure].count(every)) }
    }

    /// Which measure the rule might show in. There are none if the player receives everything alike.
    fn guess_measures(&self) -> Vec<Guess<usize>> {
        let cost = |measure| if measure == LINGERING { 0 } else { COST_OF_OTHER_MEASURE };
        let guess = |choice| Guess { choice, evidence: self.evidence_of_rule(choice), cost: cost(choice) };
        (0..MEASURES.len()).filter(|&measure| self.outcomes[measure].is_mixed()).map(guess).collect()
    }

    /// Draws part of the rule afresh, each part by its probability given the others. This is Gibbs sampling.
    pub(super) fn redraw_rule(&mut self, columns: impl Iterator<Item = usize>, dice: &mut Dice) {
        self.measure = draw(&self.guess_measures(), dice).unwrap_or(LINGERING);
        for index in columns {
            self.columns[index].excluded = draw(&self.guess_levels(index), dice).unwrap_or(0);
        }
    }

    /// The same features, with the likeliest rule that is a few steps from the one that was drawn.
    pub(super) fn with_likeliest_rule(&self) -> Self {
        let mut features = self.clone();
        for _ in 0..2 {
            features.measure = likeliest(&features.guess_measures()).unwrap_or(LINGERING);
            for index in 0..features.columns.len() {
                features.columns[index].excluded = likeliest(&features.guess_levels(index)).unwrap_or(0);
            }
        }
        features
    }

    /// Forgets all but the latest samples, if what meets the rule has clearly stopped being liked.
    pub(super) fn notice_change_of_mind(&mut self) {
        let outcomes = &self.outcomes[self.measure];
        let met = self.meeting_rule(None);
        let kept = SampleSet::latest(RECENT);
        let (earlier, all) = (outcomes.count(met - kept), outcomes.count(met));
        if earlier.all() == 0 || evidence(earlier, all) < CHANGE_OF_MIND {
            return;
        }
        self.receptions.drain(..self.receptions.len() - RECENT);
        self.outcomes = outcomes_of(&self.receptions);
        for column in &mut self.columns {
            column.crowd.clear();
            for samples in &mut column.levels {
                *samples = *samples & kept;
            }
        }
    }
}

/// How some receptions went by each measure.
pub(super) fn outcomes_of(receptions: &[Reception]) -> [Outcomes; MEASURES.len()] {
    MEASURES.map(|measure| {
        let mut outcomes = Outcomes::default();
        for &reception in receptions {
            outcomes.push(measure, reception);
        }
        outcomes
    })
}
