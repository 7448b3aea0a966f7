//! What each key asks of the play session.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use combinatory_api::Options;
use combinatory_api::play::{Input, Session};
use combinatory_api::words::{Catalogue, Message};
use combinatory_core::{Direction, Op};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::progress_file::ProgressFile;
use super::view;
use crate::terminal::output;
use crate::terminal::screen::{self, Screen};

/// How long the screen waits for a hint before it looks at the keys again.
const HINT_WAIT: Duration = Duration::from_millis(15);

/// A session, as it is played at a terminal.
#[derive(Debug)]
pub struct Table {
    pub session: Session,
    pub catalogue: Catalogue,
    options: Options,
    pub file: Option<ProgressFile>,
    /// A copy of the session that is looking for a hint on another thread. Dropping the token cancels it.
    thinking: Option<(Receiver<Session>, Arc<()>)>,
    /// The session has been told of the time up to this.
    pub timed_until: Instant,
}

impl Table {
    pub fn new(session: Session, catalogue: Catalogue, options: Options, file: Option<ProgressFile>) -> Self {
        Self { session, catalogue, options, file, thinking: None, timed_until: Instant::now() }
    }

    /// A message in the player's language, fit for a terminal.
    pub fn say(&self, message: &Message) -> String {
        output::said(&self.catalogue.say(message))
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn has_next(&self) -> bool {
        self.session.index() + 1 < self.session.pack().levels().len()
    }

    /// Adds the time since the last call to the level in play.
    pub fn count_time(&mut self) {
        self.session.add_time(self.timed_until.elapsed());
        self.timed_until = Instant::now();
    }

    pub fn save(&mut self) -> anyhow::Result<()> {
        match &mut self.file {
            Some(file) => file.save(self.session.progress().to_json().into_bytes()),
            None => Ok(()),
        }
    }

    /// What is printed once the screen has gone.
    pub fn farewell(&self) -> String {
        let map = self.session.map();
        let mut says = vec![Message::new("terminal-farewell").with("finished", map.finished).with("stars", map.stars)];
        if let Some(next) = map.next.filter(|&next| next > 0 && self.file.is_none()) {
            says.push(Message::new("terminal-carry-on").with("number", next + 1));
        }
        output::said(&self.catalogue.say_all(&says))
    }

    fn ask(&mut self, input: Input) {
        let (sender, receiver) = mpsc::channel();
        let token = Arc::new(());
        let wanted = Arc::downgrade(&token);
        let mut session = self.session.clone();
        let options = self.options.clone().cancel_when(move || wanted.strong_count() == 0);
        let asked = input.clone();
        let search = move || {
            session.input(asked, &options);
            _ = sender.send(session);
        };
        match thread::Builder::new().spawn(search) {
            Ok(_) => self.thinking = Some((receiver, token)),
            Err(_) => self.session.input(input, &self.options),
        }
    }

    fn open(&mut self, index: usize) {
        self.thinking = None;
        self.session.open(index, &self.options);
    }

    fn input(&mut self, input: Input) {
        self.thinking = None;
        self.session.input(input, &self.options);
    }
}

impl Screen for Table {
    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        self.count_time();
        let index = self.session.index();
        let was_finished = self.session.round().is_finished();
        let code = match key.code {
            // Some terminals send Backspace as 0x08, which is also Ctrl-H.
            KeyCode::Char('h') if key.modifiers.contains(KeyModifiers::CONTROL) => KeyCode::Backspace,
            _ => screen::lower_case(key),
        };
        match code {
            KeyCode::Esc | KeyCode::Char('q') => return ControlFlow::Break(()),
            KeyCode::Char('h') if !self.is_thinking() => self.ask(Input::Hint),
            KeyCode::Char('c' | '?') if !self.is_thinking() => self.ask(Input::Clue),
            KeyCode::Char('n') => self.open(index + 1),
            KeyCode::Char('p') => self.open(index.wrapping_sub(1)),
            KeyCode::Enter if was_finished && self.has_next() => self.open(index + 1),
            code => {
                if let Some(input) = input_of(code) {
                    self.input(input);
                }
            }
        }
        if self.session.round().is_finished() && !was_finished {
            // In case the process is killed. A failure is reported by the save on leaving.
            _ = self.save();
        }
        ControlFlow::Continue(())
    }

    fn work(&mut self) -> bool {
        let Some((receiver, _)) = &self.thinking else { return false };
        match receiver.recv_timeout(HINT_WAIT) {
            Ok(session) => {
                self.session = session;
                self.thinking = None;
            }
            Err(RecvTimeoutError::Disconnected) => self.thinking = None,
            Err(RecvTimeoutError::Timeout) => {}
        }
        true
    }
}

fn input_of(code: KeyCode) -> Option<Input> {
    let step = |direction| Input::Step { direction, op: None };
    Some(match code {
        KeyCode::Right => step(Direction::Right),
        KeyCode::Left => step(Direction::Left),
        KeyCode::Down => step(Direction::Down),
        KeyCode::Up => step(Direction::Up),
        KeyCode::Tab | KeyCode::Char(' ') => Input::Cycle { back: false },
        KeyCode::BackTab => Input::Cycle { back: true },
        KeyCode::Backspace | KeyCode::Char('u') => Input::Undo,
        KeyCode::Char('r') => Input::Restart,
        KeyCode::Char('e') => Input::End,
        // These two need no Shift key.
        KeyCode::Char('=') => Input::Choose { op: Op::Add },
        KeyCode::Char('x') => Input::Choose { op: Op::Multiply },
        KeyCode::Char(letter) => Input::Choose { op: Op::ALL.into_iter().find(|op| op.symbol().starts_with(letter))? },
        _ => return None,
    })
}
