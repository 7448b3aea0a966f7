//! Standard output for results, standard error for everything else.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Context;
pub use combinatory_api::words::grouped;
use serde::Serialize;

pub type Out = BufWriter<StdoutLock<'static>>;

/// Runs `write` on a buffered standard output, and reports a failure to flush it.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write to standard output")
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    let line = serde_json::to_string(value)?;
    print(|out| writeln!(out, "{}", plain_json(&line)))
}

/// Prints an answer as JSON, or else as `describe` puts it.
pub fn answer(
    json: bool,
    answer: &impl Serialize,
    describe: impl FnOnce(&mut Out) -> io::Result<()>,
) -> anyhow::Result<()> {
    if json { print_json(answer) } else { print(describe) }
}

/// Writes a message to standard error. It may quote the user's text, so control characters are escaped.
pub fn note(message: impl Display) {
    let mut stderr = io::stderr().lock();
    for line in message.to_string().split('\n') {
        // There is nowhere left to report a failure to.
        let _ = writeln!(stderr, "{}", plain(line));
    }
}

/// Escapes whatever a terminal would obey rather than show: control characters and text-direction overrides.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_obeyed(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// As [`plain`], for what a catalogue says. It drops the marks that a right-to-left one puts round each placeholder.
pub fn said(text: &str) -> String {
    plain(&text.replace(['\u{2068}', '\u{2069}'], "").replace('\n', " "))
}

/// The same JSON, with an escape for each such character that JSON lets stand in a string.
pub fn plain_json(json: &str) -> Cow<'_, str> {
    let needs_escape = |c| c > '~' && is_obeyed(c);
    if !json.contains(needs_escape) {
        return json.into();
    }
    let mut shown = String::with_capacity(json.len());
    for c in json.chars() {
        if needs_escape(c) {
            shown += &format!("\\u{:04x}", c as u32);
        } else {
            shown.push(c);
        }
    }
    shown.into()
}

fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_stay_text() {
        assert_eq!(plain("a\x1b[2J\u{9b}é\u{202e}"), "a\\u{1b}[2J\\u{9b}é\\u{202e}");
    }
}
