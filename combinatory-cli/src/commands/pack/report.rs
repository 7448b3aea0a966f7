//! `combinatory pack report`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use combinatory_api::playtest::{Flag, LevelReport, Playtest, PlaytestReport};
use combinatory_core::Pack;

use crate::args::budget::{BudgetArgs, Spent};
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(super::PACK_WORK)))]
pub struct Args {
    /// The pack
    pack: PathBuf,

    /// Progress that players exported, JSON Lines of a game's events, or folders of either
    #[arg(value_name = "PROGRESS", required = true)]
    players: Vec<PathBuf>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let pack = super::read(&args.pack, args.budget.for_reading(args.json))?;
    let playtest = read(&pack, &args.players)?;
    let report = match args.budget.search(|options| playtest.report(options)) {
        Ok(report) => report,
        Err(error) => {
            let stop = error.stopped().ok_or(error)?;
            return Spent { stop, task: "rating the levels".to_owned(), json: args.json }.report();
        }
    };
    name_files_left_out(&report);
    output::answer(args.json, &report, |out| describe(out, &pack, &report))?;
    Ok(Status::Done)
}

/// The indices of the levels, with each chapter sorted by measured difficulty.
pub fn measured_order(pack: &Pack, players: &[PathBuf]) -> anyhow::Result<Vec<usize>> {
    let report = read(pack, players)?.report(&combinatory_api::bounded_options())?;
    name_files_left_out(&report);
    let Some(numbers) = report.order else { bail!("{}", report.summary) };
    Ok(numbers.into_iter().map(|number| number - 1).collect())
}

fn read<'a>(pack: &'a Pack, paths: &[PathBuf]) -> anyhow::Result<Playtest<'a>> {
    let mut playtest = Playtest::new(pack);
    for given in paths {
        for path in files::expand(given)? {
            playtest.add(&files::name(&path), &files::read_start(&path, Playtest::MAX_FILE_BYTES + 1)?);
        }
    }
    Ok(playtest)
}

/// Players choose the names of their files, so even a line break in one is escaped.
fn name_files_left_out(report: &PlaytestReport) {
    for skipped in &report.skipped {
        output::note(output::plain(&format!("not counted: {}: {}", skipped.file, skipped.message)));
    }
    for warning in &report.warnings {
        output::note(output::plain(&format!("warning: {}: {}", warning.file, warning.message)));
    }
}

fn describe(out: &mut impl Write, pack: &Pack, report: &PlaytestReport) -> io::Result<()> {
    let reached = report.levels.iter().rposition(|level| level.started + level.stopped > 0).map_or(0, |last| last + 1);
    if reached > 0 {
        writeln!(out, "level  started    won  unaided  stopped   median  rating  measured")?;
        let mut chapters = pack.chapters().iter();
        let mut next_chapter = 1;
        for level in &report.levels[..reached] {
            if level.number == next_chapter
                && let Some(chapter) = chapters.next()
            {
                writeln!(out, "{}", output::plain(&chapter.name))?;
                next_chapter += chapter.levels;
            }
            writeln!(out, "{}", row(level).trim_end())?;
        }
        if reached < report.levels.len() {
            writeln!(out, "Nobody has gone past level {reached} of {}.", report.levels.len())?;
        }
    }
    writeln!(out, "{}", report.summary)
}

fn row(level: &LevelReport) -> String {
    let LevelReport { number, started, won, unaided, stopped, .. } = level;
    let median = level.median_ms.map_or("-".to_owned(), minutes_and_seconds);
    let rating = level.rating.map_or("-".to_owned(), |rating| rating.to_string());
    let measured = match level.measured.zip(level.uncertainty) {
        Some((measured, uncertainty)) => format!("{measured:>3} ± {uncertainty:<2}"),
        None => "  -".to_owned(),
    };
    let flag = match level.flag {
        Some(Flag::TooHard) => "TOO HARD  ",
        Some(Flag::TooEasy) => "TOO EASY  ",
        None => "",
    };
    let name = output::plain(level.name.as_deref().unwrap_or_default());
    let counts = format!("{number:>5}  {started:>7}  {won:>5}  {unaided:>7}  {stopped:>7}");
    format!("{counts}  {median:>7}  {rating:>6}  {measured:<8}  {flag}{name}")
}

fn minutes_and_seconds(ms: u64) -> String {
    let seconds = ms.saturating_add(500) / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
