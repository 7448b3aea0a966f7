//! The loop behind the full-screen games. It restores the terminal after a quit, an error, a panic or a signal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::Frame;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::interrupt::Watch;
use crate::status::Status;

/// How long an idle screen waits before it looks for a signal.
const IDLE_WAIT: Duration = Duration::from_millis(100);

/// A game's state. It knows nothing of the real terminal, so tests can draw it on a `TestBackend`.
pub trait Screen {
    fn draw(&self, frame: &mut Frame);

    /// Takes a key press, and breaks to quit.
    fn key(&mut self, key: KeyEvent) -> ControlFlow<()>;

    /// Does a slice of background work, and says whether there was any.
    fn work(&mut self) -> bool {
        false
    }
}

pub fn run(screen: &mut impl Screen) -> anyhow::Result<Status> {
    ensure!(io::stdout().is_terminal(), "this command is full-screen, and standard output is not a terminal");
    let watch = Watch::begin();
    // `try_init` also sets a panic hook that restores the terminal.
    let result = ratatui::try_init().and_then(|mut terminal| {
        while !watch.is_raised() {
            let wait = if screen.work() { Duration::ZERO } else { IDLE_WAIT };
            terminal.draw(|frame| screen.draw(frame))?;
            if event::poll(wait)?
                && let Event::Key(key) = event::read()?
                && !key.is_release()
            {
                // In raw mode Ctrl-C arrives as a key.
                if key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL) {
                    break;
                }
                if screen.key(key).is_break() {
                    return Ok(Status::Done);
                }
            }
        }
        Ok(Status::Interrupted)
    });
    let restored = ratatui::try_restore();
    result.and_then(|status| restored.map(|()| status)).context("cannot use the terminal")
}
