//! The part of Fluent that a catalogue may use, as a tree that a page can read from JSON.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

/// The marks that keep a placeholder's text from being reordered with the text around it.
const FIRST_STRONG_ISOLATE: &str = "\u{2068}";
const POP_ISOLATE: &str = "\u{2069}";

/// The value of a message or of a variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pattern(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Placeholder { arg: String },
    Select { arg: String, variants: Vec<(Key, Pattern)>, default: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Key {
    Count(u32),
    /// A plural category, or a text to match.
    Name(String),
}

impl Pattern {
    /// With `isolate`, it has marks of direction wherever `fluent_bundle` writes them. An error ends the sentence
    /// "the message…".
    pub fn new(pattern: &ast::Pattern<&str>, isolate: bool) -> Result<Self, &'static str> {
        let mut parts = Self::default();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(Part::Text((*value).to_owned())),
                PatternElement::Placeable { expression } => {
                    let part = Part::new(expression, isolate)?;
                    if isolate && pattern.elements.len() > 1 && !matches!(part, Part::Text(_)) {
                        parts.push(Part::Text(FIRST_STRONG_ISOLATE.to_owned()));
                        parts.push(part);
                        parts.push(Part::Text(POP_ISOLATE.to_owned()));
                    } else {
                        parts.push(part);
                    }
                }
            }
        }
        Ok(parts)
    }

    fn push(&mut self, part: Part) {
        match (self.0.last_mut(), part) {
            (Some(Part::Text(before)), Part::Text(text)) => before.push_str(&text),
            (_, part) => self.0.push(part),
        }
    }

    /// The arguments that it shows or selects on.
    pub fn placeholders(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for part in &self.0 {
            match part {
                Part::Text(_) => {}
                Part::Placeholder { arg } => {
                    names.insert(arg.clone());
                }
                Part::Select { arg, variants, .. } => {
                    names.insert(arg.clone());
                    names.extend(variants.iter().flat_map(|(_, variant)| variant.placeholders()));
                }
            }
        }
        names
    }
}

impl Part {
    fn new(expression: &Expression<&str>, isolate: bool) -> Result<Self, &'static str> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(Self::Text(unescape_unicode_to_string(value).into_owned()))
            }
            Expression::Inline(inline) => Ok(Self::Placeholder { arg: argument(inline)? }),
            Expression::Select { selector, variants: written } => {
                let mut variants = Vec::new();
                for variant in written {
                    variants.push((Key::new(&variant.key)?, Pattern::new(&variant.value, isolate)?));
                }
                let default = written.iter().position(|variant| variant.default).ok_or("has no default variant")?;
                Ok(Self::Select { arg: argument(selector)?, variants, default })
            }
        }
    }
}

impl Key {
    fn new(key: &VariantKey<&str>) -> Result<Self, &'static str> {
        match key {
            VariantKey::Identifier { name } => Ok(Self::Name((*name).to_owned())),
            VariantKey::NumberLiteral { value } => {
                value.parse().map(Self::Count).map_err(|_| "has a variant for a number that is not a count")
            }
        }
    }
}

fn argument(inline: &InlineExpression<&str>) -> Result<String, &'static str> {
    match inline {
        InlineExpression::VariableReference { id } => Ok(id.name.to_owned()),
        InlineExpression::MessageReference { .. } => Err("has a placeholder with no $; write { $name }"),
        InlineExpression::TermReference { .. } => Err("refers to a term; write its text in place"),
        InlineExpression::FunctionReference { .. } => Err("calls a function; write { $name } alone"),
        _ => Err("has braces that hold no placeholder; write { $name }"),
    }
}
