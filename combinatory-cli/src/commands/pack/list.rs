//! `combinatory pack list`

use std::io::{self, Write};
use std::path::PathBuf;

use combinatory_api::Request;
use combinatory_api::levels::{PackList, PackListing};

use crate::args::budget::{self, BudgetArgs};
use crate::status::Status;
use crate::terminal::output;

/// The points of rating that one mark of the curve stands for.
const POINTS_PER_MARK: u32 = 4;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(super::PACK_WORK)))]
pub struct Args {
    /// The pack, or - for standard input
    #[arg(value_name = "FILE")]
    pack: PathBuf,

    /// Print the list as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let pack = super::read(&args.pack, args.budget.for_reading(args.json))?;
    let listing = args.budget.search(|options| PackList::new(pack).answer(options))?;
    output::answer(args.json, &listing, |out| describe(out, &listing))?;
    Ok(budget::status(listing.stopped, false))
}

fn describe(out: &mut impl Write, listing: &PackListing) -> io::Result<()> {
    let shown = |text: Option<String>| text.unwrap_or("-".to_owned());
    writeln!(out, "level  board  bag        target  turns on  effort  rating")?;
    for level in &listing.levels {
        if let Some(chapter) =
            level.chapter.map(|number| &listing.chapters[number - 1]).filter(|chapter| chapter.first == level.number)
        {
            writeln!(out, "{} (opens at {} stars)", output::plain(&chapter.name), chapter.unlock_stars)?;
        }
        let board = format!("{}×{}", level.rows, level.cols);
        let bag = String::from_iter(level.ops.iter().map(|op| op.symbol()));
        let [effort, rating] =
            [level.effort, level.rating].map(|number| shown(number.map(|number| number.to_string())));
        let (target, key) =
            (shown(level.target.map(|target| target.to_string())), shown(level.key.map(|key| key.to_string())));
        let curve = "#".repeat(level.rating.unwrap_or(0).div_ceil(POINTS_PER_MARK) as usize);
        let name = output::plain(level.name.as_deref().unwrap_or_default());
        let line = format!(
            "{:>5}  {board:<5}  {bag:<9}  {target:>6}  {key:<8}  {effort:>6}  {rating:>6}  {curve} {name}",
            level.number
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
