//! Saved games on disk, as the commands use them. No command replaces a game that it did not load, without keeping it.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use tile_world::game::Game;
use tile_world::save::{self, FileError, SaveError, SaveFile};

use crate::system::{files, interrupt};
use crate::terminal::output;

/// Refuses a name that a game could not be saved under, before any time goes into one. Gives the game that is there.
pub fn open(path: &Path) -> anyhow::Result<(SaveFile, Option<Game>)> {
    ensure!(path != "-", "a save is replaced in place, so it needs a file and not `-`");
    let mut file = SaveFile::new(path);
    let game = file.load().map_err(explain)?;
    interrupt::postponed(|| file.check())?;
    Ok((file, game))
}

/// A file for a new game, which [`save_over`] will write. It has loaded nothing, so it keeps any game that is there.
pub fn create(path: &Path) -> anyhow::Result<SaveFile> {
    open(path)?;
    files::ensure_not_input(&save::previous_path(path))?;
    Ok(SaveFile::new(path))
}

pub fn load(path: &Path) -> anyhow::Result<Game> {
    Game::load(path).map_err(explain)
}

pub fn save(file: &mut SaveFile, game: &Game) -> Result<(), FileError> {
    interrupt::postponed(|| file.save(game))
}

/// Loads the game at `path`, changes it and saves it. If another program saves in between, it starts again.
pub fn update(path: &Path, change: impl Fn(&mut Game)) -> anyhow::Result<()> {
    loop {
        let (mut file, game) = open(path)?;
        let mut game = game.with_context(|| format!("{} no longer holds a game", path.display()))?;
        change(&mut game);
        match save(&mut file, &game) {
            Err(FileError::Changed { .. }) => {}
            result => return result.map_err(explain),
        }
    }
}

/// Saves a new game in the place of another, which gets a name of its own.
pub fn save_over(file: &mut SaveFile, game: &Game) -> anyhow::Result<()> {
    if let Some(spare) = interrupt::postponed(|| file.save_over(game)).map_err(explain)? {
        output::note(format_args!("the game that was in {} is kept as {}", file.path().display(), spare.display()));
    }
    Ok(())
}

pub fn explain(error: FileError) -> anyhow::Error {
    match error {
        FileError::Refused { path, source, .. } => refusal(&path, source),
        error => error.into(),
    }
}

/// Says why a save was refused, and points to the one before it if there is one.
pub fn refusal(path: &Path, reason: SaveError) -> anyhow::Error {
    let previous = save::previous_path(path);
    let hint =
        if previous.is_file() { format!("; the save before it is {}", previous.display()) } else { String::new() };
    anyhow!("cannot use {}: {reason}{hint}", files::name(path))
}
