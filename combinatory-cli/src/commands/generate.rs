//! `combinatory generate`

use std::path::PathBuf;

use combinatory_search::generate;

use crate::budget::BudgetArgs;
use crate::files;
use crate::spec_args::{self, SpecArgs};
use crate::status::Status;

#[derive(Debug, clap::Args)]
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

    #[command(flatten)]
    spec: SpecArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let spec = args.spec.spec()?;
    match args.budget.search(|options| generate(args.seed, &spec, options)) {
        Ok(level) => files::write(&args.out, level.to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec_args::failure(error, args.json),
    }
}
