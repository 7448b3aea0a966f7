//! The loop behind the full-screen games. It restores the terminal after a quit, an error, a panic or a signal.

use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::style;
use ratatui::style::{Color, Style};
use ratatui::{DefaultTerminal, Frame};

use crate::status::Status;
use crate::system::interrupt::Watch;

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

/// The key as it is without Caps Lock or Shift.
pub fn lower_case(key: KeyEvent) -> KeyCode {
    key.code.as_char().map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase()))
}

/// Refuses an output that a screen cannot be drawn on.
pub fn check() -> anyhow::Result<()> {
    ensure!(io::stdout().is_terminal(), "this command is full-screen, and standard output is not a terminal");
    let is_dumb = env::var_os("TERM").is_some_and(|kind| kind == "dumb");
    ensure!(!is_dumb, "this command is full-screen, and TERM=dumb says that the terminal cannot move its cursor");
    Ok(())
}

pub fn run(screen: &mut impl Screen) -> anyhow::Result<Status> {
    check()?;
    let watch = Watch::begin();
    // `try_init` also sets a panic hook that restores the terminal.
    let result = ratatui::try_init().and_then(|mut terminal| {
        let status = play(screen, &mut terminal, &watch);
        if terminal.show_cursor().is_err() {
            // The window has gone. Dropping this would try again, and then panic on saying that it had failed.
            std::mem::forget(terminal);
        }
        status
    });
    let restored = ratatui::try_restore();
    match result.and_then(|status| restored.map(|()| status)) {
        Err(_) if watch.is_raised() => Ok(Status::Interrupted),
        result => result.context("cannot use the terminal"),
    }
}

fn play(screen: &mut impl Screen, terminal: &mut DefaultTerminal, watch: &Watch) -> io::Result<Status> {
    let events = listen()?;
    // Left to itself, crossterm writes a reset in place of each colour, which takes bold away too.
    style::force_color_output(true);
    let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    while !watch.is_raised() {
        let wait = if screen.work() { Duration::ZERO } else { IDLE_WAIT };
        terminal.draw(|frame| {
            screen.draw(frame);
            if is_plain {
                let area = frame.area();
                frame.buffer_mut().set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
            }
        })?;
        if let Some(Event::Key(key)) = events.recv_timeout(wait).ok().transpose()?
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
}

/// Reads events on a thread of their own, because crossterm never returns from a read once the window has been closed.
fn listen() -> io::Result<Receiver<io::Result<Event>>> {
    let (sender, events) = mpsc::sync_channel(0);
    thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
    Ok(events)
}
