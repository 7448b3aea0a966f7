//! The game's screen: its keys, its layout and its file.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Block;
use tile_world::game::{Action, Event, Game};
use tile_world::{Direction, Grid, Rect};

use super::map::Map;
use super::panels::{Bag, BeliefsPanel};
use crate::commands::world::game_args;
use crate::commands::world::tier_view::{TierOverlay, TierPanel};
use crate::terminal::output;
use crate::terminal::screen::Screen;

const KEYS: &str = " arrows dig  . wait  t tiers  p learning  s save  R reload  q quit";
/// Room for a theme's name, bar, odds and verdict.
const PANEL_WIDTH: u16 = 34;
/// A narrower terminal shows only the map.
const LEAST_WIDTH_FOR_PANEL: u16 = 56;

pub struct Session {
    game: Game,
    path: Option<PathBuf>,
    has_unsaved_play: bool,
    /// Whether the last key was a quit that failed to save, so that another gives up on saving.
    is_quit_pending: bool,
    shows_tiers: bool,
    /// The grids that the last action created.
    created: Vec<Grid>,
    /// The latest news, which stays until there is more.
    message: String,
    /// What is true of the last action only, such as the blows that are left.
    remark: String,
}

impl Session {
    pub fn new(game: Game, path: Option<PathBuf>, message: String) -> Self {
        let (created, remark) = Default::default();
        Self {
            game,
            path,
            has_unsaved_play: false,
            is_quit_pending: false,
            shows_tiers: false,
            created,
            message,
            remark,
        }
    }

    /// Saves if the game has a file and has moved on from it. Returns the file, if it did.
    pub fn save_if_played(&mut self) -> anyhow::Result<Option<&Path>> {
        let Some(path) = self.path.as_deref().filter(|_| self.has_unsaved_play) else { return Ok(None) };
        self.game.save(path)?;
        self.has_unsaved_play = false;
        Ok(Some(path))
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
                // It shows on the map.
                Event::Dug(_) => {}
                Event::Struck { .. } | Event::Waded | Event::Slid(_) | Event::Edge => remarks.push(event.to_string()),
                _ => news.push(event.to_string()),
            }
        }
        if !news.is_empty() {
            self.message = news.join(" ");
        }
        self.remark = remarks.join(" ");
        self.created = grids(&self.game).into_iter().filter(|grid| !before.contains(grid)).collect();
        self.has_unsaved_play = true;
    }

    fn save(&mut self) -> anyhow::Result<String> {
        let path = self.path.clone().unwrap_or_else(unused_path);
        self.game.save(&path)?;
        self.has_unsaved_play = false;
        Ok(format!("Saved {}.", self.path.insert(path).display()))
    }

    fn reload(&mut self) -> anyhow::Result<String> {
        let Some(path) = &self.path else { return Ok("There is no save to go back to.".to_owned()) };
        (self.game, self.has_unsaved_play) = (game_args::load(path)?, false);
        (self.created, self.remark) = Default::default();
        Ok(format!("Back at {}.", path.display()))
    }

    fn toggle_learning(&mut self) {
        let learning = !self.game.taste().is_learning();
        self.game.taste_mut().set_learning(learning);
        self.has_unsaved_play = true;
        self.message = format!("Learning is {}.", if learning { "on" } else { "off" });
    }

    /// Saves while the player can still do something about a failure.
    fn quit(&mut self, is_insisting: bool) -> ControlFlow<()> {
        if !is_insisting && let Err(error) = self.save_if_played().map(drop) {
            self.message = format!("Not saved (q quits anyway): {error:#}");
            self.is_quit_pending = true;
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(())
    }
}

