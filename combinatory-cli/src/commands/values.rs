//! `combinatory values`

use std::fmt::Display;
use std::io::Write;
use std::ops::{Bound, RangeBounds};
use std::time::{Duration, Instant};

use anyhow::ensure;
use combinatory_core::Value;
use combinatory_search::{ClassicValues, Stop, Values};
use serde_json::json;

use crate::args::budget::{self, BudgetArgs};
use crate::args::flag;
use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::terminal::histogram::{self, Bin};
use crate::terminal::output;

/// A histogram that fits a small terminal along with the summary.
const BINS: usize = 14;
/// How long `--list` may go on after `--timeout`, so that a search that used all of it still shows something.
const LIST_GRACE: Duration = Duration::from_millis(400);
/// The lines of `--list` between looks at the clock.
const LIST_STINT: usize = 4096;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Which search to run
    #[arg(long, value_enum, default_value = "complete")]
    mode: Mode,

    /// Print every value, one a line, ascending
    #[arg(long, conflicts_with = "json")]
    list: bool,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,

    /// Keep only whole numbers
    #[arg(long)]
    integers: bool,

    /// Keep only this value and larger ones
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    min: Option<String>,

    /// Keep only this value and smaller ones
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    max: Option<String>,

    #[command(flatten)]
    level: LevelArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Mode {
    /// Every reachable value, exactly
    Complete,
    /// What the original Kotlin search finds, in doubles; on one thread unless --threads says otherwise
    Classic,
}

/// Which values to show.
struct Filter {
    range: (Bound<Value>, Bound<Value>),
    integers: bool,
}

/// The values of either mode that pass a filter.
trait Selection {
    type Number: Display + Copy;

    fn ascending(&self) -> Box<dyn Iterator<Item = Self::Number> + '_>;
    /// Their count, and the smallest and the largest.
    fn survey(&self) -> (u64, Option<[Self::Number; 2]>);
    fn histogram(&self, ends: [Self::Number; 2]) -> Vec<Bin>;
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    let end = |name, text: &Option<String>| text.as_deref().map(|text| flag::parse::<Value>(name, text)).transpose();
    let (min, max) = (end("--min", &args.min)?, end("--max", &args.max)?);
    ensure!(min.zip(max).is_none_or(|(min, max)| min <= max), "--min is above --max");
    let bound = |end: Option<Value>| end.map_or(Bound::Unbounded, Bound::Included);
    let filter = Filter { range: (bound(min), bound(max)), integers: args.integers };
    let level = args.level.load_within(args.budget.for_reading(args.json))?;

    let began = Instant::now();
    let stopped = if args.mode == Mode::Complete {
        let found = args.budget.search(|options| combinatory_search::values(&level, options))?;
        report(&args, &(&found, filter), found.stopped(), began)?
    } else {
        if *args.budget.threads.get_or_insert(1) > 1 {
            output::note("note: on several threads, the classic search can find a different set on each run");
        }
        let found = args.budget.search(|options| combinatory_search::classic(&level, options))?;
        report(&args, &(&found, filter), found.stopped(), began)?
    };
    Ok(stopped.map_or(Status::Done, budget::explain))
}

/// Prints the values, and returns why they are not all there if they are not.
fn report(args: &Args, values: &impl Selection, stopped: Option<Stop>, began: Instant) -> anyhow::Result<Option<Stop>> {
    let seconds = began.elapsed().as_secs_f64();
    if stopped == Some(Stop::Cancelled) {
        return Ok(stopped);
    } else if args.list {
        let allowed = args.budget.timeout.map_or(Duration::MAX, |timeout| timeout.saturating_add(LIST_GRACE));
        let mut rest = values.ascending().peekable();
        while rest.peek().is_some() {
            output::print(|out| rest.by_ref().take(LIST_STINT).try_for_each(|value| writeln!(out, "{value}")))?;
            if rest.peek().is_some() && began.elapsed() > allowed {
                return Ok(Some(Stop::Time));
            }
        }
        return Ok(stopped);
    }

    let (count, ends) = values.survey();
    if args.json {
        let [min, max] = [0, 1].map(|end| ends.map(|ends| ends[end].to_string()));
        let repeatable = args.mode == Mode::Complete || args.budget.threads == Some(1);
        let finished = stopped.is_none();
        output::print_json(
            &json!({"count": count, "min": min, "max": max, "finished": finished, "repeatable": repeatable}),
        )?;
        return Ok(stopped);
    }
    output::print(|out| {
        let noun = format!("{}value{}", if args.integers { "whole " } else { "" }, if count == 1 { "" } else { "s" });
        let how = match (args.mode, stopped) {
            (_, Some(_)) => "partial search",
            (Mode::Complete, None) => "complete search",
            (Mode::Classic, None) => "classic search, which misses most",
        };
        writeln!(out, "{} {noun} ({how}, {seconds:.2} s)", output::grouped(count))?;
        ends.map_or(Ok(()), |ends @ [min, max]| {
            writeln!(out, "smallest  {min}\nlargest   {max}\n")?;
            histogram::draw(out, &values.histogram(ends))
        })
    })?;
    Ok(stopped)
}

