//! The `combinatory` command.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests set up their own files"))]

mod args;
mod commands;
mod server;
mod status;
mod system;
mod terminal;

use std::process::ExitCode;

use crate::args::Cli;
use crate::args::budget::Spent;
use crate::status::Status;
use crate::system::interrupt;
use crate::terminal::output;

fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        // The reader has all that it wanted, as with `| head`.
        Err(error) if output::is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            Status::BadInput
        }
    };
    status.into()
}

fn run() -> anyhow::Result<Status> {
    let cli = Cli::from_arguments();
    interrupt::install()?;
    match cli.command.run() {
        Ok(status) => Ok(status),
        // A budget that ran out has an exit status of its own. Any other error is passed on.
        Err(error) => error.downcast::<Spent>()?.report(),
    }
}
