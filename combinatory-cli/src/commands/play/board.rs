//! Drawing the board. Brackets tell the cells apart as well as colours do, for terminals and eyes that lack them.

use combinatory_core::{Cell, Direction, Game};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::terminal::clue::{Marks, Trail};

/// Two brackets, and the gap that an arrow stands in.
const CELL_MARGIN: usize = 3;

#[derive(Debug)]
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub marks: Marks,
}

impl BoardView<'_> {
    /// The height at which there is a line between rows for the arrows of the route.
    pub fn full_height(&self) -> u16 {
        (2 * self.game.level().board().rows() - 1) as u16
    }

    fn style(&self, trail: &Trail, cell: Cell) -> Style {
        if cell == trail.player {
            Style::new().fg(Color::Black).bg(Color::Yellow)
        } else if let Some(mark) = self.marks.at(cell) {
            mark.style()
        } else if self.game.is_open(cell) {
            Style::new().fg(Color::White).bg(Color::Blue).bold()
        } else if trail.used.contains(&cell) {
            Style::new().fg(Color::Yellow)
        } else {
            Style::new().dim()
        }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let board = self.game.level().board();
        let text = |(_, tile): (Cell, combinatory_core::Value)| tile.to_decimal().filter(|_| !tile.is_zero());
        let tiles: Vec<_> = board.iter().map(text).collect();
        let width = tiles.iter().flatten().map(String::len).max().unwrap_or(1);
        let row_pitch = if area.height >= self.full_height() { 2 } else { 1 };
        let across = Axis::new(board.cols(), width + CELL_MARGIN, 1, self.game.cell().col, area.x, area.width);
        let down = Axis::new(board.rows(), row_pitch, row_pitch - 1, self.game.cell().row, area.y, area.height);
        let mut put = |x: u16, y: u16, text: &str, style: Style| {
            if area.contains((x, y).into()) {
                buffer.set_stringn(x, y, text, usize::from(area.right() - x), style);
            }
        };

        let trail = Trail::of(self.game);
        for ((cell, _), tile) in board.iter().zip(&tiles) {
            if let (Some(x), Some(y)) = (across.place(cell.col), down.place(cell.row)) {
                let [left, right] = trail.brackets(&self.marks, cell);
                let style = self.style(&trail, cell);
                put(x, y, &format!("{left}{:>width$}{right}", tile.as_deref().unwrap_or("·")), style);
            }
        }
        for step in self.game.steps() {
            let (Some(x), Some(y)) = (across.place(step.cell.col), down.place(step.cell.row)) else { continue };
            let (x, y, arrow) = match step.played.direction {
                Direction::Right => (x.wrapping_sub(1), y, "→"),
                Direction::Left => (x + width as u16 + 2, y, "←"),
                Direction::Down if row_pitch == 2 => (x + width as u16, y.wrapping_sub(1), "↓"),
                Direction::Up if row_pitch == 2 => (x + width as u16, y + 1, "↑"),
                Direction::Down | Direction::Up => continue,
            };
            put(x, y, arrow, Style::new().fg(Color::Yellow));
        }
    }
}

/// Where the rows, or the columns, go: centred if they all fit, and otherwise those around the player.
struct Axis {
    shown: std::ops::Range<usize>,
    origin: usize,
    pitch: usize,
}

impl Axis {
    /// Each of `count` cells takes `pitch`, the last `gap` of which is empty.
    fn new(count: usize, pitch: usize, gap: usize, player: usize, start: u16, length: u16) -> Self {
        let room = usize::from(length) + gap;
        let fit = (room / pitch).clamp(1, count);
        let first = player.saturating_sub(fit / 2).min(count - fit);
        Self { shown: first..first + fit, origin: usize::from(start) + room.saturating_sub(fit * pitch) / 2, pitch }
    }

    fn place(&self, index: usize) -> Option<u16> {
        self.shown.contains(&index).then(|| (self.origin + (index - self.shown.start) * self.pitch) as u16)
    }
}
