//! `combinatory world simulate`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::ensure;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;
use tile_world::simulate::{Experiment, Outcome, Persona};

use super::game_args::StartArgs;
use super::saving;
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

/// The most encounters over all runs: a few minutes of one core.
const MAX_TOTAL_ENCOUNTERS: u64 = 2_000_000;
/// The most encounters in one run, whose game then takes about 40 MB.
const MAX_ENCOUNTERS: u64 = 100_000;
/// The most runs. Means have long settled by then.
const MAX_RUNS: u64 = 10_000;
/// The most moments that the table shows after the start, so that it fits 80 columns.
const COLUMNS: usize = 5;

const PLAYERS: &str = "\
Players:
  indifferent          gives each region anything from nothing to a thorough look
  keen                 explores every region
  lukewarm             takes a few steps into every region
  hasty                enters only the regions that lie in its way
  avoid:THEME          keeps out of one theme, and is keen on the rest
  avoid-trait:TRAIT    keeps out of every theme with a trait
  love:THEME           is keen on one theme, and hasty in the rest
  prefer:THEME,THEME   loves the first, and keeps out of the second
15% of their actions are random. These walk straight, but for one habit:
  straight, spiral     none; turns in a widening spiral
  walls, wander        follows cave walls; turns at random
  turn-back:THEME      turns aside from one theme
  linger               roams every region that it enters
  hurry:THEME          lingers everywhere but in one theme
  dwell:THEME          lingers in one theme only
  mine, chase:NAME     goes after all ore; after one ore or item
  wish:CONDITIONS      lingers where the ground meets them, as in
                       wish:caves=rooms/halls,light=8..12,hue!=15..45
Each plays through the real digger.";

#[derive(Debug, clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// Who plays
    #[arg(long, default_value = "indifferent")]
    player: Persona,

    /// Who the player turns into, halfway through
    #[arg(long, value_name = "PLAYER")]
    then: Option<Persona>,

    /// The length of each run
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(..=MAX_ENCOUNTERS))]
    encounters: u64,

    /// How many runs to take the mean of
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u64).range(1..=MAX_RUNS))]
    runs: u64,

    /// The seed of the first run; each run takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    start: StartArgs,

    /// Travel in a spiral around the start, which leaves a compact map to draw
    #[arg(long)]
    spiral: bool,

    /// Plot each theme's odds over time, as SVG
    #[arg(long, visible_alias = "svg", value_name = "FILE")]
    plot: Option<PathBuf>,

    /// Save the game of the first run, to draw, explain or play on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// How many runs to play at once, which changes no result [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Print the result as JSON, with the odds over time
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    ensure!(
        args.encounters * args.runs <= MAX_TOTAL_ENCOUNTERS,
        "{} runs of {} encounters are over the limit of {} encounters in all",
        output::grouped(args.runs),
        output::grouped(args.encounters),
        output::grouped(MAX_TOTAL_ENCOUNTERS)
    );
    let (themes, taste) = args.start.read()?;
    let save = args.save.as_deref().map(saving::create).transpose()?;
    if let Some(path) = &args.plot {
        let is_svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "cannot write {}: the plot is SVG, so end its name in .svg", path.display());
        files::check(path)?;
    }
    ensure!(themes.len() > 1, "an encounter is a change of theme, so this needs at least two themes");
    args.player.check(&themes)?;
    if let Some(player) = &args.then {
        player.check(&themes)?;
    }
    let mut experiment = Experiment::new(args.player);
    experiment.themes = themes;
    experiment.taste = taste;
    experiment.then = args.then;
    experiment.encounters = args.encounters;
    experiment.runs = args.runs;
    experiment.seed = args.seed;
    experiment.spiral = args.spiral;
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let progress = ProgressBar::new(args.runs * args.encounters).with_finish(ProgressFinish::AndClear);
    let outcome = experiment.run(args.threads.unwrap_or(cores).min(cores), move |played| progress.inc(played))?;

    if let Some(mut file) = save {
        saving::save_over(&mut file, &outcome.first_game)?;
    }
    if let Some(path) = &args.plot {
        files::write(path, experiment.plot(&outcome).as_bytes())?;
        if path == "-" {
            return Ok(Status::Done);
        }
    }
    if args.json {
        output::print_json(&report(&experiment, &outcome))?;
    } else {
        output::print(|out| write_table(out, &experiment, &outcome))?;
    }
    Ok(Status::Done)
}

fn report(experiment: &Experiment, outcome: &Outcome) -> serde_json::Value {
    let by_name = |values: &[f64]| -> BTreeMap<_, _> {
        experiment.themes.iter().map(|theme| theme.name()).zip(values.iter().copied()).collect()
    };
    let history =
        outcome.history.iter().map(|(encounters, odds)| json!({"encounters": encounters, "share": by_name(odds)}));
    json!({
        "player": experiment.player.to_string(),
        "then": experiment.then.as_ref().map(Persona::to_string),
        "runs": experiment.runs,
        "encounters": experiment.encounters,
        "share": by_name(outcome.final_odds()),
        "regions": by_name(&outcome.regions),
        "history": history.collect::<Vec<_>>(),
    })
}

fn write_table(out: &mut impl Write, experiment: &Experiment, outcome: &Outcome) -> io::Result<()> {
    let last = outcome.history.len() - 1;
    let mut moments: Vec<_> = (0..=COLUMNS).map(|column| &outcome.history[column * last / COLUMNS]).collect();
    moments.dedup_by_key(|moment| moment.0);
    let width = experiment.themes.iter().map(|theme| theme.name().chars().count()).fold("encounters".len(), usize::max);

    write!(out, "{}\n\n{:<width$}", experiment.title(), "encounters")?;
    for (encounters, _) in &moments {
        write!(out, "{encounters:>8}")?;
    }
    writeln!(out, "  of all regions")?;
    for (index, theme) in experiment.themes.iter().enumerate() {
        write!(out, "{:<width$}", theme.name())?;
        for (_, odds) in &moments {
            write!(out, "{:>7.1}%", odds[index] * 100.0)?;
        }
        writeln!(out, "{:>15.1}%", outcome.regions[index] * 100.0)?;
    }
    Ok(())
}
