//! The file of the game that is being played.

use std::path::Path;

use anyhow::Context;
use combinatory_api::world::Adventure;
use tile_world::game::Game;
use tile_world::save::{FileError, SaveFile};

use crate::commands::world::saving;
use crate::system::files;

/// What a game that has no file is saved as, or as near to it as is free.
const DEFAULT_NAME: &str = "world.sav";

/// Whichever game a file's save is.
pub fn resume(save: Game, file: &SaveFile) -> anyhow::Result<Adventure> {
    Adventure::resume(save).with_context(|| format!("cannot use {}", files::name(file.path())))
}

pub struct Slot {
    file: Option<SaveFile>,
    pub has_unsaved_play: bool,
}

impl Slot {
    pub fn new(file: Option<SaveFile>) -> Self {
        Self { file, has_unsaved_play: false }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Saves, and says where. If another program has saved to the file since, both games are kept.
    pub fn save(&mut self, game: &Adventure) -> anyhow::Result<String> {
        let game = &game.to_save();
        let unused = |near: &Path| SaveFile::new(files::unused_path(near));
        let file = self.file.get_or_insert_with(|| unused(DEFAULT_NAME.as_ref()));
        let message = match saving::save(file, game) {
            Ok(()) => format!("Saved {}.", file.path().display()),
            Err(FileError::Changed { path, .. }) => {
                *file = unused(&path);
                saving::save(file, game)?;
                format!("Saved {}, since another program has changed {}.", file.path().display(), path.display())
            }
            Err(error) => return Err(saving::explain(error)),
        };
        self.has_unsaved_play = false;
        Ok(message)
    }

    /// The game as it was last saved, and what to say of it.
    pub fn reload(&mut self) -> anyhow::Result<Option<(Adventure, String)>> {
        let Some(file) = &mut self.file else { return Ok(None) };
        let Some(game) = file.load().map_err(saving::explain)? else { return Ok(None) };
        let game = resume(game, file)?;
        self.has_unsaved_play = false;
        Ok(Some((game, format!("Back at {}.", file.path().display()))))
    }
}
