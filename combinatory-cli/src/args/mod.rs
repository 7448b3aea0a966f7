//! The top of the command line. Each command declares its own flags, in `commands/`; shared ones are here.

pub mod budget;
pub mod flag;
mod help;
pub mod language;
pub mod level;
pub mod question;
pub mod reading;
pub mod rules;
pub mod spec;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands;
use crate::status::Status;

const EXIT_STATUSES: &str = "\
Exit status:
    0  done; solved; a legal route that wins, or that has no target
    1  a definite no: impossible, a route that does not win, a pack that fails
    2  bad input or usage, or a file that cannot be read or written
    3  a budget ran out; what is shown is true but may be incomplete
  130  interrupted";

/// Search, solve, generate and play number-tile puzzles, and explore an endless tile world.
#[derive(Debug, Parser)]
#[command(name = "combinatory", version, after_long_help = EXIT_STATUSES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

impl Cli {
    /// Reads the process's arguments, or exits with help or an error.
    pub fn from_arguments() -> Self {
        let mut matches = help::grouped(Self::command()).get_matches();
        Self::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit())
    }
}

// The order is that of `--help`, which `help.rs` divides by task.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Say whether the target can be reached, and how
    Solve(commands::solve::Args),
    /// List every value that a board can reach
    Values(commands::values::Args),
    /// Find the largest and the smallest value, each with a route
    Best(commands::best::Args),
    /// Give the next move of a shortest win, or what to undo first
    Hint(commands::hint::Args),
    /// Give hints that explain, from a nudge to the move
    Explain(commands::explain::Args),
    /// Reason a level out, move by move
    Walkthrough(commands::walkthrough::Args),
    /// Check a route, and show its arithmetic
    Replay(commands::replay::Args),

    /// Make a level from a seed, or fill in a board of your own
    Generate(commands::generate::Args),
    /// Make a pack in chapters, from a recipe or the built-in one
    Campaign(commands::campaign::Args),
    /// Make the level of the day, or a game's own for a range of dates
    Daily(commands::daily::Args),
    /// Build, merge, verify, list and edit packs of levels
    Pack(commands::pack::Args),
    /// Rank a board's targets by how good a puzzle each makes
    Targets(commands::targets::Args),

    /// Rate how hard a level is
    Grade(commands::grade::Args),
    /// Flag a level's faults, and propose its stars
    Analyze(commands::analyze::Args),
    /// Write a grid, share code or level of a pack as a level file
    Show(commands::show::Args),
    /// Print a level as a short code that every command takes
    Share(commands::share::Args),

    /// Play a level or a pack in the terminal
    Play(commands::play::Args),
    /// Design and play puzzles, and explore the world, in the browser
    Studio(commands::studio::Args),
    /// Write a pack as a finished game for the browser
    Publish(commands::publish::Args),
    /// Write a pack or a level as PDF worksheets, with an answer key
    Print(commands::print::Args),
    /// Print all that a player reads, as a catalogue to translate
    Language(commands::language::Args),

    /// Explore, draw and study an endless tile world
    World(commands::world::Args),

    /// List the built-in levels
    Examples(commands::examples::Args),
    /// Print the manual page, or write one for every command
    Man(commands::man::Args),
    /// Print a script that completes commands and flags in a shell
    Completions(commands::completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Values(args) => commands::values::run(args),
            Self::Solve(args) => commands::solve::run(args),
            Self::Best(args) => commands::best::run(args),
            Self::Replay(args) => commands::replay::run(args),
            Self::Hint(args) => commands::hint::run(args),
            Self::Analyze(args) => commands::analyze::run(args),
            Self::Grade(args) => commands::grade::run(args),
            Self::Explain(args) => commands::explain::run(args),
            Self::Walkthrough(args) => commands::walkthrough::run(args),
            Self::Targets(args) => commands::targets::run(args),
            Self::Campaign(args) => commands::campaign::run(args),
            Self::Print(args) => commands::print::run(args),
            Self::Language(args) => commands::language::run(args),
            Self::Generate(args) => commands::generate::run(args),
            Self::Daily(args) => commands::daily::run(args),
            Self::Pack(args) => commands::pack::run(args),
            Self::Play(args) => commands::play::run(args),
            Self::Publish(args) => commands::publish::run(args),
            Self::World(args) => commands::world::run(args),
            Self::Studio(args) => commands::studio::run(args),
            Self::Show(args) => commands::show::run(args),
            Self::Share(args) => commands::share::run(args),
            Self::Examples(args) => commands::examples::run(args),
            Self::Man(args) => commands::man::run(args),
            Self::Completions(args) => commands::completions::run(args),
        }
    }
}
