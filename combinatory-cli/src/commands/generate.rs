//! `combinatory generate`

use std::path::PathBuf;

use combinatory_search::generate;

use crate::args::budget::BudgetArgs;
use crate::args::spec::{self, SpecArgs};
use crate::status::Status;
use crate::system::files;

/// The default work budget: several times what the bounded candidates of a long bag take. Only one that also has large
/// tiles or bitwise operations can pass it, when a single candidate may be too large to grade.
const LEVEL_WORK: &str = "30G";

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(LEVEL_WORK)))]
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
    files::check(&args.out)?;
    match args.budget.search(|options| generate(args.seed, &spec, options)) {
        Ok(level) => files::write(&args.out, level.to_json().as_bytes()).map(|()| Status::Done),
        Err(error) => spec::failure(error, args.json),
    }
}
