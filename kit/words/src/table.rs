//! A catalogue as a browser gets it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Catalogue;
use crate::pattern::Pattern;

/// A catalogue that has been parsed and checked, to be written as JSON for a page. The page only picks variants, with
/// the browser's plural rules, and fills in placeholders. That spares each player the download of a Fluent library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    language: String,
    rtl: bool,
    messages: BTreeMap<String, Pattern>,
    /// From the English of the built-in chapters to this language.
    chapters: BTreeMap<String, String>,
}

impl Catalogue {
    /// What a page needs of it. That leaves out the worksheets and the terminal.
    pub fn table(&self) -> Table {
        let rtl = self.is_right_to_left();
        let mut messages = BTreeMap::new();
        for (id, pattern) in self.patterns() {
            messages.insert(id.to_owned(), Pattern::new(pattern, rtl).expect("every catalogue is checked"));
        }
        let table = Table { language: self.language().to_owned(), rtl, messages, chapters: self.chapters() };
        table.without("chapter-").without("sheet-").without("terminal-")
    }
}

impl Table {
    /// Leaves out the messages whose ids begin with `prefix`.
    #[must_use]
    pub fn without(mut self, prefix: &str) -> Self {
        self.messages.retain(|id, _| !id.starts_with(prefix));
        self
    }
}
