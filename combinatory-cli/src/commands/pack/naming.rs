//! `combinatory pack rename` and `pack chapter`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use combinatory_search::{ChapterEdit, PackEdit};

use super::edit::{Destination, apply};
use crate::status::Status;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Give a pack another name
    Rename {
        /// The pack
        pack: PathBuf,
        /// Its new name, or '' for none
        name: String,
        #[command(flatten)]
        to: Destination,
    },
    /// Add, change or remove a chapter
    Chapter(ChapterArgs),
}

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("action").required(true))]
#[command(group = clap::ArgGroup::new("details").multiple(true).conflicts_with("remove"))]
pub struct ChapterArgs {
    /// The pack
    pack: PathBuf,
    /// Begin a chapter at this level, counted from 1
    #[arg(long, value_name = "LEVEL", group = "action")]
    add: Option<NonZeroUsize>,
    /// Change this chapter, counted from 1
    #[arg(long, value_name = "CHAPTER", group = "action", requires = "details")]
    edit: Option<NonZeroUsize>,
    /// Remove this chapter. Its levels join the chapter before it, or else the one after
    #[arg(long, value_name = "CHAPTER", group = "action")]
    remove: Option<NonZeroUsize>,
    /// The chapter's name
    #[arg(long, value_name = "TEXT", group = "details")]
    name: Option<String>,
    /// A sentence on what it brings, or '' for none
    #[arg(long, value_name = "TEXT", group = "details")]
    about: Option<String>,
    /// The stars that open it
    #[arg(long, value_name = "N", group = "details")]
    unlock_stars: Option<usize>,
    #[command(flatten)]
    to: Destination,
}

pub fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Rename { pack, name, to } => apply(&pack, PackEdit::Rename(name), &to),
        Command::Chapter(args) => {
            let details = ChapterEdit { name: args.name, about: args.about, unlock_stars: args.unlock_stars };
            let edit = match (args.add, args.edit, args.remove) {
                (Some(level), _, _) => PackEdit::AddChapter(level.get() - 1, details),
                (_, Some(chapter), _) => PackEdit::EditChapter(chapter.get() - 1, details),
                (_, _, Some(chapter)) => PackEdit::RemoveChapter(chapter.get() - 1),
                (None, None, None) => unreachable!("clap requires one of the three"),
            };
            apply(&args.pack, edit, &args.to)
        }
    }
}
