//! `combinatory pack merge`

use std::path::PathBuf;

use anyhow::{bail, ensure};
use combinatory_core::Pack;
use combinatory_search::{Error, merge_shards};

use crate::args::budget::BudgetArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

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
    let mut shards = Vec::new();
    let mut held = 0;
    for path in &args.shards {
        // Past this, the shards so far cannot be one pack, and reading on would only fill memory.
        ensure!(held <= Pack::MAX_LEVELS, "the shards hold more than the limit of {} levels", Pack::MAX_LEVELS);
        let allowance = args.budget.for_reading(args.json);
        // A small file is read whatever is left, but many of them add up.
        allowance.check(path, held * WRITTEN_BYTES)?;
        let shard = super::read(path, allowance)?;
        held += shard.levels().len();
        shards.push(shard);
    }
    files::check(&args.out)?;
    match args.budget.search(|options| merge_shards(&shards, options)) {
        Ok(merged) => {
            for level in &merged.dropped {
                let id = output::plain(level.id().unwrap_or("a level"));
                output::note(format_args!(
                    "dropped {id}: it repeats an earlier level, and its generator is too old to draw another"
                ));
            }
            super::write(&merged.pack, &args.out, args.json)
        }
        Err(Error::BadShard { index: Some(index), cause, .. }) => {
            bail!("{}: {cause}", files::name(&args.shards[index]))
        }
        Err(error) => spec::failure(error, args.json),
    }
}
