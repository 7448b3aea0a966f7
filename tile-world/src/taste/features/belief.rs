//! The parts of the rule that are sure enough to tell a player.

use serde::Serialize;

use super::bits::BIT;
use super::column::each;
use super::rule::weights;
use super::samples::{MAX_SAMPLES, MEASURES, SampleSet};
use super::{Features, KIND, Scale};
use crate::taste::{Feeling, Sign};

/// The least probability, in thousandths, at which a feature is spoken of.
const SURE: u32 = 950;
/// The probability up to which it is still put to the test, so that a few odd choices do not take it under that again.
const PROVEN: u32 = 995;
/// Testing also ends when this many samples break it. A mild dislike is never proven, and must not become common.
const MOST_TESTS: u32 = 32;
/// The evidence that the whole rule needs, beyond its prior cost. Some rule of the many fits any samples fairly well.
const MARGIN: i32 = 5 * BIT;
/// The standard deviations, in tenths, by which a feature must stand out among things of the same kind.
const CONTRAST_IN_KIND: i64 = 35;
/// The same among things that were met at about the same time, which is within this many samples.
const CONTRAST_IN_PERIOD: i64 = 25;
const PERIOD: usize = 32;
/// The least difference, in percent, that it must make in both. The lie of the land alone makes small ones.
const LEAST_EFFECT: i64 = 30;

/// A feature that the player likes or avoids, whatever theme or kind has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FeatureBelief {
    /// The gene: a key of a style, the floor's `colour` or `shade`, or one of a catalogue's genes.
    pub gene: String,
    /// [`Feeling::Likes`] or [`Feeling::Avoids`].
    pub feeling: Feeling,
    /// What is liked or avoided. For a number it is `low`, `middle` or `high`. Otherwise it is one or more of the gene's
    /// options, such as `rooms` or `orange`.
    pub values: Vec<String>,
    /// The same in English, such as `square rooms`.
    pub text: String,
    /// The model's probability that the player cares about the gene, up to 0.99.
    pub confidence: f64,
    /// What the player did about such things and about others. A belief that is only a crowd's has none.
    pub sign: Option<Sign>,
    /// The evidence in words.
    pub evidence: String,
}

