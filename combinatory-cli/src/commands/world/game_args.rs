//! The flags that say which world a command is about, and which player.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use combinatory_api::world::TileWorld;
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::save::{self, MAX_SAVE_BYTES};
use tile_world::taste::Taste;
use tile_world::terrain::{Ledger, Scene};
use tile_world::theme::{MAX_DOCUMENT_BYTES, Themes};

use super::content::{StructureArgs, add_themes, beside};
use super::saving;
use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct ThemeArgs {
    /// Add the themes in this file; give it again for more files
    #[arg(long, value_name = "FILE")]
    themes: Vec<PathBuf>,

    /// Leave out the six built-in themes
    #[arg(long, requires = "themes")]
    no_built_in: bool,
}

impl ThemeArgs {
    pub fn is_given(&self) -> bool {
        !self.themes.is_empty()
    }

    pub fn read(&self) -> anyhow::Result<Themes> {
        let mut all = (!self.no_built_in).then(Themes::built_in);
        for path in &self.themes {
            let text = files::read_text(path, MAX_DOCUMENT_BYTES)?;
            all = Some(add_themes(all, &text, path, beside(path))?);
        }
        all.context("there are no themes")
    }
}

/// How a new game starts.
#[derive(Debug, clap::Args)]
pub struct StartArgs {
    #[command(flatten)]
    pub themes: ThemeArgs,

    /// Start from the taste in this profile or save
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,

    /// Switch taste off, so that every theme keeps the same odds
    #[arg(long)]
    no_learning: bool,
}

impl StartArgs {
    pub fn is_given(&self) -> bool {
        self.themes.is_given() || self.profile.is_some() || self.no_learning
    }

    /// Reads the files once, for any number of games.
    pub fn read(&self) -> anyhow::Result<(Themes, Taste)> {
        let mut taste = match &self.profile {
            Some(path) => Holder::read(path)?.into_taste(),
            None => Taste::new(),
        };
        if self.no_learning {
            taste.set_learning(false);
        }
        Ok((self.themes.read()?, taste))
    }
}

/// A world to look at.
#[derive(Debug, clap::Args)]
pub struct WorldArgs {
    /// The fixed world of this seed
    #[arg(long, value_name = "N", group = "world")]
    seed: Option<u64>,

    /// The world of this saved game; what play has not yet decided is unknown
    #[arg(long, value_name = "FILE", group = "world", conflicts_with_all = ["themes", "structures"])]
    save: Option<PathBuf>,

    #[command(flatten)]
    themes: ThemeArgs,

    #[command(flatten)]
    structures: StructureArgs,
}

/// What [`WorldArgs`] asked for.
pub enum Source {
    Fixed(Ledger),
    Saved(Box<Game>),
}

impl WorldArgs {
    pub fn read(&self) -> anyhow::Result<Option<Source>> {
        if let Some(path) = &self.save {
            return Ok(Some(Source::Saved(saving::load(path)?.into())));
        }
        let Some(seed) = self.seed else {
            ensure!(!self.themes.is_given(), "--themes needs a --seed");
            ensure!(!self.structures.is_given(), "--structures needs a --seed");
            return Ok(None);
        };
        let terrain = self.structures.terrain(seed, self.themes.read()?)?;
        Ok(Some(Source::Fixed(Ledger::fixed(terrain))))
    }
}

impl Source {
    pub fn ledger(&self) -> &Ledger {
        match self {
            Self::Fixed(ledger) => ledger,
            Self::Saved(game) => game.ledger(),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Self::Saved(game) = self { Some(game) } else { None }
    }

    pub fn look(&self, area: Rect) -> anyhow::Result<Scene> {
        match self {
            Self::Fixed(ledger) => Ok(ledger.look(area)?),
            Self::Saved(game) => Ok(game.look(area)?),
        }
    }
}

/// A file that holds a taste.
#[expect(clippy::large_enum_variant, reason = "there is one for each file named")]
pub enum Holder {
    Profile(Taste),
    Save(Box<Game>),
}

impl Holder {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Self::parse(&files::read(path, MAX_SAVE_BYTES)?, path)
    }

    /// `bytes` are the file at `path`.
    pub fn parse(bytes: &[u8], path: &Path) -> anyhow::Result<Self> {
        if save::is_save(bytes) {
            let game = Game::from_bytes(bytes).map_err(|error| saving::refusal(path, error))?;
            return Ok(Self::Save(game.into()));
        }
        let advice = "write the answer of its `profile` to a file, and use that";
        ensure!(!TileWorld::is_save(bytes), "{} is the save of a TileWorld; {advice}", files::name(path));
        let text = files::decode(path, bytes)?;
        let taste = Taste::from_json(&text);
        let is_themes = taste.is_err() && Themes::from_json(&text).is_ok();
        ensure!(!is_themes, "{} is a theme file, not a profile or a save; --themes takes those", files::name(path));
        taste.map(Self::Profile).with_context(|| format!("cannot use {} as a profile or a save", files::name(path)))
    }

    pub fn into_taste(self) -> Taste {
        match self {
            Self::Profile(taste) => taste,
            Self::Save(game) => game.taste().clone(),
        }
    }
}
