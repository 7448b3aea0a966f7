//! `combinatory world explore --bare`: an empty world, in which only the tiers matter.

use std::ops::ControlFlow;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Block;
use tile_world::walk::Walk;
use tile_world::{Digger, Direction, Grid, Position, World};

use crate::commands::world::tier_view::{TIER_PANEL_WIDTH, TierOverlay, TierPanel, Viewport};
use crate::status::Status;
use crate::terminal::screen::{self, Screen};

const KEYS: &str = " arrows or hjkl move   - + zoom   0 origin   q quit";

/// The highest tier whose side fits in an `i64`, so that a key can move by one square.
const MAX_ZOOM: u8 = 39;

pub fn run(walk: &Walk) -> anyhow::Result<Status> {
    let mut explorer = Explorer::new();
    for (_, position) in walk.moves() {
        explorer.go_to(position);
    }
    super::colours::run(&mut explorer)
}

struct Explorer {
    /// A tile says whether it has been stood on.
    world: World<bool>,
    digger: Digger,
    created: Vec<Grid>,
    /// The tier of the map's squares. A key moves by one square.
    zoom: u8,
    is_at_edge: bool,
}

impl Explorer {
    fn new() -> Self {
        let mut world = World::default();
        world.set(Position::ORIGIN, true);
        Self { digger: world.digger(), world, created: Vec::new(), zoom: 0, is_at_edge: false }
    }

    fn go_to(&mut self, position: Position) {
        self.created = self.digger.jump_to(&mut self.world, position).iter().collect();
        *self.digger.tile_mut(&mut self.world) = true;
    }

    fn go(&mut self, direction: Direction) {
        let (dx, dy) = direction.delta();
        let stride = 3i64.pow(self.zoom.into());
        match self.digger.position().offset(dx * stride, dy * stride) {
            Ok(position) => self.go_to(position),
            Err(_) => self.is_at_edge = true,
        }
    }

    fn symbol(&self, index: Position) -> char {
        match Grid::at(self.zoom, index).filter(|&grid| self.world.has(grid)) {
            None => ' ',
            Some(grid) if grid.area().contains(self.digger.position()) => '@',
            Some(_) if self.zoom > 0 => '■',
            Some(_) if self.world.get(index) == Some(&true) => 'o',
            Some(_) => '·',
        }
    }
}

impl Screen for Explorer {
    fn draw(&self, frame: &mut Frame) {
        let [body, footer] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        let panel_width = Constraint::Length(TIER_PANEL_WIDTH);
        let [map, panel] = Layout::horizontal([Constraint::Fill(1), panel_width]).areas(body);
        let world = &self.world;
        let position = self.digger.position();

        let title = if self.zoom == 0 { " Tiles ".to_owned() } else { format!(" Grids of tier {} ", self.zoom) };
        let border = Block::bordered().title(title);
        let area = border.inner(map);
        frame.render_widget(border, map);
        let centre = Grid::containing(position, self.zoom).index();
        Viewport { area, centre }.paint(frame.buffer_mut(), |index, cells| {
            cells[0].set_char(self.symbol(index)).set_fg(if index == centre {
                Color::LightYellow
            } else {
                Color::Gray
            });
        });
        frame.render_widget(TierOverlay { world, centre: position, zoom: self.zoom }, area);
        frame.render_widget(TierPanel { world, position, created: &self.created }, panel);
        let hint = if self.is_at_edge { " That is past the edge of the world.".bold() } else { KEYS.dim() };
        frame.render_widget(Line::from(hint), footer);
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        self.is_at_edge = false;
        match screen::lower_case(key) {
            KeyCode::Up | KeyCode::Char('k') => self.go(Direction::North),
            KeyCode::Right | KeyCode::Char('l') => self.go(Direction::East),
            KeyCode::Down | KeyCode::Char('j') => self.go(Direction::South),
            KeyCode::Left | KeyCode::Char('h') => self.go(Direction::West),
            KeyCode::Char('-') => self.zoom = (self.zoom + 1).min(self.world.tiers()).min(MAX_ZOOM),
            KeyCode::Char('+' | '=') => self.zoom = self.zoom.saturating_sub(1),
            KeyCode::Char('0') => self.go_to(Position::ORIGIN),
            KeyCode::Char('q') | KeyCode::Esc => return ControlFlow::Break(()),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    fn press(explorer: &mut Explorer, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| assert!(explorer.key(key.into()).is_continue()));
    }

    fn screen(explorer: &Explorer, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| explorer.draw(frame)).unwrap();
        terminal.backend().to_string()
    }

    #[test]
    fn two_steps_south_show_two_tiers() {
        let mut explorer = Explorer::new();
        press(&mut explorer, &[KeyCode::Down, KeyCode::Down]);
        let screen = screen(&explorer, 80, 24);
        for part in ["grids 3 (2 new)", "tier 1 [1,0] new", "tier 2 [1,2] new", "· o ·", "· @ ·"] {
            assert!(screen.contains(part), "no {part} in\n{screen}");
        }
    }

    #[test]
    fn a_zoomed_move_goes_a_whole_grid() {
        let mut explorer = Explorer::new();
        press(&mut explorer, &[KeyCode::Char('-'), KeyCode::Right, KeyCode::Char('-'), KeyCode::Up]);
        assert_eq!(explorer.digger.position(), Position::new(3, -9));
    }

    #[test]
    fn the_corner_of_the_world_draws_at_any_size() {
        let mut explorer = Explorer::new();
        explorer.go_to(Position::new(i64::MAX, i64::MIN));
        press(&mut explorer, &[KeyCode::Right]);
        let usual = screen(&explorer, 80, 24);
        assert!(usual.contains("past the edge") && usual.contains("41[2,0]"), "{usual}");
        for _ in 0..45 {
            press(&mut explorer, &[KeyCode::Char('-')]);
            for (width, height) in [(1, 0), (1, 1), (31, 4)] {
                screen(&explorer, width, height);
            }
            assert!(screen(&explorer, 50, 9).contains('@'));
        }
    }
}
