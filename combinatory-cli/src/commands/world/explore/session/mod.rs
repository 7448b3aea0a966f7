//! The game's screen: its keys and its file.

mod view;

use std::ops::ControlFlow;

use combinatory_api::words::{Catalogue, Message};
use combinatory_api::world::Adventure;
use combinatory_vaults::{Action, Expedition};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use tile_world::game::Game;
use tile_world::save::SaveFile;
use tile_world::{Direction, Grid, Rect};

use super::slot::Slot;
use crate::terminal::screen::{self, Screen};

/// What the last key has left the next to answer.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    SaveFirst,
    QuitUnsaved,
    Reload,
}

pub struct Session {
    game: Adventure,
    pub words: Catalogue,
    slot: Slot,
    question: Option<Question>,
    /// Whether the last letter was a capital, as it is under Caps Lock.
    was_capital: bool,
    /// What was said of the last save, to repeat once the screen has gone.
    farewell: Option<String>,
    shows_tiers: bool,
    shows_gains: bool,
    /// The grids that the last action created.
    created: Vec<Grid>,
    /// The latest news, which stays until there is more.
    message: String,
    /// What is true of the last action only, such as the blows that are left.
    remark: String,
}

impl Session {
    pub fn new(game: Adventure, file: Option<SaveFile>, message: String) -> Self {
        Self {
            game,
            words: Catalogue::english(),
            slot: Slot::new(file),
            question: None,
            was_capital: false,
            farewell: None,
            shows_tiers: false,
            shows_gains: false,
            created: Vec::new(),
            message,
            remark: String::new(),
        }
    }

    /// Saves whatever play is left unsaved, and says where the game went.
    pub fn close(mut self) -> anyhow::Result<Option<String>> {
        if !self.slot.has_unsaved_play {
            return Ok(self.farewell);
        }
        Ok(Some(self.words.say(&self.slot.save(&self.game)?)))
    }

    /// The lines of the result of a run of vaults, once it is won.
    pub fn result(&self) -> Vec<String> {
        let Some(result) = self.game.expedition().and_then(Expedition::result) else { return Vec::new() };
        let mut lines = vec![self.say("vault-won"), result.squares()];
        lines.extend(result.says().iter().map(|line| self.words.say(line)));
        lines
    }

    fn say(&self, id: &str) -> String {
        self.words.say(&Message::new(id))
    }

    fn say_failure(&self, id: &str, error: &anyhow::Error) -> String {
        self.words.say(&Message::new(id).with("error", format!("{error:#}")))
    }

    fn act(&mut self, action: Action) {
        /// Further than the digger can slide and then see.
        const REACH: u64 = 20;

        let near = Rect::around(self.game.world().position(), REACH);
        let grids = |game: &Game| -> Vec<Grid> {
            (1..=game.world().tiers()).flat_map(|tier| game.world().grids(tier, near)).collect()
        };
        let before = grids(self.game.world());
        let lines = self.game.act(action);
        let [news, remarks] = [true, false].map(|is_news| {
            let chosen = lines.iter().filter(|line| line.is_news == is_news);
            self.words.say_all(&Vec::from_iter(chosen.map(|line| line.says.clone())))
        });
        // In a vault, old news would only distract, and a refusal needs the room.
        if self.is_in_vault() {
            self.message = remarks;
            self.remark.clear();
        } else {
            if !news.is_empty() {
                self.message = news;
            }
            self.remark = remarks;
        }
        self.created = grids(self.game.world()).into_iter().filter(|grid| !before.contains(grid)).collect();
        self.slot.has_unsaved_play = true;
    }

    fn is_in_vault(&self) -> bool {
        self.game.expedition().is_some_and(|expedition| expedition.current_vault().is_some())
    }

    fn save(&mut self) {
        self.message = match self.slot.save(&self.game) {
            Ok(message) => self.farewell.insert(self.words.say(&message)).clone(),
            Err(error) => self.say_failure("vault-terminal-not-saved", &error),
        };
    }

