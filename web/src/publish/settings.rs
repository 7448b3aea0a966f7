//! What a maker chooses about a game.

use std::collections::BTreeMap;

use combinatory_api::words::{Catalogue, CatalogueError};
use combinatory_api::{Error, Language};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Shade, wording};

/// A game's name, colours and language. All of it may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Its title, if not the pack's name.
    pub title: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// A sentence for the title screen, and for previews of a link.
    pub about: Option<String>,
    /// Where it is played, for the results that players share.
    pub url: Option<String>,
    /// What its progress is kept under and its dailies are drawn from. Without it, a game is recognised by its title
    /// and author, its levels and its address.
    pub id: Option<String>,
    /// Its language: a tag such as `fr`, or the text of a whole Fluent catalogue.
    pub language: Option<String>,
    /// Whether it offers a level a day. By default it does, if its levels are of a kind that can be generated.
    pub daily: Option<bool>,
    /// Likewise, an endless mode.
    pub endless: Option<bool>,
    /// Whether its hints explain, a clue at a time. By default they do, unless the language has no catalogue.
    pub clues: Option<bool>,
    /// Colours, by name.
    pub colours: BTreeMap<String, Shade>,
    /// The file of its icon, a square PNG or an SVG. [`Assets`](super::Assets) reads this file and those below.
    pub icon: Option<String>,
    /// The file of a picture for its title screen.
    pub logo: Option<String>,
    /// The file of a style sheet, which overrides the game's own.
    pub css: Option<String>,
    /// The file of its font.
    pub font: Option<String>,
    /// The files of the sounds that replace the built-in ones, by name.
    pub sounds: BTreeMap<String, String>,
    /// The file of a script, which runs before the game.
    pub script: Option<String>,
    /// The sites that the script may reach, such as `https://stats.example.com`.
    pub connect: Vec<String>,
    /// Texts to lay over the catalogue, by the keys of release 2.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub wording: BTreeMap<String, String>,
    /// The name of the pack's file, which is the title if there is no other. It is not a key of a settings file.
    #[serde(skip)]
    pub file_stem: Option<String>,
}

impl Settings {
    /// The largest settings file.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a settings file.
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        serde_json::from_str(json).map_err(Error::bad_request)
    }

    /// A settings file that has every key, to be edited.
    pub fn template() -> String {
        serde_json::to_string_pretty(&Self::default()).expect("its keys are strings") + "\n"
    }

    /// The first thing that is set and that the game of vaults lacks.
    pub(super) fn only_for_packs(&self) -> Option<&'static str> {
        let set =
            [("daily", self.daily.is_some()), ("endless", self.endless.is_some()), ("clues", self.clues.is_some())];
        set.into_iter().find_map(|(key, is_set)| is_set.then_some(key))
    }

    /// All that the game's players read.
    ///
    /// # Errors
    /// If the language or the wording is wrong.
    pub fn catalogue(&self) -> Result<Catalogue, Error> {
        let catalogue = match self.unshipped_language() {
            Some(tag) => Catalogue::english().with_language(tag)?,
            None => Language::catalogue(self.language.clone().map(Language).as_ref())?,
        };
        wording::apply(&self.wording, &catalogue)
    }

    /// The language, if it is a tag with no catalogue. What the wording leaves out then stays in English.
    fn unshipped_language(&self) -> Option<&str> {
        let is_unshipped = |tag: &&str| matches!(Catalogue::shipped_ftl(tag), Err(CatalogueError::NotShipped(_)));
        self.language.as_deref().filter(is_unshipped)
    }

    /// What the page is told, but for its levels.
    pub(super) fn edition(&self, title: Title) -> Result<Json, Error> {
        for (key, text) in [("title", &self.title), ("id", &self.id)] {
            if text.as_ref().is_some_and(|text| text.trim().is_empty()) {
                return Err(Error::bad_request(format!("the {key} is blank; write one, or leave it out")));
            }
        }
        let (id, id_source) = match (&self.id, &self.author) {
            (Some(id), _) => (id.clone(), "id"),
            (None, Some(author)) => (format!("{} by {author}", title.text), title.id_source()),
            (None, None) => (title.text.to_owned(), title.id_source()),
        };
        Ok(json!({
            "id": id,
            "id_source": id_source,
            "title": title.text,
            "author": self.author,
            "about": self.about,
            "url": self.url,
            "clues": self.clues.unwrap_or(self.unshipped_language().is_none()),
        }))
    }

    /// The title of a game whose pack has this name. `default` is the title of an untitled game of its kind.
    pub(super) fn title_for<'a>(&'a self, pack_name: Option<&'a str>, default: &'a str) -> Title<'a> {
        match self.title.as_deref().or(pack_name.filter(|name| !name.trim().is_empty())) {
            Some(text) => Title { text, is_chosen: text != default },
            None => Title { text: self.file_stem.as_deref().unwrap_or(default), is_chosen: false },
        }
    }
}

/// What a game is called.
#[derive(Clone, Copy)]
pub(super) struct Title<'a> {
    pub text: &'a str,
    /// Whether the maker chose it. Many games share a default title or a file's name, so neither identifies one.
    is_chosen: bool,
}

impl Title<'_> {
    /// How far the page may trust an id made from this title. `game/identity.js` has the rules.
    fn id_source(self) -> &'static str {
        if self.is_chosen { "title" } else { "default" }
    }
}
