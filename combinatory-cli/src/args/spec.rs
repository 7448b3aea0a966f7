//! The flags that say what generated levels must be like, and what becomes of a request that fails.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use combinatory_api::levels::Generate;
use combinatory_core::{Finish, Op, OpBag, Rules, StartTile};
use combinatory_search::{Error, LevelSpec};
use serde_json::json;

use crate::args::budget::Spent;
use crate::args::flag;
use crate::args::rules::RuleArgs;
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

/// Far more than the largest sketch takes.
const SKETCH_BYTES: usize = 1 << 16;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Level")]
#[command(mut_arg("start_tile", |rule| rule.help("Whether a route may come back to its start [default: consumed]")))]
#[command(mut_arg("finish", |rule| rule.help("When a route may stop [default: all-ops]")))]
#[command(mut_arg("whole", |rule| rule.help("A move that gives a fraction is illegal, unless this is false")))]
pub struct SpecArgs {
    /// The band that the rating must fall in
    #[arg(long, value_name = "BAND", value_parser = ["easy", "medium", "hard", "expert"], ignore_case = true)]
    difficulty: Option<String>,

    /// The rating, from 0 to 100; the level's is within 3 of it
    #[arg(long, value_name = "N")]
    rating: Option<u32>,

    /// The moves in the shortest win, such as 5 or 3..5. Over 8, the level is a random route with no rating
    #[arg(long, value_name = "N", value_parser = moves)]
    moves: Option<[usize; 2]>,

    /// No win has fewer moves than this
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,

    /// The whole bag, as symbols or names: '++-*/' [default: drawn to suit the difficulty]
    #[arg(long, visible_alias = "bag", allow_hyphen_values = true)]
    ops: Option<String>,

    /// The kinds of operation to draw the bag from [default: '+-*/']
    #[arg(long, value_name = "OPS", allow_hyphen_values = true, conflicts_with = "ops")]
    kinds: Option<String>,

    /// Operations that the bag must have
    #[arg(long, value_name = "OPS", allow_hyphen_values = true)]
    needs: Option<String>,

    /// The numbers on the tiles, such as 1..12 or -9..9 [default: up to 9]
    #[arg(long, value_name = "LOW..HIGH", value_parser = range, allow_hyphen_values = true)]
    tiles: Option<RangeInclusive<i32>>,

    /// The only numbers that a tile may have, such as 2,5,10
    #[arg(long, value_name = "N,N", value_delimiter = ',', allow_hyphen_values = true, conflicts_with = "tiles")]
    tile_set: Option<Vec<i32>>,

    /// Keep wins within the times tables up to N: with 10, up to 10 × 10 and 100 ÷ 10
    #[arg(long, value_name = "N")]
    max_factor: Option<u32>,

    /// The shapes to choose among: block, cross, diamond, ring, corridor, mirror, pinwheel
    #[arg(long, value_name = "SHAPE", value_delimiter = ',')]
    shape: Vec<String>,

    /// A file with a board to fill: ? to fill, a number to keep, . for a hole, and the start in brackets
    #[arg(long, value_name = "FILE")]
    sketch: Option<PathBuf>,

    /// Use a square board of this side, from 3 to 13, with random holes
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// Use a square board with about this share of holes within reach, such as 0.3 or 30% [with --size: 25%]
    #[arg(long, value_name = "SHARE", value_parser = percent, allow_hyphen_values = true)]
    holes: Option<u32>,

    /// The value to finish on
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    target: Option<String>,

    /// The deduction to turn on: factors, size, parity, sign, shape, rules, meeting, multiples, primes, opening or
    /// digits
    #[arg(long, value_name = "DEDUCTION")]
    insight: Option<String>,

    /// Only one route may win
    #[arg(long)]
    unique: bool,

    /// The solution stands on a whole number after every move, even with --whole=false
    #[arg(long)]
    whole_steps: bool,

    /// The target may be a fraction, which lifts the rule --whole
    #[arg(long)]
    fractional_target: bool,

    #[command(flatten)]
    rules: RuleArgs,
}

impl SpecArgs {
    pub fn spec(&self) -> anyhow::Result<LevelSpec> {
        let usual_rules = Rules::new(StartTile::Consumed, Finish::AllOps).with_whole(!self.fractional_target);
        let mut request = Generate::default();
        request.band = self.difficulty.as_deref().map(str::parse).transpose()?;
        request.rating = self.rating;
        request.moves = self.moves;
        request.min_moves = self.min_moves;
        request.ops = bag("--ops", self.ops.as_deref())?;
        request.kinds = bag("--kinds", self.kinds.as_deref())?;
        request.needs = bag("--needs", self.needs.as_deref())?;
        request.tiles = self.tiles.as_ref().map(|tiles| [*tiles.start(), *tiles.end()]);
        request.tile_set = self.tile_set.clone();
        request.max_factor = self.max_factor;
        request.shapes = self.shape.clone();
        request.sketch = self.sketch.as_deref().map(|path| files::read_text(path, SKETCH_BYTES)).transpose()?;
        request.size = self.size;
        request.hole_percent = self.holes;
        request.target = self.target.as_deref().map(|text| flag::parse("--target", text)).transpose()?;
        request.insight = self.insight.clone();
        request.unique = self.unique;
        request.whole_steps = self.whole_steps;
        request.fractional_target = self.fractional_target;
        request.rules = Some(self.rules.over(usual_rules)?);
        Ok(request.spec()?)
    }
}

fn bag(name: &str, text: Option<&str>) -> anyhow::Result<Option<OpBag>> {
    let Some(text) = text else { return Ok(None) };
    Op::parse_list(text).and_then(OpBag::new).map(Some).map_err(|error| flag::explain(name, text, error))
}

/// Reports why the generator made nothing: a definite no, a budget that ran out, or else bad input.
pub fn failure(error: Error, json: bool) -> anyhow::Result<Status> {
    match error {
        Error::Unmet { .. } => {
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

fn moves(text: &str) -> Result<[usize; 2], &'static str> {
    if let Ok(moves) = text.parse() {
        return Ok([moves, moves]);
    }
    match range(text).map(RangeInclusive::into_inner) {
        Ok((fewest @ 0.., most @ 0..)) => Ok([fewest as usize, most as usize]),
        _ => Err("expected a number of moves, such as 5 or 3..5"),
    }
}

fn range(text: &str) -> Result<RangeInclusive<i32>, &'static str> {
    let read = |(low, high): (&str, &str)| Some(low.trim().parse().ok()?..=high.trim().parse().ok()?);
    let mut splits = ["..=", "..", ",", "-"].into_iter().filter_map(|between| text.split_once(between));
    splits.find_map(read).ok_or("expected two whole numbers, such as 1..12 or -9..9; for a list, use --tile-set")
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
