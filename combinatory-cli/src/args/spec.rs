//! The flags that say what generated levels must be like, and what becomes of a request that fails.

use std::ops::RangeInclusive;

use combinatory_core::{Op, OpBag, Rules, Value};
use combinatory_search::{Error, LevelSpec};
use serde_json::json;

use crate::args::budget::Spent;
use crate::args::flag;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Levels")]
pub struct SpecArgs {
    /// The band that the score must fall in
    #[arg(long, value_name = "BAND", value_parser = ["easy", "medium", "hard", "expert"], ignore_case = true)]
    difficulty: Option<String>,

    /// The side of the board, from 3 to 13 [default: to suit the difficulty]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The share of holes among the cells within reach, such as 0.3 or 30%
    #[arg(long, value_name = "SHARE", value_parser = percent, default_value = "25%", allow_hyphen_values = true)]
    holes: u32,

    /// The numbers on the tiles, such as 1..12 or -9..9 [default: to suit the difficulty, up to 9]
    #[arg(long, value_name = "LOW..HIGH", value_parser = range, allow_hyphen_values = true)]
    tiles: Option<RangeInclusive<i32>>,

    /// The bag of operations, as symbols or names: '++-*/' [default: to suit the difficulty]
    #[arg(long, allow_hyphen_values = true)]
    ops: Option<String>,

    /// Whether a route may come back to its start
    #[arg(long, value_name = "RULE", value_parser = ["reusable", "consumed"], ignore_case = true, default_value = "consumed")]
    start_tile: String,

    /// When a route may stop
    #[arg(long, value_name = "RULE", value_parser = ["any-move", "all-ops"], ignore_case = true, default_value = "all-ops")]
    finish: String,

    /// A move that gives a fraction is illegal
    #[arg(long)]
    whole: bool,

    /// A move that gives less than this is illegal
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    floor: Option<Value>,

    /// A move that gives more than this is illegal
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    ceiling: Option<Value>,

    /// Only one route may win
    #[arg(long)]
    unique: bool,

    /// The solution stands on a whole number after every move; --whole holds every route to that
    #[arg(long)]
    whole_steps: bool,

    /// The target may be a fraction
    #[arg(long)]
    fractional_target: bool,

    /// No solution has fewer moves than this
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_moves: usize,
}

impl SpecArgs {
    pub fn spec(&self) -> anyhow::Result<LevelSpec> {
        let mut rules = Rules::new(self.start_tile.parse()?, self.finish.parse()?).with_whole(self.whole);
        (rules.floor, rules.ceiling) = (self.floor, self.ceiling);
        let mut spec = LevelSpec::new()
            .hole_percent(self.holes)
            .rules(rules)
            .unique(self.unique)
            .whole_steps(self.whole_steps)
            .fractional_target(self.fractional_target)
            .min_moves(self.min_moves);
        if let Some(band) = &self.difficulty {
            spec = spec.band(band.parse()?);
        }
        if let Some(size) = self.size {
            spec = spec.size(size);
        }
        if let Some(tiles) = &self.tiles {
            spec = spec.tiles(tiles.clone());
        }
        if let Some(text) = &self.ops {
            let bag = Op::parse_list(text).and_then(OpBag::new);
            spec = spec.bag(bag.map_err(|error| flag::explain("--ops", text, error))?);
        }
        Ok(spec)
    }
}

/// Reports why the generator made nothing: a definite no, a budget that ran out, or else bad input.
pub fn failure(error: Error, json: bool) -> anyhow::Result<Status> {
    match error {
        Error::Unmet { .. } | Error::CannotDesign { .. } => {
            output::note(&error);
            if json {
                output::print_json(&json!({"finished": true, "error": error.to_string()}))?;
            }
            Ok(Status::No)
        }
        Error::Stopped(stop) => Spent { stop, task: "generating, so nothing was written".to_owned(), json }.report(),
        error => Err(error.into()),
    }
}

fn percent(text: &str) -> Result<u32, &'static str> {
    let (number, scale) = text.strip_suffix('%').map_or((text, 100.0), |number| (number, 1.0));
    let percent = number.trim().parse::<f64>().ok().map(|number| number * scale);
    let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
    percent.map(|percent| percent.round() as u32).ok_or("expected a share such as 0.3 or 30%")
}

pub fn range(text: &str) -> Result<RangeInclusive<i32>, &'static str> {
    let read = |(low, high): (&str, &str)| Some(low.trim().parse().ok()?..=high.trim().parse().ok()?);
    let mut splits = ["..=", "..", ",", "-"].into_iter().filter_map(|between| text.split_once(between));
    splits.find_map(read).ok_or("expected two whole numbers, such as 1..12 or -9..9")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_and_ranges_read_as_people_write_them() {
        assert_eq!(["0.29", "29%", ".29", "29 %"].map(percent), [Ok(29); 4]);
        assert!(["29", "-1%", "nan", ""].iter().all(|text| percent(text).is_err()));
        assert!(["1..12", "1..=12", "1,12", "1-12"].iter().all(|text| range(text) == Ok(1..=12)));
        assert_eq!(range("-9..-1"), Ok(-9..=-1));
        assert!(["7", "1.5..2", "1.."].iter().all(|text| range(text).is_err()));
    }
}