/// A name that cannot cost anyone another game.
fn unused_path() -> PathBuf {
    let mut names = ["world.sav".to_owned()].into_iter().chain((2u32..).map(|number| format!("world-{number}.sav")));
    names.find(|name| !Path::new(name).exists()).expect("the names have no end").into()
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
        let is_insisting = std::mem::take(&mut self.is_quit_pending);
        match key.code {
            KeyCode::Up | KeyCode::Char('k') => self.act(Action::Go(Direction::North)),
            KeyCode::Right | KeyCode::Char('l') => self.act(Action::Go(Direction::East)),
            KeyCode::Down | KeyCode::Char('j') => self.act(Action::Go(Direction::South)),
            KeyCode::Left | KeyCode::Char('h') => self.act(Action::Go(Direction::West)),
            KeyCode::Char('.' | ' ') => self.act(Action::Wait),
            KeyCode::Char('t') => self.shows_tiers = !self.shows_tiers,
            KeyCode::Char('p') => self.toggle_learning(),
            KeyCode::Char('s') => self.message = self.save().unwrap_or_else(|error| format!("Not saved: {error:#}")),
            // A capital, since it throws play away.
            KeyCode::Char('R') => self.message = self.reload().unwrap_or_else(|error| format!("Not loaded: {error:#}")),
            KeyCode::Char('q') | KeyCode::Esc => return self.quit(is_insisting),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use tile_world::Position;
    use tile_world::game::Setup;
    use tile_world::simulate::Player;

    use super::*;

    fn session(path: Option<PathBuf>) -> Session {
        Session::new(Setup::new(7).begin(), path, String::new())
    }

    fn press(session: &mut Session, keys: &str) {
        keys.chars().for_each(|key| assert!(session.key(KeyCode::Char(key).into()).is_continue()));
    }

    fn screen(session: &Session, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| session.draw(frame)).unwrap();
        terminal.backend().to_string()
    }

    #[track_caller]
    fn assert_shows(session: &Session, parts: &[&str]) {
        let screen = screen(session, 80, 24);
        assert!(parts.iter().all(|part| screen.contains(part)), "expected {parts:?} in\n{screen}");
    }

    #[test]
    fn the_screen_shows_the_map_the_bag_and_the_beliefs() {
        let mut session = session(None);
        assert_shows(&session, &["@", "Nothing is known", "17%"]);
        Player::new("avoid:desert".parse().unwrap(), 7).play_until(&mut session.game, 30);
        insta::with_settings!({ prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("after_30_encounters", screen(&session, 80, 24));
        });
    }

    #[test]
    fn keys_dig_and_toggle() {
        let mut session = session(None);
        press(&mut session, &"l".repeat(30));
        assert!(session.game.position().x >= 10 && session.game.actions() == 30);
        press(&mut session, "tp");
        assert_shows(&session, &["Tiers", "tier 3", "Learning is off."]);
        press(&mut session, "t");
        assert_shows(&session, &["Beliefs: learning off"]);
    }

    #[test]
    fn a_remark_lasts_one_action_and_leaves_the_news() {
        let game = Setup::new(1).start(Position::new(i64::MAX, 0)).begin();
        let mut session = Session::new(game, None, "Old news.".to_owned());
        press(&mut session, "l");
        assert_shows(&session, &["Old news.", "The world ends here."]);
        press(&mut session, ".");
        assert!(!screen(&session, 80, 24).contains("ends here"));
    }

    #[test]
    fn reloading_goes_back_and_quitting_saves() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sav");
        let mut session = session(Some(path.clone()));
        press(&mut session, "lllsjjjjR");
        assert_eq!(session.game.actions(), 3);
        press(&mut session, "k");
        assert!(session.key(KeyCode::Char('q').into()).is_break());
        assert!(Game::load(&path).unwrap() == session.game);
    }

    #[test]
    fn a_quit_that_cannot_save_says_so_first() {
        let folder = tempfile::tempdir().unwrap();
        let mut session = session(Some(folder.path().join("missing/game.sav")));
        press(&mut session, "lq");
        assert_shows(&session, &["Not saved", "cannot write"]);
        assert!(session.key(KeyCode::Char('q').into()).is_break());
    }

    #[test]
    fn the_corner_of_the_world_draws_at_any_size() {
        let mut session =
            Session::new(Setup::new(1).start(Position::new(i64::MAX, i64::MIN)).begin(), None, String::new());
        for keys in ["l", "t"] {
            press(&mut session, keys);
            assert_shows(&session, &["The world ends here.", "@"]);
            for (width, height) in [(0, 0), (1, 1), (56, 4), (57, 7), (3000, 5)] {
                Terminal::new(TestBackend::new(width, height)).unwrap().draw(|frame| session.draw(frame)).unwrap();
            }
        }
    }
}
