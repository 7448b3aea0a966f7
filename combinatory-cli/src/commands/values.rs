//! `combinatory values`

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::ensure;
use combinatory_api::Stop;
use combinatory_api::questions::{self, Number, Selection, Summary, Values};
use combinatory_core::Value;

use crate::args::budget::{self, BudgetArgs};
use crate::args::flag;
use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::terminal::histogram;
use crate::terminal::output;

/// A histogram that fits a small terminal along with the summary.
const BINS: usize = 14;
/// How long `--list` may go on after `--timeout`, so that a search that used all of it still shows something.
const LIST_GRACE: Duration = Duration::from_millis(400);
/// The lines of `--list` between checks of the clock.
const LIST_BATCH: usize = 8192;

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

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    let end = |name, text: &Option<String>| text.as_deref().map(|text| flag::parse::<Value>(name, text)).transpose();
    let min = end("--min", &args.min)?;
    let max = end("--max", &args.max)?;
    ensure!(min.zip(max).is_none_or(|(min, max)| min <= max), "--min is above --max");
    let mut request = Values::new(args.level.load_within(args.budget.for_reading(args.json))?);
    request.min = min;
    request.max = max;
    request.integers = args.integers;
    let repeatable = args.mode == Mode::Complete || *args.budget.threads.get_or_insert(1) == 1;
    if args.mode == Mode::Classic {
        request.mode = questions::Mode::Classic;
    }
    if !repeatable {
        output::note("note: on several threads, the classic search can find a different set on each run");
    }

    let began = Instant::now();
    let values = args.budget.search(|options| request.select(options))?;
    let took = began.elapsed();
    let mut stopped = values.stopped();
    if stopped == Some(Stop::Cancelled) {
        return Ok(budget::explain(Stop::Cancelled));
    } else if args.list {
        let deadline = args.budget.timeout.and_then(|timeout| began.checked_add(timeout.saturating_add(LIST_GRACE)));
        stopped = list(&values, args.budget.threads, deadline)?.or(stopped);
    } else {
        let mut summary = values.summary();
        summary.repeatable = repeatable;
        output::answer(args.json, &summary, |out| describe(out, &args, &values, &summary, took))?;
    }
    Ok(budget::status(stopped, false))
}

/// Prints the values, and says if the time ran out first.
fn list(values: &Selection, threads: Option<u16>, deadline: Option<Instant>) -> anyhow::Result<Option<Stop>> {
    if threads == Some(1) {
        return print_batches(batches(values), deadline);
    }
    // Putting values in order takes about as long as writing them, so another thread does it.
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(2);
        thread::Builder::new().spawn_scoped(scope, move || batches(values).try_for_each(|batch| sender.send(batch)))?;
        print_batches(receiver.into_iter(), deadline)
    })
}

fn batches(values: &Selection) -> impl Iterator<Item = Vec<Number>> {
    let mut rest = values.ascending();
    iter::from_fn(move || {
        let mut batch = Vec::with_capacity(LIST_BATCH);
        batch.extend(rest.by_ref().take(LIST_BATCH));
        (!batch.is_empty()).then_some(batch)
    })
}

fn print_batches(
    batches: impl Iterator<Item = Vec<Number>>,
    deadline: Option<Instant>,
) -> anyhow::Result<Option<Stop>> {
    for (place, batch) in batches.enumerate() {
        if place > 0 && deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return Ok(Some(Stop::Time));
        }
        output::print(|out| batch.iter().try_for_each(|number| write_line(out, number)))?;
    }
    Ok(None)
}

/// What `writeln!` would write, in a fraction of its time.
fn write_line(out: &mut impl Write, number: &Number) -> io::Result<()> {
    if let Number::Exact(value) = number
        && let (Ok(top), Ok(bottom)) = (i64::try_from(value.numerator()), i64::try_from(value.denominator()))
    {
        out.write_all(itoa::Buffer::new().format(top).as_bytes())?;
        if bottom > 1 {
            out.write_all(b"/")?;
            out.write_all(itoa::Buffer::new().format(bottom).as_bytes())?;
        }
        return out.write_all(b"\n");
    }
    writeln!(out, "{number}")
}

fn describe(
    out: &mut impl Write,
    args: &Args,
    values: &Selection,
    summary: &Summary,
    took: Duration,
) -> io::Result<()> {
    let count = summary.count;
    let noun = format!("{}value{}", if args.integers { "whole " } else { "" }, if count == 1 { "" } else { "s" });
    let how = match args.mode {
        _ if !summary.finished => "partial search",
        Mode::Complete => "complete search",
        Mode::Classic => "classic search, which misses most",
    };
    writeln!(out, "{} {noun} ({how}, {:.2} s)", output::grouped(count), took.as_secs_f64())?;
    if let (Some(min), Some(max)) = (summary.min, summary.max) {
        writeln!(out, "smallest  {min}\nlargest   {max}\n")?;
        histogram::draw(out, &values.histogram(summary, BINS))?;
    }
    Ok(())
}
