//! `combinatory daily`

use std::path::PathBuf;

use anyhow::Context;
use combinatory_api::Day;
use combinatory_search::{Date, daily};
use jiff::Timestamp;
use jiff::tz::Offset;

use crate::args::budget::BudgetArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The day, such as 2026-12-25 [default: today in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,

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
    let date = args.date.map(|Day(date)| date).or_else(today).context("cannot tell today's date; give --date")?;
    files::check(&args.out)?;
    match args.budget.search(|options| daily(date, options)) {
        Ok(level) => files::write(&args.out, level.to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec::failure(error, args.json),
    }
}

pub fn today() -> Option<Date> {
    let now = Offset::UTC.to_datetime(Timestamp::now());
    Date::new(now.year().try_into().ok()?, now.month().try_into().ok()?, now.day().try_into().ok()?)
}
