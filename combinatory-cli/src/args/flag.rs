//! Reading the value of a flag, with an error that points at the part that is wrong.

use std::ops::Range;
use std::str::FromStr;

use anyhow::anyhow;
use combinatory_core::Error;

use crate::terminal::output;

/// How much of a long value is shown on either side of the wrong part, so that the whole fits a terminal's line.
const CONTEXT_CHARS: usize = 30;

/// Reads `text`, which the user gave as `flag`: `flag::parse::<Route>("--route", &args.route)`.
pub fn parse<T: FromStr<Err = Error>>(flag: &str, text: &str) -> anyhow::Result<T> {
    text.parse().map_err(|error| explain(flag, text, error))
}

/// Restates an error that came of reading `text`.
pub fn explain(flag: &str, text: &str, error: Error) -> anyhow::Error {
    match error {
        Error::Syntax(syntax) => anyhow!("{flag}: {syntax}\n{}", underline(text, syntax.span())),
        error => anyhow!("{flag}: {error}"),
    }
}

/// Two lines: the text, and carets under `span`.
pub fn underline(text: &str, span: Range<usize>) -> String {
    let before = &text[..span.start];
    let wrong = &text[span.clone()];
    let before = match before.char_indices().nth_back(CONTEXT_CHARS) {
        Some((at, _)) if at > 0 => format!("…{}", output::plain(&before[at..])),
        _ => output::plain(before),
    };
    let after = if is_long(wrong) { String::new() } else { head(&text[span.end..]) };
    let wrong = head(wrong);
    let carets = "^".repeat(wrong.chars().count().max(1));
    format!("    {before}{wrong}{after}\n    {}{carets}", " ".repeat(before.chars().count()))
}

fn is_long(text: &str) -> bool {
    text.chars().nth(CONTEXT_CHARS).is_some()
}

fn head(text: &str) -> String {
    output::plain(&text.chars().take(CONTEXT_CHARS).collect::<String>()) + if is_long(text) { "…" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carets_count_characters_as_they_are_shown() {
        assert_eq!(underline("×\t?? +", 3..5), "    ×\\t?? +\n       ^^");
        assert_eq!(underline("", 0..0), "    \n    ^");
    }

    #[test]
    fn a_long_value_is_cut_around_the_fault() {
        let shown = underline(&format!("{0}?{0}", "+".repeat(500)), 500..501);
        let columns: Vec<_> = shown.lines().map(|line| line.chars().position(|c| "?^".contains(c))).collect();
        assert_eq!(columns, [Some(36); 2]);
        assert!(shown.len() < 120);
    }
}
