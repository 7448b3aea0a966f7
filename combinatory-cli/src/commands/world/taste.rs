//! `combinatory world taste`

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use tile_world::taste::{Beliefs, Taste};

use super::game_args::{Holder, ThemeArgs};
use super::saving;
use crate::status::Status;
use crate::system::files::{self, Edit};
use crate::terminal::output;

/// The width of a bar for odds of 100%. Of six themes none gets over 40%.
const BAR_WIDTH: f64 = 50.0;

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    explain: Explain,
}

#[derive(Debug, clap::Args)]
struct Explain {
    /// A saved game, or a profile
    #[arg(required = true)]
    file: Option<PathBuf>,

    #[command(flatten)]
    themes: ThemeArgs,

    /// Print every belief as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
struct Target {
    /// The saved game or profile to change
    file: PathBuf,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Say what the engine believes about the player (the default)
    Explain(Explain),
    /// Forget all that was learnt; regions that have been seen stay as they are
    Reset(Target),
    /// Stop learning, and give every theme its usual odds
    Off(Target),
    /// Learn again, from where it left off
    On(Target),
    /// Pool several players' tastes into one profile, or take the profile out of one save
    Pool {
        /// Saved games and profiles; one that is damaged, repeated or neither is named and left out
        #[arg(required = true)]
        files: Vec<PathBuf>,

        /// The profile to write
        #[arg(short, long, visible_alias = "out", value_name = "FILE", default_value = "-")]
        output: PathBuf,
    },
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command.unwrap_or(Command::Explain(args.explain)) {
        Command::Explain(args) => explain(args)?,
        Command::Reset(Target { file }) => change(&file, Taste::reset, "has forgotten what it learnt")?,
        Command::Off(Target { file }) => change(&file, |taste| taste.set_learning(false), "has learning off")?,
        Command::On(Target { file }) => change(&file, |taste| taste.set_learning(true), "has learning on")?,
        Command::Pool { files, output } => pool(&files, &output)?,
    }
    Ok(Status::Done)
}

fn explain(args: Explain) -> anyhow::Result<()> {
    let beliefs = match Holder::read(&args.file.expect("clap requires a file"))? {
        Holder::Save(game) if !args.themes.is_given() => game.beliefs(),
        holder => holder.into_taste().beliefs(&args.themes.read()?),
    };
    if args.json {
        #[derive(serde::Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            beliefs: &'a Beliefs,
            explanation: Vec<String>,
        }
        return output::print_json(&Report { beliefs: &beliefs, explanation: beliefs.explain() });
    }
    output::print(|out| write_beliefs(out, &beliefs))
}

fn write_beliefs(out: &mut impl Write, beliefs: &Beliefs) -> io::Result<()> {
    for sentence in beliefs.explain() {
        writeln!(out, "{sentence}")?;
    }
    let encounters = output::grouped(beliefs.encounters);
    let plural = if beliefs.encounters == 1 { "" } else { "s" };
    let heading = if beliefs.fixed { "What play has shown" } else { "The odds for the next region" };
    writeln!(out, "\n{heading}, after {encounters} encounter{plural}:")?;
    let width = beliefs.themes.iter().map(|theme| theme.name.chars().count()).max().unwrap_or(0);
    for theme in &beliefs.themes {
        let bar = "█".repeat((theme.odds * BAR_WIDTH).ceil() as usize);
        let odds = if beliefs.fixed { String::new() } else { format!("  {:>5.1}%  {bar}", theme.odds * 100.0) };
        let sure = if theme.is_known { format!("{}% sure", theme.percent_sure()) } else { "too soon".to_owned() };
        writeln!(out, "  {:<width$}  {:<8}  {sure:>8}{odds}", theme.name, theme.feeling)?;
    }
    Ok(())
}

fn pool(paths: &[PathBuf], output: &Path) -> anyhow::Result<()> {
    let edit = Edit::lock_if_among(output, paths)?;
    let mut tastes = Vec::new();
    let mut counted = HashMap::new();
    for path in paths {
        // A name that leads nowhere is a slip in the command, and no fault of a player's.
        let holder = match Holder::read(path) {
            Err(error) if paths.len() > 1 && path.is_file() => {
                output::note(format_args!("not counted: {error:#}"));
                continue;
            }
            holder => holder?,
        };
        if matches!(holder, Holder::Profile(_)) {
            edit.allow(path);
        }
        let taste = holder.into_taste();
        let fingerprint = counted.hasher().hash_one(taste.to_json());
        if let Some(&first) = counted.get(&fingerprint) {
            output::note(format_args!(
                "not counted: {} has the same taste as {}",
                files::name(path),
                files::name(first)
            ));
        } else {
            counted.insert(fingerprint, path.as_path());
            tastes.push(taste);
        }
    }
    ensure!(!tastes.is_empty(), "none of the files is a saved game or a profile");
    if tastes.len() < paths.len() {
        output::note(format_args!("pooled {} of {} files", tastes.len(), paths.len()));
    }
    files::write(output, Taste::pool(&tastes).to_json().as_bytes())
}

fn change(path: &Path, change: impl Fn(&mut Taste), result: &str) -> anyhow::Result<()> {
    ensure!(path != "-", "this changes a file in place, so it cannot use standard input");
    let edit = Edit::lock(path)?;
    match Holder::read(path)? {
        Holder::Profile(mut taste) => {
            change(&mut taste);
            edit.allow(path);
            files::write(path, taste.to_json().as_bytes())?;
        }
        Holder::Save(_) => {
            // Saving takes the same lock.
            drop(edit);
            saving::update(path, |game| change(game.taste_mut()))?;
        }
    }
    output::note(format_args!("{} {result}", path.display()));
    Ok(())
}
