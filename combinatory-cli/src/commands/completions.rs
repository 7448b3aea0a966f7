//! `combinatory completions`

use std::io::Write;

use clap::CommandFactory;

use crate::args::Cli;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shell to write the script for
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // `generate` panics when a write fails, so it gets a buffer rather than a pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "combinatory", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(Status::Done)
}
