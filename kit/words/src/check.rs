//! Reading a maker's messages, which may be anything.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry};
use fluent_syntax::parser;

use crate::pattern::Pattern;
use crate::{Catalogue, Error, locales};

/// The most opening braces and parentheses in a message. Fluent's parser recurses on both, and its resolver stops after
/// this many placeholders.
const MAX_BRACKETS: usize = 100;

/// Each message, with the placeholders that it may have: those of its English, and those that its comment or the comment
/// of its group names.
pub fn known_messages() -> BTreeMap<String, BTreeSet<String>> {
    let english = parser::parse(locales::ENGLISH).expect("the English catalogue is Fluent");
    let mut known = BTreeMap::new();
    let mut of_group = BTreeSet::new();
    for entry in &english.body {
        match entry {
            Entry::GroupComment(comment) | Entry::ResourceComment(comment) => of_group = named_in(comment),
            Entry::Message(message) => {
                let mut names = pattern_of(message).expect("the English catalogue is checked").placeholders();
                names.extend(message.comment.iter().flat_map(named_in));
                names.extend(of_group.iter().cloned());
                known.insert(message.id.name.to_owned(), names);
            }
            _ => {}
        }
    }
    known
}

fn named_in(comment: &ast::Comment<&str>) -> BTreeSet<String> {
    let after_dollars = comment.content.iter().flat_map(|line| line.split('$').skip(1));
    after_dollars.map(|rest| identifier(rest).to_owned()).filter(|name| !name.is_empty()).collect()
}

/// The identifier that `text` begins with, which may be empty.
fn identifier(text: &str) -> &str {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter));
    &text[..end.unwrap_or(text.len())]
}

/// Parses and checks some messages. Gives them, and the ids of the known messages that are not among them.
///
/// A message that the game does not know is allowed, so a catalogue still works when a later release drops one.
pub fn read(ftl: &str) -> Result<(FluentResource, Vec<String>), Error> {
    let resource = parse(ftl)?;
    let known = known_messages();
    let mut seen = BTreeSet::new();
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if !seen.insert(id) {
            return Err(Error::Message { id: id.to_owned(), cause: "is written twice" });
        }
        let used = pattern_of(message)?.placeholders();
        if let Some(allowed) = known.get(id)
            && let Some(name) = used.difference(allowed).next()
        {
            let known = allowed.iter().cloned().collect();
            return Err(Error::UnknownPlaceholder { id: id.to_owned(), name: name.clone(), known });
        }
    }
    let missing = known.into_keys().filter(|id| !seen.contains(id.as_str())).collect();
    Ok((resource, missing))
}

fn pattern_of(message: &ast::Message<&str>) -> Result<Pattern, Error> {
    let pattern = match &message.value {
        Some(value) if message.attributes.is_empty() => Pattern::new(value, false),
        _ => Err("has an attribute, which the game does not read"),
    };
    pattern.map_err(|cause| Error::Message { id: message.id.name.to_owned(), cause })
}

fn parse(ftl: &str) -> Result<FluentResource, Error> {
    if ftl.len() > Catalogue::MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let ftl = ftl.trim_start_matches('\u{feff}');
    check_safe_to_parse(ftl)?;
    FluentResource::try_new(ftl.to_owned()).map_err(|(_, errors)| {
        let before = ftl.bytes().take(errors[0].pos.start);
        Error::Syntax { line: 1 + before.filter(|&byte| byte == b'\n').count(), cause: errors[0].to_string() }
    })
}

/// Refuses what would overflow the stack of Fluent's parser, or make it panic.
fn check_safe_to_parse(ftl: &str) -> Result<(), Error> {
    let mut brackets = 0;
    for (index, line) in ftl.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
        let refuse = |cause: String| Err(Error::Syntax { line: index + 1, cause });
        // No expression can go on past the start of a message.
        let id = identifier(line);
        if !id.is_empty() && line[id.len()..].trim_start_matches(' ').starts_with('=') {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            return refuse(format!("a message is limited to {MAX_BRACKETS} placeholders and parentheses"));
        }
        if has_broken_escape(line) {
            return refuse("\\u needs 4 hexadecimal digits after it, and \\U needs 6".to_owned());
        }
    }
    Ok(())
}

/// The parser cuts a character in two when it reports an escape that a non-ASCII character interrupts.
fn has_broken_escape(line: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        line.split(escape).skip(1).any(|rest| !rest.bytes().take(digits).all(|byte| byte.is_ascii()))
    })
}
