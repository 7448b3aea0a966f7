//! Something to tell a player, in no particular language.

use std::collections::BTreeMap;
use std::fmt;

use combinatory_core::{Direction, Op, Value};
use serde::{Deserialize, Serialize};

use crate::Catalogue;

/// Something to tell a player, as data that a catalogue turns into text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Message {
    /// Its name in the catalogue.
    id: String,
    /// What its placeholders stand for.
    #[serde(default)]
    args: BTreeMap<String, Arg>,
}

/// What a placeholder stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MessageArg"))]
#[serde(untagged)]
pub enum Arg {
    /// A count, which selects a plural form.
    Count(u64),
    /// A name, an exact value, or the key of a variant.
    Text(String),
    /// Another message.
    Message(Message),
}

impl Message {
    /// A message with no arguments.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    /// Text that is the same in every language, or that is already translated.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new("verbatim").with("text", text.into())
    }

    /// The same message, with one more argument.
    #[must_use]
    pub fn with(mut self, name: &str, arg: impl Into<Arg>) -> Self {
        self.args.insert(name.to_owned(), arg.into());
        self
    }

    /// A list such as `2, 4 or 9`.
    pub fn or(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
        list("list-or", items.into_iter().map(Into::into).collect())
    }

    /// A list such as `2, 4 and 9`.
    pub fn and(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
        list("list-and", items.into_iter().map(Into::into).collect())
    }

    /// Its name in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its arguments, by name.
    pub fn args(&self) -> &BTreeMap<String, Arg> {
        &self.args
    }
}

/// In English. This reads the catalogue each time, so keep a [`Catalogue`] to say many messages.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::english().say(self))
    }
}

fn list(conjunction: &str, mut items: Vec<Arg>) -> Arg {
    match items.pop() {
        None => Arg::Text(String::new()),
        Some(only) if items.is_empty() => only,
        Some(last) => Message::new(conjunction).with("first", with_commas(items)).with("second", last).into(),
    }
}

/// Splits the items in halves, so that a long list is not nested too deep for a JSON reader.
fn with_commas(mut items: Vec<Arg>) -> Arg {
    if items.len() == 1 {
        return items.remove(0);
    }
    let second_half = items.split_off(items.len() / 2);
    Message::new("list-comma").with("first", with_commas(items)).with("second", with_commas(second_half)).into()
}

/// A value as a schoolbook prints it, such as `−7/2`.
pub fn number(value: Value) -> String {
    value.to_string().replace('-', "−")
}

/// An operation as a schoolbook prints it, such as `×`.
pub fn sign(op: Op) -> &'static str {
    match op {
        Op::Subtract => "−",
        Op::Multiply => "×",
        Op::Divide => "÷",
        other => other.symbol(),
    }
}

impl From<u64> for Arg {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<u32> for Arg {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<u8> for Arg {
    fn from(count: u8) -> Self {
        Self::Count(count.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Value> for Arg {
    fn from(value: Value) -> Self {
        Self::Text(number(value))
    }
}

impl From<Op> for Arg {
    fn from(op: Op) -> Self {
        sign(op).into()
    }
}

/// The key `up`, `down`, `left` or `right`, for a message to select on.
impl From<Direction> for Arg {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => "up".into(),
            Direction::Down => "down".into(),
            Direction::Left => "left".into(),
            Direction::Right => "right".into(),
        }
    }
}
