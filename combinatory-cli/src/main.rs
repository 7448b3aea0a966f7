//! The `combinatory` command.

mod args;
mod budget;
mod builtin;
mod commands;
mod drawing;
mod files;
mod flag;
mod histogram;
mod interrupt;
mod json;
mod level_args;
mod machine;
mod output;
mod question_args;
mod reading;
mod spec_args;
#[cfg(any(feature = "studio", feature = "terminal"))]
mod stars;
mod status;
#[cfg(feature = "studio")]
mod studio;
#[cfg(feature = "terminal")]
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::status::Status;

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
