//! The levels that are built in, so that a new user has something to run.

use combinatory_core::{Level, Op, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Error, Options, Request, words};

/// A built-in level.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    name: &'static str,
    about: &'static str,
    json: &'static str,
}

macro_rules! example {
    ($name:literal, $about:literal) => {
        Example { name: $name, about: $about, json: include_str!(concat!("../../levels/", $name, ".json")) }
    };
}

/// Every built-in level.
pub const EXAMPLES: &[Example] = &[
    example!("first", "two moves, to learn the game"),
    example!("corners", "each of + - * / once"),
    example!("fractions", "a whole target, reached through a fraction"),
    example!("ring", "two ways round, and many orders"),
    example!("bits", "the bitwise operations"),
    example!("garden", "a full-sized puzzle with one solution"),
    example!("reference", "the benchmark: over eight million values"),
];

impl Example {
    /// What the name of a built-in level follows, wherever a level can be given.
    pub const PREFIX: &'static str = "example:";

    /// The example of this name.
    ///
    /// # Errors
    /// If there is none. The error lists those that there are.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let name = words::excerpt(name);
            let names = Vec::from_iter(EXAMPLES.iter().map(|example| example.name));
            let cause = format!("there is no example called {name:?}; the examples are {}", names.join(", "));
            Error::new(Code::NotFound, cause)
        })
    }

    /// What it shows, in a few words.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The level.
    pub fn level(&self) -> Level {
        Level::from_json(self.json).expect("the tests read every example")
    }
}

/// Lists the built-in levels.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ExamplesParams")]
#[non_exhaustive]
pub struct Examples {}

/// A built-in level, in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExampleEntry {
    /// What to give as `level` in any request.
    pub level: String,
    /// The board's height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// The bag.
    pub ops: Vec<Op>,
    /// The target.
    pub target: Option<Value>,
    /// What it shows.
    pub about: &'static str,
}

impl Request for Examples {
    const METHOD: &'static str = "examples";
    type Answer = Vec<ExampleEntry>;

    fn answer(self, _: &Options) -> Result<Vec<ExampleEntry>, Error> {
        let entry = |example: &Example| {
            let level = example.level();
            ExampleEntry {
                level: format!("{}{}", Example::PREFIX, example.name),
                rows: level.board().rows(),
                cols: level.board().cols(),
                ops: level.ops().to_vec(),
                target: level.target(),
                about: example.about,
            }
        };
        Ok(EXAMPLES.iter().map(entry).collect())
    }
}