    fn reload(&mut self) {
        match self.slot.reload() {
            Ok(Some((game, message))) => {
                self.game = game;
                self.message = self.words.say(&message);
                self.created.clear();
                self.remark.clear();
            }
            Ok(None) => self.message = self.say("vault-terminal-no-save"),
            Err(error) => self.message = self.say_failure("vault-terminal-not-loaded", &error),
        }
    }

    fn toggle_learning(&mut self) {
        let learning = !self.game.world().taste().is_learning();
        self.game.set_learning(learning);
        self.slot.has_unsaved_play = true;
        let state = if learning { "on" } else { "off" };
        self.message = self.words.say(&Message::new("vault-terminal-learning").with("state", state));
    }

    /// Saves while the player can still do something about a failure.
    fn quit(&mut self, asked: Option<Question>) -> ControlFlow<()> {
        if !self.slot.has_unsaved_play || asked == Some(Question::QuitUnsaved) {
            return ControlFlow::Break(());
        }
        if !self.slot.has_file() && asked != Some(Question::SaveFirst) {
            self.ask(Question::SaveFirst, self.say("vault-terminal-save-question"));
            return ControlFlow::Continue(());
        }
        match self.slot.save(&self.game) {
            Ok(message) => self.farewell = Some(self.words.say(&message)),
            Err(error) => self.ask(Question::QuitUnsaved, self.say_failure("vault-terminal-not-saved-quit", &error)),
        }
        if self.question.is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn ask(&mut self, question: Question, message: String) {
        self.question = Some(question);
        self.message = message;
    }

    /// Takes the answer to [`Question::SaveFirst`].
    fn answer(&mut self, key: KeyCode) -> ControlFlow<()> {
        match key {
            KeyCode::Char('y' | 's' | 'q') | KeyCode::Enter => self.quit(Some(Question::SaveFirst)),
            KeyCode::Char('n') => {
                self.slot.has_unsaved_play = false;
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }
}

impl Screen for Session {
    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let asked = self.question.take();
        let was_capital = self.was_capital;
        if let Some(letter) = key.code.as_char().filter(|letter| letter.is_ascii_alphabetic() && *letter != 'R') {
            self.was_capital = letter.is_ascii_uppercase();
        }
        if asked.is_some() {
            self.message.clear();
        }
        match screen::lower_case(key) {
            answer if asked == Some(Question::SaveFirst) => return self.answer(answer),
            key if let Some(action) = vault_action(key).filter(|_| self.is_in_vault()) => self.act(action),
            KeyCode::Up | KeyCode::Char('k') => self.act(Action::Go(Direction::North)),
            KeyCode::Right | KeyCode::Char('l') => self.act(Action::Go(Direction::East)),
            KeyCode::Down | KeyCode::Char('j') => self.act(Action::Go(Direction::South)),
            KeyCode::Left | KeyCode::Char('h') => self.act(Action::Go(Direction::West)),
            KeyCode::Char('.' | ' ') => self.act(Action::Wait),
            KeyCode::Char('t') => self.shows_tiers = !self.shows_tiers,
            KeyCode::Char('g') => self.shows_gains = !self.shows_gains,
            KeyCode::Char('p') => self.toggle_learning(),
            KeyCode::Char('s') => self.save(),
            // It throws play away, so it takes a capital, or under Caps Lock two presses.
            KeyCode::Char('r') if was_capital && asked != Some(Question::Reload) => {
                self.ask(Question::Reload, self.say("vault-terminal-reload-question"));
            }
            KeyCode::Char('r') if key.code == KeyCode::Char('R') || asked == Some(Question::Reload) => self.reload(),
            KeyCode::Char('q') | KeyCode::Esc => return self.quit(asked),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

fn vault_action(key: KeyCode) -> Option<Action> {
    match key {
        KeyCode::Char(sign @ ('+' | '-' | '*' | '/')) => Action::from_letter(sign),
        KeyCode::Char('=') => Action::from_letter('+'),
        KeyCode::Char('x') => Action::from_letter('*'),
        KeyCode::Tab | KeyCode::Char(' ') => Some(Action::Cycle),
        KeyCode::Backspace | KeyCode::Char('u') => Some(Action::Undo),
        KeyCode::Char('?') => Some(Action::Hint),
        KeyCode::Esc | KeyCode::Char('e') => Some(Action::Leave),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