/// What a gene's values are called.
pub(in crate::taste) enum Names {
    /// The phrases for a low and a high value.
    Number([String; 2]),
    /// The key and the phrase of each option.
    Choice(Vec<(&'static str, String)>),
}

impl Features {
    /// What is sure about some genes, surest first. `word` gives the evidence of a sign.
    pub fn beliefs<'a>(
        &self,
        genes: impl Iterator<Item = (Scale<'a>, Names)>,
        word: impl Fn(Sign) -> String,
    ) -> Vec<FeatureBelief> {
        let likeliest = self.with_likeliest_rule();
        let mut beliefs = Vec::new();
        for (scale, names) in genes {
            if let Some(index) = self.index_of(&scale)
                && likeliest.confidence(index) >= SURE
            {
                let is_shown = likeliest.is_shown(index);
                if is_shown || likeliest.columns[index].is_crowds_opinion() {
                    beliefs.push(likeliest.belief(index, is_shown, &names, &word));
                }
            }
        }
        beliefs.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        beliefs
    }

    /// The probability that the player cares about a gene, given the rest of the rule, in thousandths.
    pub(super) fn confidence(&self, index: usize) -> u32 {
        if self.columns[index].excluded == 0 {
            return 0;
        }
        // The first guess is that nothing is excluded.
        let weights = weights(&self.guess_levels(index), 100);
        (1000 - 1000 * weights[0] / weights.iter().sum::<u64>()) as u32
    }

    /// Whether the rule as a whole explains the player's choices.
    pub(super) fn is_well_founded(&self) -> bool {
        let cost: i32 = self.columns.iter().map(|column| column.cost(column.excluded, self.doubt_of_crowd())).sum();
        self.evidence_of_rule(self.measure) - cost >= MARGIN
    }

    pub(super) fn stands_out_in_kinds(&self, index: usize, contrast: i64) -> bool {
        self.stands_out(index, self.columns[KIND].levels.iter().copied(), contrast)
    }

    /// Whether what the rule says of a gene is worth breaking on purpose.
    pub(super) fn needs_test(&self, index: usize) -> bool {
        let (_, broken) = self.sides(index);
        if self.columns[index].is_crowds_opinion() || broken.len() >= MOST_TESTS {
            return false;
        }
        !self.is_shown(index) || self.confidence(index) < PROVEN
    }

    /// Whether the player's own choices show what the rule says of a gene.
    fn is_shown(&self, index: usize) -> bool {
        let period = |age| SampleSet::latest(age + PERIOD) - SampleSet::latest(age);
        self.is_well_founded()
            && self.stands_out_in_kinds(index, CONTRAST_IN_KIND)
            && self.stands_out(index, (0..MAX_SAMPLES).step_by(PERIOD).map(period), CONTRAST_IN_PERIOD)
    }

    /// Whether the gene makes a difference within groups of samples, by the Cochran–Mantel–Haenszel test. Without it, a
    /// player would be told of a feature that their favourite kinds happen to share, or that was common in a keen hour.
    fn stands_out(&self, index: usize, groups: impl Iterator<Item = SampleSet>, contrast: i64) -> bool {
        const UNIT: i64 = 1 << 16;
        let outcomes = &self.outcomes[self.measure];
        let (met, broken) = self.sides(index);
        let mut surplus = 0;
        let mut greatest_surplus = 0;
        let mut variance = 0;
        for group in groups {
            let (met, broken) = (outcomes.count(met & group), outcomes.count(broken & group));
            let both = met + broken;
            let (all, pairs) = (i64::from(both.all()), i64::from(met.all() * broken.all()));
            if pairs > 0 {
                surplus += UNIT * (i64::from(met.good * broken.bad) - i64::from(met.bad * broken.good)) / all;
                greatest_surplus += UNIT * pairs / all;
                variance += UNIT * pairs * i64::from(both.good * both.bad) / (all * all * (all - 1));
            }
        }
        let is_significant = 100 * surplus * surplus > contrast * contrast * variance * UNIT;
        is_significant && 100 * surplus > LEAST_EFFECT * greatest_surplus
    }

    fn belief(&self, index: usize, is_shown: bool, names: &Names, word: impl Fn(Sign) -> String) -> FeatureBelief {
        let column = &self.columns[index];
        let cue = MEASURES[self.measure].cue;
        let allowed = column.every_level() - column.excluded;
        let (is_liked, named) = match names {
            Names::Choice(options) => {
                let is_liked = allowed.count_ones() <= column.excluded.count_ones();
                let levels = each(if is_liked { allowed } else { column.excluded });
                (is_liked, levels.map(|level| (options[level].0, options[level].1.clone())).collect())
            }
            Names::Number([low, high]) => {
                // One who shows a taste by keeping away is told what they keep away from.
                let is_liked = cue.is_for() || !is_shown;
                let has_lowest = allowed & 1 == 1;
                let has_highest = allowed >> (column.levels.len() - 1) == 1;
                match (has_lowest, has_highest) {
                    (false, false) => (true, vec![("middle", format!("something between {low} and {high}"))]),
                    (true, true) => (false, vec![("middle", format!("anything between {low} and {high}"))]),
                    _ if has_lowest == is_liked => (is_liked, vec![("low", low.clone())]),
                    _ => (is_liked, vec![("high", high.clone())]),
                }
            }
        };
        let (met, broken) = self.sides(index);
        let rate = |samples| self.outcomes[self.measure].count(samples).rate(cue);
        let (here, elsewhere) = if is_liked { (met, broken) } else { (broken, met) };
        let sign = is_shown.then(|| Sign { cue, here: rate(here), elsewhere: rate(elsewhere) });
        let (values, phrases): (Vec<_>, Vec<_>) = named.into_iter().map(|(key, text)| (key.to_owned(), text)).unzip();
        FeatureBelief {
            gene: column.name.clone(),
            feeling: if is_liked { Feeling::Likes } else { Feeling::Avoids },
            values,
            text: phrases.join(" and "),
            confidence: f64::from(self.confidence(index).min(990)) / 1000.0,
            sign,
            evidence: sign.map_or_else(|| "to judge by earlier players".to_owned(), word),
        }
    }
}

impl FeatureBelief {
    /// Such as `Likes square rooms: lingered in 9 of 11, against 4 of 30 others (99% sure).`
    pub(in crate::taste) fn sentence(&self) -> String {
        let Self { feeling, text, evidence, .. } = self;
        if self.sign.is_none() {
            return format!("Probably {feeling} {text}, {evidence}.");
        }
        let verb = if *feeling == Feeling::Likes { "Likes" } else { "Avoids" };
        format!("{verb} {text}: {evidence} ({:.0}% sure).", self.confidence * 100.0)
    }
}
