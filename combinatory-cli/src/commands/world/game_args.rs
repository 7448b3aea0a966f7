//! The flags that say which world a command is about, and which player.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::save::{self, FileError, MAX_SAVE_BYTES};
use tile_world::taste::Taste;
use tile_world::terrain::{Scene, Terrain};
use tile_world::theme::{MAX_DOCUMENT_BYTES, Themes};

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
            let more = Themes::from_json(&files::read(path, MAX_DOCUMENT_BYTES)?);
            let joined = more.and_then(|more| all.map_or(Ok(more.clone()), |all| all.with(&more)));
            all = Some(joined.with_context(|| format!("cannot use the themes in {}", files::name(path)))?);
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
    #[cfg(feature = "terminal")]
    pub fn is_given(&self) -> bool {
        self.themes.is_given() || self.profile.is_some() || self.no_learning
    }

    /// Reads the files once, for any number of games.
    pub fn read(&self) -> anyhow::Result<(Themes, Taste)> {
        let mut taste =
            self.profile.as_deref().map_or(Ok(Taste::new()), |path| Holder::read(path).map(Holder::into_taste))?;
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
    #[arg(long, value_name = "FILE", group = "world", conflicts_with = "themes")]
    save: Option<PathBuf>,

    #[command(flatten)]
    themes: ThemeArgs,
}

/// What [`WorldArgs`] asked for.
pub enum Source {
    Fixed(Terrain),
    Saved(Box<Game>),
}

impl WorldArgs {
    pub fn read(&self) -> anyhow::Result<Option<Source>> {
        if let Some(path) = &self.save {
            return Ok(Some(Source::Saved(load(path)?.into())));
        }
        ensure!(self.seed.is_some() || !self.themes.is_given(), "--themes needs a --seed");
        let fixed = |seed| Ok(Source::Fixed(Terrain::new(seed, self.themes.read()?)));
        self.seed.map(fixed).transpose()
    }
}

impl Source {
    pub fn seed(&self) -> u64 {
        match self {
            Self::Fixed(terrain) => terrain.seed(),
            Self::Saved(game) => game.seed(),
        }
    }

    pub fn look(&self, area: Rect) -> anyhow::Result<Scene> {
        Ok(match self {
            Self::Fixed(terrain) => terrain.look(area),
            Self::Saved(game) => game.look(area),
        }?)
    }
}

/// A file that holds a taste.
pub enum Holder {
    Profile(Taste),
    Save(Box<Game>),
}

impl Holder {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = files::read(path, MAX_SAVE_BYTES)?;
        if save::is_save(&bytes) {
            let game = Game::from_bytes(&bytes).map_err(|error| refusal(path, error))?;
            return Ok(Self::Save(game.into()));
        }
        let taste = Taste::from_json(&bytes);
        let is_themes = taste.is_err() && Themes::from_json(&bytes).is_ok();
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

pub fn load(path: &Path) -> anyhow::Result<Game> {
    Game::load(path).map_err(|error| match error {
        FileError::Refused { source, .. } => refusal(path, source),
        error => error.into(),
    })
}

/// Refuses a name that a game could not be saved under, before any time goes into the game.
pub fn check_save_path(path: &Path) -> anyhow::Result<()> {
    ensure!(path != "-", "a save is replaced in place, so it needs a file and not `-`");
    check_folder(path)?;
    if path.metadata().is_ok_and(|found| found.len() > 0) {
        load(path)?;
    }
    Ok(())
}

/// Refuses a file whose folder is missing.
pub fn check_folder(path: &Path) -> anyhow::Result<()> {
    let missing = path.parent().filter(|folder| *folder != Path::new("") && !folder.is_dir());
    ensure!(missing.is_none(), "cannot write {}: its folder does not exist", path.display());
    Ok(())
}

/// Says why a save was refused, and points to the one before it if there is one.
fn refusal(path: &Path, reason: save::SaveError) -> anyhow::Error {
    let previous = save::previous_path(path);
    let hint =
        if previous.is_file() { format!("; the save before it is {}", previous.display()) } else { String::new() };
    anyhow::anyhow!("cannot use {}: {reason}{hint}", files::name(path))
}

/// Writes a result, but not over a saved game: that would be a slip, and the one output that cannot be made again.
pub fn write_unless_save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut start = [0; 16];
    let is_save = path != "-"
        && path.is_file()
        && File::open(path).and_then(|mut old| old.read(&mut start)).is_ok_and(|count| save::is_save(&start[..count]));
    ensure!(!is_save, "{} is a saved game, and will not be overwritten", path.display());
    files::write(path, bytes)
}
