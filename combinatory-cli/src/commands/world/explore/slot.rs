//! The file of the game that is being played.

use anyhow::Context;
use combinatory_api::words::Message;
use combinatory_api::world::Adventure;
use tile_world::game::Game;
use tile_world::save::{FileError, SaveFile, unused_path};

use crate::commands::world::saving;
use crate::system::files;

/// What a game that has no file is saved as, or as near to it as is free.
const DEFAULT_NAME: &str = "world.sav";

/// Whichever game a file's save is.
pub fn resume(save: Game, file: &SaveFile) -> anyhow::Result<Adventure> {
    Adventure::resume(save).with_context(|| format!("cannot use {}", files::name(file.path())))
}

pub fn about_file(id: &str, file: &SaveFile) -> Message {
    Message::new(id).with("file", file.path().display().to_string())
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
    pub fn save(&mut self, game: &Adventure) -> anyhow::Result<Message> {
        let game = game.to_save();
        let file = self.file.get_or_insert_with(|| SaveFile::new(unused_path(DEFAULT_NAME.as_ref())));
        let wanted = file.path().to_owned();
        // A free name may be taken too before this saves to it.
        loop {
            match saving::save(file, &game) {
                Ok(()) => break,
                Err(FileError::Changed { .. }) => *file = SaveFile::new(unused_path(&wanted)),
                Err(error) => return Err(saving::explain(error)),
            }
        }
        let id = if file.path() == wanted { "vault-terminal-saved" } else { "vault-terminal-saved-beside" };
        let message = about_file(id, file).with("wanted", wanted.display().to_string());
        self.has_unsaved_play = false;
        Ok(message)
    }

    /// The game as it was last saved, and what to say of it.
    pub fn reload(&mut self) -> anyhow::Result<Option<(Adventure, Message)>> {
        let Some(file) = &mut self.file else { return Ok(None) };
        let Some(game) = file.load().map_err(saving::explain)? else { return Ok(None) };
        let game = resume(game, file)?;
        self.has_unsaved_play = false;
        Ok(Some((game, about_file("vault-terminal-reloaded", file))))
    }
}
