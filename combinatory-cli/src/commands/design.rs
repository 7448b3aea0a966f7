//! `combinatory design`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use combinatory_api::Seed;
use combinatory_api::levels::Design;
use combinatory_core::{Finish, Op, OpBag, Rules, StartTile};
use combinatory_search::{Endless, design_level};

use crate::args::budget::BudgetArgs;
use crate::args::rules::RuleArgs;
use crate::args::{flag, spec};
use crate::status::Status;
use crate::system::files;

/// Far more than the largest sketch takes.
const SKETCH_BYTES: usize = 1 << 16;

#[derive(Debug, clap::Args)]
#[command(mut_arg("start_tile", |rule| rule.help("Whether a route may come back to its start [default: consumed]")))]
#[command(mut_arg("finish", |rule| rule.help("When a route may stop [default: all-ops]")))]
#[command(mut_arg("whole", |rule| rule.help("A move that gives a fraction is illegal, unless this is false")))]
pub struct Args {
    /// Any whole number from 0. The same seed and options always give the same level
    #[arg(long, value_name = "N")]
    seed: u64,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    out: PathBuf,

    /// Report a failure as JSON too; a level file always is
    #[arg(long)]
    json: bool,

    /// The band that the rating must fall in
    #[arg(long, value_name = "BAND", value_parser = ["easy", "medium", "hard", "expert"], ignore_case = true, help_heading = "Level")]
    difficulty: Option<String>,

    /// The rating to come near, from 0 to 100
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100), help_heading = "Level")]
    rating: Option<u32>,

    /// Make the endless mode's next level for this record: each level's rating, with w for a win or l for a loss
    #[arg(long, value_name = "15w,20l", value_parser = record, conflicts_with = "rating", help_heading = "Level")]
    after: Option<Endless>,

    /// The moves in the shortest win, such as 5 or 3..5, up to 8
    #[arg(long, value_name = "N", value_parser = moves, help_heading = "Level")]
    moves: Option<RangeInclusive<i32>>,

    /// The kinds of operation to draw the bag from [default: '+-*/']
    #[arg(long, allow_hyphen_values = true, help_heading = "Level")]
    ops: Option<String>,

    /// Operations that the bag must have
    #[arg(long, value_name = "OPS", allow_hyphen_values = true, help_heading = "Level")]
    needs: Option<String>,

    /// The whole bag, such as '++-*/'
    #[arg(long, value_name = "OPS", allow_hyphen_values = true, conflicts_with = "ops", help_heading = "Level")]
    bag: Option<String>,

    /// The numbers on the tiles, such as 1..12 or -9..9 [default: up to 9]
    #[arg(long, value_name = "LOW..HIGH", value_parser = spec::range, allow_hyphen_values = true, help_heading = "Level")]
    tiles: Option<RangeInclusive<i32>>,

    /// The shapes to choose among: block, cross, diamond, ring, corridor, mirror, pinwheel
    #[arg(long, value_name = "SHAPE", value_delimiter = ',', help_heading = "Level")]
    shape: Vec<String>,

    /// A file with a board to fill: ? to fill, a number to keep, . for a hole, and the start in brackets
    #[arg(long, value_name = "FILE", conflicts_with = "shape", help_heading = "Level")]
    sketch: Option<PathBuf>,

    /// The value to finish on
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, help_heading = "Level")]
    target: Option<String>,

    /// The deduction to turn on: factors, size, parity, sign, shape, rules or meeting
    #[arg(long, value_name = "DEDUCTION", help_heading = "Level")]
    insight: Option<String>,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let bag = |name, text: &Option<String>| {
        let read = |text| Op::parse_list(text).and_then(OpBag::new).map_err(|error| flag::explain(name, text, error));
        text.as_deref().map(read).transpose()
    };
    let mut request = Design::new(Seed(args.seed));
    (request.ops, request.needs, request.bag) =
        (bag("--ops", &args.ops)?, bag("--needs", &args.needs)?, bag("--bag", &args.bag)?);
    (request.band, request.rating) = (args.difficulty.as_deref().map(str::parse).transpose()?, args.rating);
    request.moves = args.moves.map(|moves| [*moves.start() as usize, *moves.end() as usize]);
    request.tiles = args.tiles.map(|tiles| tiles.into_inner().into());
    (request.shapes, request.insight) = (args.shape, args.insight);
    request.target = args.target.map(|text| flag::parse("--target", &text)).transpose()?;
    request.sketch = args.sketch.map(|path| files::read_text(&path, SKETCH_BYTES)).transpose()?;
    request.rules = Some(args.rules.over(Rules::new(StartTile::Consumed, Finish::AllOps).with_whole(true))?);
    let design = request.design()?;

    files::check(&args.out)?;
    let made = args.budget.search(|options| match args.after {
        Some(endless) => endless.level(args.seed, &design, options),
        None => design_level(args.seed, &design, options),
    });
    match made {
        Ok(level) => files::write(&args.out, level.to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec::failure(error, args.json),
    }
}

fn moves(text: &str) -> Result<RangeInclusive<i32>, &'static str> {
    let moves = text.parse().map(|moves| moves..=moves).or_else(|_| spec::range(text)).ok();
    moves
        .filter(|moves| *moves.start() >= 0 && *moves.end() >= 0)
        .ok_or("expected a number of moves, such as 5 or 3..5")
}

fn record(text: &str) -> Result<Endless, &'static str> {
    let result = |word: &str| Some((word.strip_suffix(['w', 'l'])?.parse().ok()?, word.ends_with('w')));
    let results: Option<Vec<_>> = text.split([',', ' ']).filter(|word| !word.is_empty()).map(result).collect();
    results.map(Endless::from_record).ok_or("expected ratings, each with w or l, such as 15w,20w,25l")
}
