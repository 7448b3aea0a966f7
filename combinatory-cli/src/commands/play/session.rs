//! The levels of a pack, and what each key does.

use std::ops::ControlFlow;

use combinatory_core::{Direction, Level, Op};
use combinatory_search::Options;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::round::{Notice, Round};
use super::view;
use crate::terminal::screen::Screen;

/// What the player has done on one level.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    finished: bool,
    stars: usize,
    hints: usize,
}

#[derive(Debug)]
pub struct Session {
    levels: Vec<Level>,
    records: Vec<Record>,
    options: Options,
    pub index: usize,
    pub round: Round,
}

impl Session {
    pub fn new(levels: Vec<Level>, index: usize, options: Options) -> Self {
        let round = Round::new(&levels[index], 0, &options);
        Self { records: vec![Record::default(); levels.len()], levels, options, index, round }
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.levels.len()
    }

    /// The most stars earned on this level so far.
    pub fn best(&self) -> usize {
        self.records[self.index].stars
    }

    /// What is printed once the screen has gone.
    pub fn farewell(&self) -> String {
        let finished = self.records.iter().filter(|record| record.finished).count();
        let stars: usize = self.records.iter().map(|record| record.stars).sum();
        let summary = format!("Levels finished: {finished}. Stars: {stars}.");
        match self.index + 1 + usize::from(self.records[self.index].finished) {
            next if next > 1 && next <= self.levels.len() => format!("{summary} Carry on with --level {next}."),
            _ => summary,
        }
    }

    fn go_to(&mut self, index: Option<usize>) {
        match index.filter(|&index| index < self.levels.len()) {
            Some(index) => {
                self.records[self.index].hints = self.round.hints;
                self.round = Round::new(&self.levels[index], self.records[index].hints, &self.options);
                self.index = index;
            }
            None => self.round.notice = Notice::Refusal("There are no more levels that way.".to_owned()),
        }
    }

    fn letter(&mut self, letter: char) -> ControlFlow<()> {
        match letter {
            'q' => return ControlFlow::Break(()),
            'u' => self.round.undo(),
            'r' => self.round.restart(),
            'h' => self.round.ask(&self.options),
            'n' => self.go_to(Some(self.index + 1)),
            'p' => self.go_to(self.index.checked_sub(1)),
            ' ' => self.round.cycle(true),
            // These two need no Shift key.
            '=' => self.round.choose(Op::Add),
            'x' => self.round.choose(Op::Multiply),
            _ => {
                if let Some(op) = Op::ALL.into_iter().find(|op| op.symbol().starts_with(letter)) {
                    self.round.choose(op);
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Screen for Session {
    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        match key.code {
            KeyCode::Right => self.round.step(Direction::Right),
            KeyCode::Left => self.round.step(Direction::Left),
            KeyCode::Down => self.round.step(Direction::Down),
            KeyCode::Up => self.round.step(Direction::Up),
            KeyCode::Tab => self.round.cycle(true),
            KeyCode::BackTab => self.round.cycle(false),
            KeyCode::Backspace => self.round.undo(),
            KeyCode::Enter if self.round.is_complete() && self.has_next() => self.go_to(Some(self.index + 1)),
            KeyCode::Esc => return ControlFlow::Break(()),
            KeyCode::Char(letter) => self.letter(letter.to_ascii_lowercase())?,
            _ => {}
        }
        let record = &mut self.records[self.index];
        record.finished |= self.round.is_complete();
        record.stars = record.stars.max(self.round.earned());
        ControlFlow::Continue(())
    }

    fn work(&mut self) -> bool {
        self.round.think()
    }
}
