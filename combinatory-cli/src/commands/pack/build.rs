//! `combinatory pack build`

use std::path::PathBuf;

use combinatory_search::PackPlan;

use crate::args::budget::BudgetArgs;
use crate::args::spec::{self, SpecArgs};
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(super::PACK_WORK)))]
pub struct Args {
    /// Any whole number from 0. Within one version, the same seed, count and options give the same pack
    #[arg(long, value_name = "N")]
    seed: u64,

    /// How many levels the whole pack has
    #[arg(long, value_name = "N")]
    count: usize,

    /// Build only part I of N, counted from 1, for `pack merge` to join
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,

    /// The file to write, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    spec: SpecArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let plan = PackPlan::new(args.seed, args.count, args.spec.spec()?)?;
    files::check(&args.out)?;
    let built = args.budget.search(|options| match args.shard {
        Some((number, of)) => plan.campaign().build_shard(number, of, options),
        None => plan.campaign().build(options),
    });
    match built {
        Ok(pack) => super::write(&pack, &args.out, args.json),
        Err(error) => spec::failure(error, args.json),
    }
}

pub fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let read = |(number, of): (&str, &str)| number.trim().parse().ok().zip(of.trim().parse().ok());
    text.split_once('/').and_then(read).ok_or("expected I/N, such as 3/8")
}
