//! `combinatory man`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::args::Cli;
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(after_help = "To read it: combinatory man | man -l -")]
pub struct Args {
    /// Write a page for every command into this folder, such as ~/.local/share/man/man1
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    // Building gives each subcommand its full name, such as `combinatory-pack-build`.
    command.build();
    match args.out {
        None => output::print(|out| out.write_all(&render(&page(&command))?))?,
        Some(folder) => {
            fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
            let pages = write_pages(&command, &folder)?;
            output::note(format_args!("wrote {pages} pages to {}", folder.display()));
        }
    }
    Ok(Status::Done)
}

/// Writes the pages of a command and of all that are under it, and counts them.
fn write_pages(command: &Command, folder: &Path) -> anyhow::Result<usize> {
    let page = page(command);
    files::write(&folder.join(page.get_filename()), &render(&page)?)?;
    let mut pages = 1;
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        pages += write_pages(subcommand, folder)?;
    }
    Ok(pages)
}

fn page(command: &Command) -> Man {
    Man::new(command.clone()).source(concat!("combinatory ", env!("CARGO_PKG_VERSION")))
}

fn render(page: &Man) -> std::io::Result<Vec<u8>> {
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    Ok(roff)
}
