//! `combinatory daily`

use std::path::PathBuf;

use combinatory_api::Day;
use combinatory_core::Pack;
use combinatory_search::{Date, LevelSpec, dailies, daily};
use jiff::Timestamp;
use jiff::tz::Offset;

use super::{campaign, pack};
use crate::args::budget::BudgetArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The day, such as 2026-12-25 [default: today in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,

    /// Make a game's own dailies, which differ from those of any other key, in place of the shared one
    #[arg(long, value_name = "TEXT")]
    key: Option<String>,

    /// A recipe whose chapters the week runs through, from Monday to Sunday
    #[arg(long, value_name = "FILE", requires = "key")]
    recipe: Option<PathBuf>,

    /// Write a pack of every day from --date to this one
    #[arg(long, value_name = "YYYY-MM-DD", requires = "key")]
    to: Option<Day>,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    out: PathBuf,

    /// Report a failure as JSON too; a level file always is
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let date = args.date.map_or_else(today, |Day(date)| date);
    let recipe = args.recipe.as_deref().map(campaign::read_recipe).transpose()?;
    let specs = recipe.map_or_else(|| vec![LevelSpec::new()], |recipe| recipe.specs());
    files::check(&args.out)?;
    let made = args.budget.search(|options| match &args.key {
        Some(key) => dailies(key, &specs, date..=args.to.map_or(date, |Day(last)| last), options),
        None => daily(date, options).map(|level| vec![level]),
    });
    match made {
        Ok(levels) if args.to.is_some() => pack::write(&Pack::new(levels)?, &args.out, args.json),
        Ok(levels) => files::write(&args.out, levels[0].to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec::failure(error, args.json),
    }
}

fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
