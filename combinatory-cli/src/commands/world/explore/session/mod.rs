//! The game's screen: its keys, its layout and its file.

use std::ops::ControlFlow;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Block;
use tile_world::game::{Action, Event, Game};
use tile_world::save::SaveFile;
use tile_world::{Direction, Grid, Rect};

use super::map::Map;
use super::panels::{Bag, BeliefsPanel};
use super::slot::Slot;
use crate::commands::world::tier_view::{TierOverlay, TierPanel};
use crate::terminal::output;
use crate::terminal::screen::{self, Screen};

const KEYS: &str = " arrows dig  . wait  t tiers  p learning  s save  R reload  q quit";
/// Room for a theme's name, bar, odds and verdict.
const PANEL_WIDTH: u16 = 34;
/// A narrower terminal shows only the map.
const LEAST_WIDTH_FOR_PANEL: u16 = 56;

/// What the last key has left the next to answer.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    SaveFirst,
    QuitUnsaved,
    Reload,
}

pub struct Session {
    game: Game,
    slot: Slot,
    question: Option<Question>,
    /// Whether the last letter was a capital, as it is under Caps Lock.
    was_capital: bool,
    /// What was said of the last save, to repeat once the screen has gone.
    farewell: Option<String>,
    shows_tiers: bool,
    /// The grids that the last action created.
    created: Vec<Grid>,
    /// The latest news, which stays until there is more.
    message: String,
    /// What is true of the last action only, such as the blows that are left.
    remark: String,
}

impl Session {
    pub fn new(game: Game, file: Option<SaveFile>, message: String) -> Self {
        let (question, was_capital, farewell, shows_tiers, created, remark) = Default::default();
        Self { game, slot: Slot::new(file), question, was_capital, farewell, shows_tiers, created, message, remark }
    }

    /// Saves whatever play is left unsaved, and says where the game went.
    pub fn close(mut self) -> anyhow::Result<Option<String>> {
        if self.slot.has_unsaved_play { self.slot.save(&self.game).map(Some) } else { Ok(self.farewell) }
    }

    fn act(&mut self, action: Action) {
        /// Further than the digger can slide and then see.
        const REACH: u64 = 20;

        let near = Rect::around(self.game.position(), REACH);
        let grids = |game: &Game| -> Vec<Grid> {
            (1..=game.world().tiers()).flat_map(|tier| game.world().grids(tier, near)).collect()
        };
        let before = grids(&self.game);
        let (mut news, mut remarks) = (Vec::new(), Vec::new());
        for event in self.game.act(action) {
            match event {
                // One shows on the map, and the other is told better by `Event::Received`.
                Event::Dug(_) | Event::Verdict { .. } => {}
                Event::Received { reception, .. } if reception.is_passed() => {}
                Event::Struck { .. } | Event::Waded | Event::Slid(_) | Event::Edge => remarks.push(event.to_string()),
                _ => news.push(event.to_string()),
            }
        }
        if !news.is_empty() {
            self.message = news.join(" ");
        }
        self.remark = remarks.join(" ");
        self.created = grids(&self.game).into_iter().filter(|grid| !before.contains(grid)).collect();
        self.slot.has_unsaved_play = true;
    }

    fn save(&mut self) {
        self.message = match self.slot.save(&self.game) {
            Ok(message) => self.farewell.insert(message).clone(),
            Err(error) => format!("Not saved: {error:#}"),
        };
    }

    fn reload(&mut self) {
        match self.slot.reload() {
            Ok(Some(reloaded)) => {
                (self.game, self.message) = reloaded;
                (self.created, self.remark) = Default::default();
            }
            Ok(None) => self.message = "There is no save to go back to.".to_owned(),
            Err(error) => self.message = format!("Not loaded: {error:#}"),
        }
    }

    fn toggle_learning(&mut self) {
        let learning = !self.game.taste().is_learning();
        self.game.taste_mut().set_learning(learning);
        self.slot.has_unsaved_play = true;
        self.message = format!("Learning is {}.", if learning { "on" } else { "off" });
    }

