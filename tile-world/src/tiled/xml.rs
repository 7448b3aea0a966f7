//! Reading Tiled's XML with errors that name their place, and writing text into it.

use std::str::FromStr;
use std::{fmt, io};

use roxmltree::{Document, Node, ParsingOptions};

use super::MAX_FILE_BYTES;
use crate::terrain::structure::draft::quoted;
use crate::theme::DataError;

/// Enough for the largest tileset, and 100 MB at most.
const MAX_NODES: u32 = 1 << 20;

/// A parsed file.
pub(super) struct File<'a> {
    /// Empty for the file that the caller gave, and will name.
    name: &'a str,
    document: Document<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    name: &'a str,
    pub node: Node<'a, 'a>,
}

impl<'a> File<'a> {
    pub fn parse(name: &'a str, bytes: &'a [u8]) -> Result<Self, DataError> {
        let refusal = |problem: String| match name {
            "" => DataError::Syntax(problem),
            _ => DataError::invalid(name.escape_debug().to_string(), problem),
        };
        check_size(bytes).map_err(refusal)?;
        let text =
            str::from_utf8(bytes).map_err(|_| refusal("it is not UTF-8 text, as a .tmx or .tsx file is".into()))?;
        let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| {
            refusal(format!(
                "it is not the XML of a .tmx or .tsx file: {}",
                error.to_string().replace(char::is_control, "?")
            ))
        })?;
        Ok(Self { name, document })
    }

    pub fn root(&'a self, tag: &str) -> Result<Element<'a>, DataError> {
        let root = Element { name: self.name, node: self.document.root_element() };
        let found = || format!("expected a {tag}, and found {}", quoted(root.node.tag_name().name()));
        if root.is(tag) { Ok(root) } else { Err(root.invalid(found())) }
    }
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() <= MAX_FILE_BYTES {
        Ok(())
    } else {
        Err(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20))
    }
}

impl<'a> Element<'a> {
    pub fn invalid(self, problem: impl Into<String>) -> DataError {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        let comma = if self.name.is_empty() { "" } else { ", " };
        DataError::invalid(format!("{}{comma}line {line}", self.name.escape_debug()), problem)
    }

    pub fn is(self, tag: &str) -> bool {
        self.node.has_tag_name(tag)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.is(tag))
    }

    pub fn text(self, attribute: &str) -> Option<&'a str> {
        self.node.attribute(attribute)
    }

    pub fn optional<N: FromStr>(self, attribute: &str) -> Result<Option<N>, DataError> {
        let wrong =
            |text| self.invalid(format!("{attribute} is {}, which is not a number that it can be", quoted(text)));
        self.text(attribute).map(|text| text.parse().map_err(|_| wrong(text))).transpose()
    }

    pub fn number<N: FromStr>(self, attribute: &str) -> Result<N, DataError> {
        self.optional(attribute)?.ok_or_else(|| self.invalid(format!("it has no {attribute}")))
    }

    /// Tiled 1.9 alone wrote `class` for `type`.
    pub fn class(self) -> Option<&'a str> {
        self.text("type").or(self.text("class")).filter(|class| !class.is_empty())
    }

    /// Each custom property, with its name and value.
    pub fn properties(self) -> impl Iterator<Item = (Self, &'a str, &'a str)> {
        self.all("properties").flat_map(|list| list.all("property")).map(|property| {
            (
                property,
                property.text("name").unwrap_or(""),
                property.text("value").or(property.node.text()).unwrap_or(""),
            )
        })
    }

    pub fn property(self, wanted: &str) -> Option<&'a str> {
        self.properties().find(|&(_, name, _)| name == wanted).map(|(.., value)| value)
    }

    /// Reads the file that its `source` names, and returns its path too.
    pub fn source(self, read: &mut impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<(String, Vec<u8>), DataError> {
        let source = self.text("source").ok_or_else(|| self.invalid("it has no source"))?;
        let is_absolute = source.starts_with('/') || source.get(1..3) == Some(":/");
        let folder =
            if is_absolute { "" } else { &self.name[..self.name.rfind(['/', '\\']).map_or(0, |slash| slash + 1)] };
        let path = format!("{folder}{}", source.strip_prefix("./").unwrap_or(source));
        match read(&path) {
            Ok(bytes) => Ok((path, bytes)),
            Err(error) => Err(self.invalid(format!("cannot read {}: {error}", path.escape_debug()))),
        }
    }
}

/// A path, as the value of an attribute.
pub(super) struct Path<'a>(pub &'a str);

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Tiled would take what comes before a colon for the scheme of a URL.
        if self.0.split('/').next().is_some_and(|first| first.trim_end_matches(':').contains(':')) {
            f.write_str("./")?;
        }
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' | '\t' | '\n' | '\r' => write!(f, "&#{};", u32::from(c)),
            // XML cannot hold these in any form.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_str("\u{fffd}"),
            _ => write!(f, "{c}"),
        })
    }
}

/// A custom property. The names of themes, ores, items and structures hold nothing that XML would obey.
pub(super) fn property(name: &str, value: impl fmt::Display) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}
