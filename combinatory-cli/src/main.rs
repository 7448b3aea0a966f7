//! The `combinatory` command.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests set up their own files"))]

mod args;
mod commands;
mod server;
mod status;
mod system;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::args::budget;
use crate::status::Status;
use crate::system::interrupt;
use crate::terminal::output;

fn main() -> ExitCode {
    let cli = args::Cli::parse();
    let result = interrupt::install().map_err(anyhow::Error::from).and_then(|()| cli.command.run());
    let result = result.or_else(|error| error.downcast().and_then(budget::Spent::report));
    let status = match result {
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
