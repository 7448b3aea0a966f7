//! `combinatory pack merge`

use std::path::PathBuf;

use anyhow::{bail, ensure};
use combinatory_search::{Error, PackPlan, merge_packs};

use crate::args::budget::BudgetArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;

/// Less than any level takes in the merged file, which there must be room for too.
const WRITTEN_BYTES: usize = 512;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(super::PACK_WORK)))]
pub struct Args {
    /// Every shard of the pack, in any order
    #[arg(value_name = "FILE", required = true)]
    shards: Vec<PathBuf>,

    /// The file to write, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (mut shards, mut held) = (Vec::new(), 0);
    for path in &args.shards {
        // Past this, the shards so far cannot be one pack, and reading on would only fill memory.
        ensure!(held <= PackPlan::MAX_LEVELS, "the shards hold more than the limit of {} levels", PackPlan::MAX_LEVELS);
        let allowance = args.budget.for_reading(args.json);
        // A small file is read whatever is left, but many of them add up.
        allowance.check(path, held * WRITTEN_BYTES)?;
        let shard = super::read(path, allowance)?;
        held += shard.levels().len();
        shards.push(shard);
    }
    files::check(&args.out)?;
    match args.budget.search(|options| merge_packs(&shards, options)) {
        Ok(pack) => super::write(&pack, &args.out, args.json),
        Err(Error::BadShard { index: Some(index), cause, .. }) => {
            bail!("{}: {cause}", files::name(&args.shards[index]))
        }
        Err(error) => spec::failure(error, args.json),
    }
}
