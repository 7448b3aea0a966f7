//! `grade`

use combinatory_core::{Band, Value};
use combinatory_search::{self as search, Accuracy, Factor};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Error, LevelSource, Options, Request, Stop, words};

/// Measures how hard a level is, and explains the score.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "GradeParams")]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: LevelSource,
    /// Give each measure in English too.
    #[serde(default)]
    pub explain: bool,
}

/// A grade. Its band and score are null if the level is impossible, or a budget ran out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Graded {
    /// The band that the score falls in.
    pub band: Option<Band>,
    /// Whether every measure was taken.
    pub finished: bool,
    /// What the score is made of.
    pub measures: Vec<Measure>,
    /// How hard people are expected to find it, from 0 to 100. It is null for a level that is too large to reason out.
    pub rating: Option<u32>,
    /// What the reasoner found, where there is a rating.
    pub reasoning: Option<Reasoning>,
    /// From 0 to 100.
    pub score: Option<u32>,
    /// Whether any route wins.
    pub solvable: Option<bool>,
    /// The value that was aimed at: the level's target, or else its largest value.
    pub target: Option<Value>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// What it takes to reason a level out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reasoning {
    /// The band that the rating falls in.
    pub band: Band,
    /// The positions that no deduction rules out.
    pub effort: u32,
    /// The end to work from: `start` or `target`.
    pub end: String,
    /// The deduction that the level turns on.
    pub key: Option<String>,
}

impl Reasoning {
    fn of(found: &search::Reasoning) -> Option<Self> {
        let (end, key) = (found.end().to_string(), found.key().map(|key| key.to_string()));
        Some(Self { band: found.band()?, effort: found.effort(), end, key })
    }
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Measure {
    /// How far the value can be trusted.
    pub accuracy: String,
    /// What was measured.
    pub factor: String,
    /// The most that it can add to the score.
    pub max_points: u32,
    /// What it adds.
    pub points: u32,
    /// The measure in English, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What was found.
    #[serde(serialize_with = "whole_if_it_is")]
    pub value: f64,
}

impl Grade {
    /// Asks for a level's grade.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into(), explain: false }
    }
}

impl Request for Grade {
    const METHOD: &'static str = "grade";
    type Answer = Graded;

    fn answer(self, options: &Options) -> Result<Graded, Error> {
        let level = self.level.read()?;
        let grade = search::grade(&level, options)?;
        let aimed = grade.difficulty().and(grade.target()).map(|target| level.with_target(target));
        let reasoned = aimed.as_ref().map(search::reason).transpose()?.flatten();
        let measure = |measure: &search::Measure| Measure {
            accuracy: measure.accuracy.to_string(),
            factor: measure.factor.to_string(),
            max_points: measure.factor.max_points(),
            points: measure.points,
            reason: self.explain.then(|| describe(measure)),
            value: measure.value,
        };
        Ok(Graded {
            band: grade.difficulty().map(|difficulty| difficulty.band),
            finished: grade.stopped().is_none(),
            measures: grade.measures().iter().map(measure).collect(),
            rating: reasoned.as_ref().and_then(search::Reasoning::rating),
            reasoning: reasoned.as_ref().and_then(Reasoning::of),
            score: grade.difficulty().and_then(|difficulty| difficulty.score),
            solvable: grade.is_solvable(),
            target: grade.target(),
            stopped: grade.stopped(),
        })
    }
}

/// A count is written as `3`, which every reader takes for a whole number, and not as `3.0`.
fn whole_if_it_is<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 { serializer.serialize_u64(*value as u64) } else { serializer.serialize_f64(*value) }
}

fn describe(&search::Measure { factor, value, accuracy, .. }: &search::Measure) -> String {
    let plural = if value == 1.0 { "" } else { "s" };
    let bound = if accuracy == Accuracy::AtLeast { "at least " } else { "" };
    let text = match factor {
        Factor::Shortest => format!("the shortest solution has {value} move{plural}"),
        Factor::Solutions => format!("it has {bound}{value} solution{plural}"),
        Factor::RandomPlayer => format!("a random player wins {}", odds(value, accuracy)),
        Factor::GreedyPlayer => format!("a greedy player wins {}", odds(value, accuracy)),
        Factor::LookaheadPlayer => format!("a player who looks two moves ahead wins {}", odds(value, accuracy)),
        Factor::Arithmetic => format!("the lightest arithmetic weighs {value}"),
        other => format!("{other} is {bound}{value}"),
    };
    if accuracy == Accuracy::Estimate { text + " (estimate)" } else { text }
}

fn odds(share: f64, accuracy: Accuracy) -> String {
    match share {
        0.0 if accuracy == Accuracy::Estimate => "none of the sample games".to_owned(),
        ..1e-12 => "under 1 game in a trillion".to_owned(),
        ..0.1 => format!("1 game in {}", words::grouped(share.recip().round() as u64)),
        _ => format!("{:.0}% of games", share * 100.0),
    }
}
