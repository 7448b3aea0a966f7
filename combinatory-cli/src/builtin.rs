//! The levels that are built in, so that a new user has something to run.

use anyhow::Context;
use combinatory_core::Level;

/// What LEVEL begins with when it names a built-in level.
pub const PREFIX: &str = "example:";

pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    json: &'static str,
}

macro_rules! example {
    ($name:literal, $about:literal) => {
        Example { name: $name, about: $about, json: include_str!(concat!("../levels/", $name, ".json")) }
    };
}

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
    pub fn find(name: &str) -> anyhow::Result<&'static Self> {
        EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name)).with_context(|| {
            let names: Vec<_> = EXAMPLES.iter().map(|example| example.name).collect();
            format!("there is no example called {name:?}; the examples are {}", names.join(", "))
        })
    }

    pub fn level(&self) -> Level {
        Level::from_json(self.json).expect("the tests read every example")
    }
}
