//! `combinatory generate`

use std::path::PathBuf;

use combinatory_search::{Endless, generate};

use crate::args::budget::BudgetArgs;
use crate::args::spec::{self, SpecArgs};
use crate::status::Status;
use crate::system::files;

/// The default work budget. Only a long bag can pass it, when a candidate must be searched for other wins.
const LEVEL_WORK: &str = "30G";

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(LEVEL_WORK)))]
pub struct Args {
    /// Any whole number from 0. Within one version, the same seed and options give the same level
    #[arg(long, value_name = "N")]
    seed: u64,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    out: PathBuf,

    /// Report a failure as JSON too; a level file always is
    #[arg(long)]
    json: bool,

    /// Make the endless mode's next level for this record: each level's rating, with w for a win or l for a loss
    #[arg(long, value_name = "15w,20l", value_parser = record, conflicts_with = "rating")]
    after: Option<Endless>,

    #[command(flatten)]
    spec: SpecArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let spec = args.spec.spec()?;
    files::check(&args.out)?;
    let made = args.budget.search(|options| match args.after {
        Some(endless) => endless.level(args.seed, &spec, options),
        None => generate(args.seed, &spec, options),
    });
    match made {
        Ok(level) => files::write(&args.out, level.to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec::failure(error, args.json),
    }
}

fn record(text: &str) -> Result<Endless, &'static str> {
    let mut endless = Endless::new();
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        match word.strip_suffix(['w', 'l']).and_then(|rating| rating.parse().ok()) {
            Some(rating) => endless.record(rating, word.ends_with('w')),
            None => return Err("expected ratings, each with w or l, such as 15w,20w,25l"),
        }
    }
    Ok(endless)
}