impl Selection for (&Values, Filter) {
    type Number = Value;

    fn ascending(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        let (values, Filter { range, integers }) = self;
        if *integers { Box::new(values.integers(*range)) } else { Box::new(values.range(*range)) }
    }

    fn survey(&self) -> (u64, Option<[Value; 2]>) {
        let (values, Filter { range, integers }) = self;
        let (count, max) = if *integers {
            self.ascending().fold((0, None), |(count, _), value| (count + 1, Some(value)))
        } else {
            (
                values.count_in(*range),
                values.count_in((Bound::Unbounded, range.1)).checked_sub(1).and_then(|last| values.nth(last)),
            )
        };
        (count, self.ascending().next().zip(max).map(Into::into))
    }

    fn histogram(&self, [min, max]: [Value; 2]) -> Vec<Bin> {
        let mut bins = histogram::bins(min, max, BINS);
        if self.1.integers {
            self.ascending().for_each(|value| histogram::tally(&mut bins, value.floor()));
        } else {
            for bin in &mut bins {
                let to = if max < bin.to { Bound::Included(max) } else { Bound::Excluded(bin.to) };
                bin.count = self.0.count_in((Bound::Included(bin.from.max(min)), to));
            }
        }
        bins
    }
}

impl Filter {
    fn for_doubles(&self) -> impl Fn(&f64) -> bool {
        let range = (self.range.0.map(Value::to_f64), self.range.1.map(Value::to_f64));
        move |value| range.contains(value) && (!self.integers || value.fract() == 0.0)
    }
}

impl Selection for (&ClassicValues, Filter) {
    type Number = f64;

    fn ascending(&self) -> Box<dyn Iterator<Item = f64> + '_> {
        Box::new(self.0.iter().filter(self.1.for_doubles()))
    }

    fn survey(&self) -> (u64, Option<[f64; 2]>) {
        if matches!(self.1, Filter { range: (Bound::Unbounded, Bound::Unbounded), integers: false }) {
            return (self.0.len(), self.0.min().zip(self.0.max()).map(Into::into));
        }
        let (mut count, mut min, mut max) = (0, f64::INFINITY, f64::NEG_INFINITY);
        for value in self.0.iter_unordered().filter(self.1.for_doubles()) {
            count += 1;
            if value <= min || value >= max {
                (min, max) =
                    (std::cmp::min_by(min, value, f64::total_cmp), std::cmp::max_by(max, value, f64::total_cmp));
            }
        }
        (count, (count > 0).then_some([min, max]))
    }

    fn histogram(&self, ends: [f64; 2]) -> Vec<Bin> {
        // A double past the range of `i128` saturates, and then there are no bins.
        let [Some(min), Some(max)] = ends.map(|end| Value::new(end.floor() as i128, 1)) else { return Vec::new() };
        let mut bins = histogram::bins(min, max, BINS);
        let edges: Vec<f64> = bins.iter().map(|bin| bin.to.to_f64()).collect();
        for value in self.0.iter_unordered().filter(self.1.for_doubles()) {
            if let Some(bin) = bins.get_mut(edges.iter().filter(|&&edge| edge <= value).count()) {
                bin.count += 1;
            }
        }
        bins
    }
}
