//! `combinatory pack verify`

use std::path::PathBuf;

use combinatory_core::Pack;
use combinatory_search::{Fault, verify_pack};
use serde_json::json;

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
    let found = args.budget.search(|options| verify_pack(pack.levels(), options));
    // The maker of a pack by hand may rate its levels as they please. The generator may not.
    let is_opinion = |(_, fault): &&_| pack.generator().is_none() && matches!(fault, Fault::WrongDifficulty(_));
    let (warnings, faults): (Vec<_>, Vec<_>) = found.faults().iter().partition(is_opinion);
    let count = pack.levels().len();

    if args.json {
        let list = |findings: &[&(usize, Fault)]| {
            let entry = |(index, fault): &&(usize, Fault)| json!({"level": index + 1, "id": pack.levels()[*index].id(), "fault": fault.to_string()});
            findings.iter().map(entry).collect::<Vec<_>>()
        };
        output::print_json(&json!({
            "count": count,
            "checked": found.checked(),
            "sound": faults.is_empty() && found.stopped().is_none(),
            "faults": list(&faults),
            "warnings": list(&warnings),
            "finished": found.stopped().is_none(),
        }))?;
    } else {
        warnings.iter().try_for_each(|finding| super::say(&format!("warning: {}", describe(&pack, finding))))?;
        faults.iter().try_for_each(|finding| super::say(&describe(&pack, finding)))?;
        let verdict = match faults.len() {
            0 => "no faults".to_owned(),
            1 => "1 fault".to_owned(),
            many => format!("{many} faults"),
        };
        super::say(&format!(
            "checked {} of {}: {verdict}",
            output::grouped(found.checked() as u64),
            super::levels(count)
        ))?;
    }
    Ok(match found.stopped().map(budget::explain) {
        Some(status) if faults.is_empty() || status == Status::Interrupted => status,
        None if faults.is_empty() => Status::Done,
        _ => Status::No,
    })
}

fn describe(pack: &Pack, (index, fault): &(usize, Fault)) -> String {
    let id = pack.levels()[*index].id().map(|id| format!(" ({id})")).unwrap_or_default();
    format!("level {}{id}: {fault}", index + 1)
}
