//! `combinatory pack verify`

use std::path::PathBuf;

use combinatory_api::Request;
use combinatory_api::levels::{LevelFault, Verify};

use crate::args::budget::{self, BudgetArgs};
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(mut_arg("max_work", |work| work.default_value(super::PACK_WORK)))]
pub struct Args {
    /// The pack or shard, or - for standard input
    #[arg(value_name = "FILE")]
    pack: PathBuf,

    /// Print the findings as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let pack = super::read(&args.pack, args.budget.for_reading(args.json))?;
    let found = args.budget.search(|options| Verify::new(pack).answer(options))?;
    let faults = &found.faults;
    if args.json {
        output::print_json(&found)?;
    } else {
        found.warnings.iter().try_for_each(|finding| super::say(&format!("warning: {}", describe(finding))))?;
        faults.iter().try_for_each(|finding| super::say(&describe(finding)))?;
        let verdict = match faults.len() {
            0 => "no faults".to_owned(),
            1 => "1 fault".to_owned(),
            many => format!("{many} faults"),
        };
        super::say(&format!(
            "checked {} of {}: {verdict}",
            output::grouped(found.checked as u64),
            super::levels(found.count)
        ))?;
    }
    Ok(match found.stopped.map(budget::explain) {
        Some(status) if faults.is_empty() || status == Status::Interrupted => status,
        None if faults.is_empty() => Status::Done,
        _ => Status::No,
    })
}

fn describe(LevelFault { level, id, fault, .. }: &LevelFault) -> String {
    format!("level {level}{}: {fault}", id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default())
}
