//! `values`

use combinatory_core::Value;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Number;
use crate::{Code, Error, LevelSource, Options, Request, Stop};

/// Finds every value that a board can reach.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ValuesParams")]
#[non_exhaustive]
pub struct Values {
    /// The level. Its target does not matter.
    pub level: LevelSource,
    /// Which search to run.
    #[serde(default)]
    pub mode: Mode,
    /// Keep only whole numbers.
    #[serde(default)]
    pub integers: bool,
    /// Keep only this value and larger ones.
    pub min: Option<Value>,
    /// Keep only this value and smaller ones.
    pub max: Option<Value>,
    /// List up to this many of those kept, ascending.
    pub list: Option<usize>,
    /// Leave this many out at the start of the list.
    #[serde(default)]
    pub skip: usize,
}

/// The two searches for values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Every reachable value, exactly.
    #[default]
    Complete,
    /// What the original Kotlin search finds, in doubles.
    Classic,
}

/// The values that were kept.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Summary {
    /// How many there are.
    pub count: u64,
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The largest.
    pub max: Option<Number>,
    /// The smallest.
    pub min: Option<Number>,
    /// Whether another run finds the same. Only the classic search on several threads may not.
    pub repeatable: bool,
    /// Those that were asked for with `list`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<Number>>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

impl Values {
    /// The most values in one list, which then takes some 15 MB of JSON.
    pub const MAX_LISTED: usize = 1_000_000;

    /// Asks for the count and the ends of all values.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into(), mode: Mode::Complete, integers: false, min: None, max: None, list: None, skip: 0 }
    }
}

impl Request for Values {
    const METHOD: &'static str = "values";
    type Answer = Summary;

    /// The classic search runs on one thread, whatever the options say, so that its answer repeats.
    fn answer(self, options: &Options) -> Result<Summary, Error> {
        let (list, skip) = (self.list, self.skip);
        if list > Some(Self::MAX_LISTED) {
            let cause = format!("a list is limited to {} values; ask for the rest with skip", Self::MAX_LISTED);
            return Err(Error::new(Code::TooLarge, cause).in_field("list"));
        }
        let options = if self.mode == Mode::Classic { options.clone().threads(1) } else { options.clone() };
        let found = self.select(&options)?;
        let values = list.map(|most| found.ascending().skip(skip).take(most).collect());
        Ok(Summary { values, ..found.summary() })
    }
}
