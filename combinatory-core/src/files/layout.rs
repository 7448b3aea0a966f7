//! The layout of level files and packs: a key, a row or a star on each line, so that they read and diff well.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// The text of a level file or a pack.
pub(super) fn write(file: &impl Serialize) -> String {
    let mut text = Vec::new();
    file.serialize(&mut Serializer::with_formatter(&mut text, Layout::default())).expect("a file is plain data");
    text.push(b'\n');
    String::from_utf8(text).expect("JSON is UTF-8")
}

#[derive(Default)]
struct Layout {
    /// The arrays and objects that are open, outermost first.
    open: Vec<Container>,
    /// The latest string. Where an array begins, that is its key.
    last_string: String,
}

struct Container {
    style: Style,
    is_empty: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    OneLine,
    /// Each item has its own line.
    Block,
    /// A block whose items are blocks too.
    BlockOfBlocks,
}

impl Layout {
    fn begin<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8], style: Style) -> Result<()> {
        self.open.push(Container { style, is_empty: true });
        self.last_string.clear();
        out.write_all(bracket)
    }

    fn begin_item<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        let container = self.open.last_mut().expect("an item is inside a container");
        let is_first = std::mem::replace(&mut container.is_empty, false);
        if container.style == Style::OneLine {
            return out.write_all(if is_first { b"" } else { b", " });
        }
        if !is_first {
            out.write_all(b",")?;
        }
        self.new_line(out)
    }

    fn end<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> Result<()> {
        let container = self.open.pop().expect("a container ends after it begins");
        if container.style != Style::OneLine && !container.is_empty {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }

    fn new_line<W: ?Sized + Write>(&self, out: &mut W) -> Result<()> {
        write!(out, "\n{:indent$}", "", indent = 2 * self.open.len())
    }
}

impl Formatter for Layout {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        let style = match self.last_string.as_str() {
            "levels" => Style::BlockOfBlocks,
            "grid" | "stars" | "chapters" => Style::Block,
            _ => Style::OneLine,
        };
        self.begin(out, b"[", style)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        let is_file = self.open.last().is_none_or(|parent| parent.style == Style::BlockOfBlocks);
        self.begin(out, b"{", if is_file { Style::Block } else { Style::OneLine })
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, _: bool) -> Result<()> {
        self.begin_item(out)
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, _: bool) -> Result<()> {
        self.begin_item(out)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.end(out, b"]")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.end(out, b"}")
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> Result<()> {
        fragment.clone_into(&mut self.last_string);
        out.write_all(fragment.as_bytes())
    }
}