    /// Saves while the player can still do something about a failure.
    fn quit(&mut self, asked: Option<Question>) -> ControlFlow<()> {
        if !self.slot.has_unsaved_play || asked == Some(Question::QuitUnsaved) {
            return ControlFlow::Break(());
        }
        if !self.slot.has_file() && asked != Some(Question::SaveFirst) {
            self.ask(Question::SaveFirst, "Save this game? y saves and quits, n quits, Esc plays on.".to_owned());
            return ControlFlow::Continue(());
        }
        match self.slot.save(&self.game) {
            Ok(message) => self.farewell = Some(message),
            Err(error) => self.ask(Question::QuitUnsaved, format!("Not saved (q quits anyway): {error:#}")),
        }
        if self.question.is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn ask(&mut self, question: Question, message: String) {
        (self.question, self.message) = (Some(question), message);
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
        let game = &self.game;
        let line = Constraint::Length(1);
        let [body, bag, message, keys] = Layout::vertical([Constraint::Fill(1), line, line, line]).areas(frame.area());
        let panel_width = if body.width >= LEAST_WIDTH_FOR_PANEL { PANEL_WIDTH } else { 0 };
        let [map, panel] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)]).areas(body);

        let (biome, position) = (game.biome(), game.position());
        let title = format!(" {}{} ", biome.theme().name(), if biome.is_variant() { ", a variant" } else { "" });
        let place = Line::from(format!(" seed {} at {position} ", game.seed())).right_aligned();
        let mut border = Block::bordered().title(title.bold()).title_bottom(place);
        if !self.remark.is_empty() {
            border = border.title(Line::from(format!(" {} ", self.remark)).right_aligned());
        }
        frame.render_widget(Map(game), border.inner(map));
        if self.shows_tiers {
            frame.render_widget(TierOverlay { world: game.world(), centre: position, zoom: 0 }, border.inner(map));
            frame.render_widget(TierPanel { world: game.world(), position, created: &self.created }, panel);
        } else {
            frame.render_widget(BeliefsPanel(game), panel);
        }
        frame.render_widget(border, map);
        frame.render_widget(Bag(game), bag);
        frame.render_widget(format!(" {}", output::plain(&self.message)).bold(), message);
        frame.render_widget(KEYS.dim(), keys);
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let (asked, was_capital) = (self.question.take(), self.was_capital);
        if let Some(letter) = key.code.as_char().filter(|letter| letter.is_ascii_alphabetic() && *letter != 'R') {
            self.was_capital = letter.is_ascii_uppercase();
        }
        if asked.is_some() {
            self.message.clear();
        }
        match screen::lower_case(key) {
            answer if asked == Some(Question::SaveFirst) => return self.answer(answer),
            KeyCode::Up | KeyCode::Char('k') => self.act(Action::Go(Direction::North)),
            KeyCode::Right | KeyCode::Char('l') => self.act(Action::Go(Direction::East)),
            KeyCode::Down | KeyCode::Char('j') => self.act(Action::Go(Direction::South)),
            KeyCode::Left | KeyCode::Char('h') => self.act(Action::Go(Direction::West)),
            KeyCode::Char('.' | ' ') => self.act(Action::Wait),
            KeyCode::Char('t') => self.shows_tiers = !self.shows_tiers,
            KeyCode::Char('p') => self.toggle_learning(),
            KeyCode::Char('s') => self.save(),
            // It throws play away, so it takes a capital, or under Caps Lock two presses.
            KeyCode::Char('r') if was_capital && asked != Some(Question::Reload) => {
                self.ask(Question::Reload, "Press it again to go back to the last save.".to_owned());
            }
            KeyCode::Char('r') if key.code == KeyCode::Char('R') || asked == Some(Question::Reload) => self.reload(),
            KeyCode::Char('q') | KeyCode::Esc => return self.quit(asked),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests;
