//! `combinatory campaign`

use std::path::{Path, PathBuf};

use anyhow::Context;
use combinatory_search::{Campaign, Recipe};

use super::pack;
use crate::args::budget::BudgetArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(pack::PACK_WORK)))]
pub struct Args {
    /// A TOML file of chapters, or - for standard input [default: the built-in recipe]
    recipe: Option<PathBuf>,

    /// Any whole number from 0. Within one version, the same seed, recipe and count give the same pack
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many levels to make in all; the chapters keep their proportions [default: as the recipe says]
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// Build only part I of N, counted from 1, for `pack merge` to join
    #[arg(long, value_name = "I/N", value_parser = pack::shard)]
    shard: Option<(usize, usize)>,

    /// The file to write, or - for standard output
    #[arg(long, short, value_name = "FILE", required_unless_present = "show_recipe")]
    out: Option<PathBuf>,

    /// Check the recipe and write it out, without building anything
    #[arg(long, conflicts_with_all = ["count", "shard", "json"])]
    show_recipe: bool,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn read_recipe(path: &Path) -> anyhow::Result<Recipe> {
    Recipe::from_toml(&files::read_text(path, Recipe::MAX_BYTES)?).with_context(|| files::name(path))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let recipe = args.recipe.as_deref().map_or_else(|| Ok(Recipe::built_in()), read_recipe)?;
    let out = args.out.unwrap_or("-".into());
    if args.show_recipe {
        return files::write(&out, recipe.as_toml().as_bytes()).map(|()| Status::Done);
    }
    let recipe = match args.count {
        Some(count) => recipe.with_count(count)?,
        None => recipe,
    };
    let campaign = Campaign::new(args.seed, recipe);
    files::check(&out)?;
    let built = args.budget.search(|options| match args.shard {
        Some((number, of)) => campaign.build_shard(number, of, options),
        None => campaign.build(options),
    });
    match built {
        Ok(pack) => pack::write(&pack, &out, args.json),
        Err(error) => spec::failure(error, args.json),
    }
}
