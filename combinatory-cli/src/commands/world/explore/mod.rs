//! `combinatory world explore`

mod bare;
mod colours;
mod map;
mod panels;
mod session;
mod slot;
mod vaults;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::ensure;
use combinatory_api::words::Message;
use combinatory_api::world::Adventure;
use tile_world::game::Setup;

use super::content::StructureArgs;
use super::game_args::StartArgs;
use super::saving;
use super::walk_args::WalkArgs;
use crate::args::language::LanguageArgs;
use crate::status::Status;
use crate::terminal::{output, screen};
use session::Session;

/// A seed that is chosen for the player is short enough to pass on.
const CHOSEN_SEEDS: u64 = 1_000_000;

const WELCOME: &str = "Go where you like. The world takes note.";

const KEYS: &str = "\
Keys:
  arrows, hjkl   move, or dig; hard rock takes several blows
  . or space     wait
  t              show the tiers, or the engine's beliefs
  g              with vaults, show what each holds
  p              switch learning off or on
  s              save; without --save, to a new file in this folder
  R              go back to the last save
  q              save and quit; a game with no file asks first

In a vault:
  arrows, hjkl   step on a number, or back to undo
  + - * /, Tab   choose the operation that the next step spends
  u              undo
  ?              buy a hint with ore, or hear more of it. It marks 5< to look at, and 5░ as ruled out
  e or Esc       leave

With --bare, the arguments are moves to start with, as for `world trace`.";

#[derive(Debug, clap::Args)]
#[command(after_help = KEYS)]
pub struct Args {
    /// The seed of a new game [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Resume the game in this file if there is one, and save to it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Dig from one puzzle vault to the next, in a run of about half an hour
    #[arg(long)]
    vaults: bool,

    /// Take every region's theme from the seed, whatever the player likes
    #[arg(long)]
    fixed: bool,

    #[command(flatten)]
    start: StartArgs,

    #[command(flatten)]
    structures: StructureArgs,

    #[command(flatten)]
    language: LanguageArgs,

    /// Walk an empty world, and watch its tiers grow
    #[arg(long, conflicts_with_all = ["seed", "save", "vaults", "fixed", "themes", "structures", "profile", "no_learning"])]
    bare: bool,

    #[command(flatten)]
    walk: WalkArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let walk = args.walk.read()?;
    if args.bare {
        return bare::run(&walk);
    }
    ensure!(walk.moves().next().is_none(), "moves to start with are for the empty world: add --bare");

    let words = args.language.catalogue()?;
    let mut session = match args.save.as_deref().map(saving::open).transpose()? {
        Some((file, Some(game))) => {
            let name = file.path().display().to_string();
            let seed = game.seed();
            ensure!(args.seed.is_none_or(|given| given == seed), "{name} holds a game with another seed, {seed}");
            let game = slot::resume(game, &file)?;
            ensure!(
                !args.vaults || game.expedition().is_some(),
                "{name} holds a game with no vaults; name another file"
            );
            let is_given = args.fixed || args.start.is_given() || args.structures.is_given();
            let id = if is_given { "vault-terminal-resumed-own" } else { "vault-terminal-resumed" };
            let resumed = words.say(&slot::about_file(id, &file));
            Session::new(game, Some(file), resumed)
        }
        opened => {
            let mut file = opened.map(|(file, _)| file);
            let (themes, taste) = args.start.read()?;
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % CHOSEN_SEEDS);
            let adjust = |setup: Setup| if args.fixed { setup.fixed() } else { setup }.taste(taste);
            let game = Adventure::begin(args.structures.terrain(seed, themes)?, args.vaults, adjust)?;
            screen::check()?;
            if let Some(file) = &mut file {
                saving::save(file, &game.to_save())?;
            }
            let welcome =
                if args.vaults { words.say(&Message::new("vault-terminal-welcome")) } else { WELCOME.to_owned() };
            Session::new(game, file, welcome)
        }
    };
    session.words = words;
    let status = colours::run(&mut session);
    // It stays on the screen, to be copied.
    for line in session.result() {
        output::note(line);
    }
    // Whatever ended the game, a closed terminal included.
    if let Some(message) = session.close()? {
        output::note(message);
    }
    status
}
