//! Clues on a board. Each mark has its own characters, so it can be read without colour.

use combinatory_api::words::{Catalogue, Message};
use combinatory_core::{Cell, Game, Level};
use combinatory_search::play::Round;
use ratatui::style::{Color, Style};

use super::{drawing, output};

/// What a clue says of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Marked,
    Crossed,
}

impl Mark {
    /// What stands on each side of the tile. A cross would be taken for a times sign.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Self::Marked => ['>', '<'],
            Self::Crossed => ['░', '░'],
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Marked => Style::new().fg(Color::Black).bg(Color::Cyan).bold(),
            Self::Crossed => Style::new().fg(Color::Red).bg(Color::Black).crossed_out(),
        }
    }
}

/// The cells that a clue marks and crosses out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    marked: Vec<Cell>,
    crossed: Vec<Cell>,
}

impl Marks {
    pub fn new(marked: &[Cell], crossed: &[Cell]) -> Self {
        Self { marked: marked.to_vec(), crossed: crossed.to_vec() }
    }

    /// Those of the clue that is on show, or else the cell that a hint points at.
    pub fn of_advice(round: &Round) -> Self {
        let Some(advice) = round.advice() else { return Self::default() };
        match &advice.clue {
            Some(clue) => Self::new(&clue.mark, &clue.cross),
            None => Self::new(advice.cell.as_slice(), &[]),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty() && self.crossed.is_empty()
    }

    pub fn at(&self, cell: Cell) -> Option<Mark> {
        if self.marked.contains(&cell) {
            Some(Mark::Marked)
        } else if self.crossed.contains(&cell) {
            Some(Mark::Crossed)
        } else {
            None
        }
    }
}

/// Where the player is, and the cells that the route is known to use.
#[derive(Clone, Debug)]
pub struct Trail {
    pub player: Cell,
    pub used: Vec<Cell>,
}

impl Trail {
    pub fn of(game: &Game) -> Self {
        let start = game.level().start();
        let mut used: Vec<_> = game.steps().iter().map(|step| step.cell).collect();
        if !game.is_open(start) {
            used.push(start);
        }
        Self { player: game.cell(), used }
    }

    /// What stands on each side of a tile. The player's own keeps its opening bracket under a mark.
    pub fn brackets(&self, marks: &Marks, cell: Cell) -> [char; 2] {
        match marks.at(cell) {
            Some(mark) if cell == self.player => ['[', mark.brackets()[1]],
            Some(mark) => mark.brackets(),
            None if cell == self.player => ['[', ']'],
            None if self.used.contains(&cell) => ['(', ')'],
            None => [' ', ' '],
        }
    }
}

/// The board with a clue on it, indented and between blank lines, or nothing if the clue marks no cell.
pub fn board(level: &Level, trail: &Trail, marks: &Marks) -> String {
    if marks.is_empty() {
        return String::new();
    }
    let cells = [&[trail.player][..], &marks.marked, &marks.crossed].concat();
    let window = drawing::Window::around(level.board(), &cells);
    let mut text = format!("\n{}", window.caption);
    for row in window.rows.clone() {
        let mut line = "   ".to_owned();
        for cell in window.cols.clone().map(|col| Cell::new(row, col)) {
            let [left, right] = trail.brackets(marks, cell);
            let label = drawing::label(level.board(), cell);
            line += &format!(" {left}{label:>0$}{right}", window.label_width);
        }
        text += line.trim_end();
        text += "\n";
    }
    text + "\n"
}

/// A line on what the brackets mean.
pub fn legend(catalogue: &Catalogue) -> String {
    let entries = [
        (['[', ']'], "terminal-legend-player"),
        (['(', ')'], "terminal-legend-used"),
        (Mark::Marked.brackets(), "terminal-legend-marked"),
        (Mark::Crossed.brackets(), "terminal-legend-crossed"),
    ];
    let entries = entries.map(|([left, right], id)| format!("{left} {right} {}", catalogue.say(&Message::new(id))));
    output::said(&entries.join("   "))
}
