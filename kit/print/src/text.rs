//! Text in the two fonts that every PDF reader has.

use combinatory_core::{Op, Value};
use pdf_writer::Name;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Font {
    Plain,
    Bold,
}

impl Font {
    pub fn name(self) -> Name<'static> {
        Name(match self {
            Self::Plain => b"Helvetica",
            Self::Bold => b"Helvetica-Bold",
        })
    }
}

/// The text in WinAnsiEncoding, which agrees with Unicode but for the codes from 0x80 to 0x9f.
pub(crate) fn encode(text: &str) -> Vec<u8> {
    let code = |letter| match letter {
        ' '..='~' | '\u{a0}'..='ÿ' => letter as u8,
        '\n' | '\t' | '\r' => b' ',
        '€' => 0x80,
        '…' => 0x85,
        'Œ' => 0x8c,
        '‘' => 0x91,
        '’' => 0x92,
        '“' => 0x93,
        '”' => 0x94,
        '−' | '–' => 0x96,
        '—' => 0x97,
        'œ' => 0x9c,
        _ => b'?',
    };
    text.chars().map(code).collect()
}

/// The width of the text at a size of 1. It is exact for numbers and the four signs, which are all that is centred, and
/// errs on the wide side for letters.
pub(crate) fn width(text: &str) -> f32 {
    let thousandths = |letter| match letter {
        '0'..='9' | '−' | '?' => 556,
        '+' | '×' | '÷' | '=' | '<' | '>' | '^' => 584,
        ' ' | '.' | ',' | '/' | 'i' | 'j' | 'l' | '|' | '\'' | '·' => 278,
        '(' | ')' | ':' | ';' | 'f' | 't' | 'r' | '-' | '!' | 'I' => 350,
        'm' | 'w' | 'M' | 'W' | '…' | '—' | '@' | '%' => 950,
        'A'..='Z' | '&' | 'À'..='Þ' => 740,
        _ => 580,
    };
    text.chars().map(thousandths).sum::<u64>() as f32 / 1000.0
}

/// The text, cut short with `…` if it is wider than `most` at a size of 1.
pub(crate) fn cut(text: &str, most: f32) -> String {
    if width(text) <= most {
        return text.to_owned();
    }
    let mut room = most - width("…");
    let fits = |letter: &char| {
        room -= width(letter.encode_utf8(&mut [0; 4]));
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The text in lines no wider than `most` at a size of 1. A word is never split.
pub(crate) fn wrap(text: &str, most: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| width(line) + width(" ") + width(word) <= most) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

pub(crate) fn number(value: Value) -> String {
    value.to_decimal().unwrap_or_else(|| value.to_string()).replace('-', "−")
}

pub(crate) fn sign(op: Op) -> &'static str {
    match op {
        Op::Subtract => "−",
        Op::Multiply => "×",
        Op::Divide => "÷",
        other => other.symbol(),
    }
}
