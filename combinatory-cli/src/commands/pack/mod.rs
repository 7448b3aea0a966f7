//! `combinatory pack`

mod build;
mod edit;
mod list;
mod merge;
mod naming;
mod report;
mod verify;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail};
use combinatory_core::{Band, Document, Pack};
use serde_json::json;

pub use self::build::shard;
use crate::args::reading::Allowance;
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

/// The default work budget of these commands: several times what the largest pack takes with default options.
pub const PACK_WORK: &str = "10T";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
#[expect(clippy::large_enum_variant, reason = "there is one for each run")]
enum Command {
    /// Generate levels along a rising difficulty curve, or one shard of them
    Build(build::Args),
    /// Join shards into the very pack that one run would build
    Merge(merge::Args),
    /// Prove again that every level can be won, and that what it claims is true
    Verify(verify::Args),
    /// List the chapters and levels, with the difficulty curve
    List(list::Args),
    /// Report where players stop and how hard they find each level, from their progress files
    Report(report::Args),
    #[command(flatten)]
    Edit(edit::Command),
    #[command(flatten)]
    Naming(naming::Command),
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Build(args) => build::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Verify(args) => verify::run(args),
        Command::List(args) => list::run(args),
        Command::Report(args) => report::run(args),
        Command::Edit(command) => edit::run(command),
        Command::Naming(command) => naming::run(command),
    }
}

fn read(path: &Path, allowance: Allowance) -> anyhow::Result<Pack> {
    match allowance.read(path)? {
        Document::Pack(pack) => Ok(pack),
        Document::Level(_) => bail!("{} is a single level, not a pack", files::name(path)),
    }
}

/// The pack in a document that was read from `path`, or its single level as a pack of one.
pub fn from_document(document: Document, path: &Path) -> anyhow::Result<Pack> {
    match document {
        Document::Pack(pack) => Ok(pack),
        Document::Level(draft) => Ok(Pack::new([draft.into_level().with_context(|| files::name(path))?])?),
    }
}

/// Writes a pack, and says what is in it unless the pack itself has standard output.
pub fn write(pack: &Pack, out: &Path, json: bool) -> anyhow::Result<Status> {
    files::write(out, pack.to_json().as_bytes())?;
    let grades = || pack.levels().iter().filter_map(|level| level.difficulty());
    let bands = Band::ALL.map(|band| (band, grades().filter(|grade| grade.band == band).count()));
    let count = pack.levels().len();
    if out == "-" {
        return Ok(Status::Done);
    } else if json {
        let bands: serde_json::Map<_, _> = bands.iter().map(|(band, count)| (band.to_string(), json!(count))).collect();
        output::print_json(&json!({"count": count, "bands": bands, "finished": true}))?;
    } else {
        let bands = bands.map(|(band, count)| format!("{count} {band}")).join(", ");
        say(&format!("wrote {} to {}: {bands}", levels(count), out.display()))?;
    }
    Ok(Status::Done)
}

pub fn say(line: &str) -> anyhow::Result<()> {
    output::print(|out| writeln!(out, "{}", output::plain(line)))
}

fn levels(count: usize) -> String {
    format!("{} level{}", output::grouped(count as u64), if count == 1 { "" } else { "s" })
}
