//! The messages of one language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{self, Entry};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::{Arg, Error, Message, check, locales};

/// The most of one message that is said. A list nests messages, so one that repeats a placeholder multiplies its length.
const MAX_TEXT_BYTES: usize = 16 << 10;

/// The messages of one language. A clone shares them.
#[derive(Clone)]
pub struct Catalogue {
    tag: String,
    /// English comes first, and each later layer replaces messages.
    layers: Vec<Arc<FluentResource>>,
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
}

impl Catalogue {
    /// The longest text of a catalogue.
    pub const MAX_BYTES: usize = 256 << 10;

    /// The English catalogue.
    pub fn english() -> Self {
        Self::new("en", vec![built_in(locales::ENGLISH)]).expect("`en` is a language tag")
    }

    /// A catalogue that comes with Combinatory: `en`, `de`, `fr` or `es`, perhaps with a region, as in `de-AT`. All but
    /// English were translated by a language model.
    ///
    /// # Errors
    /// If there is none for that language.
    pub fn shipped(tag: &str) -> Result<Self, Error> {
        Self::new(tag, vec![built_in(locales::ENGLISH), built_in(Self::shipped_ftl(tag)?)])
    }

    /// The text of a [shipped](Self::shipped) catalogue, for a translator to start from.
    ///
    /// # Errors
    /// If there is none for that language.
    pub fn shipped_ftl(tag: &str) -> Result<&'static str, Error> {
        let language = parse_tag(tag)?.language;
        match locales::SHIPPED.iter().find(|(shipped, _)| language == *shipped) {
            Some((_, ftl)) => Ok(ftl),
            None => Err(Error::NotShipped(tag.to_owned())),
        }
    }

    /// A maker's own catalogue, from the text of an `.ftl` file. Its message `language` holds its tag.
    ///
    /// # Errors
    /// If it is too large or not Fluent, lacks a message, or has an unknown placeholder.
    pub fn from_ftl(ftl: &str) -> Result<Self, Error> {
        let (resource, missing) = check::read(ftl)?;
        if !missing.is_empty() {
            return Err(Error::Missing(missing));
        }
        let untagged = Self::english().with_layer(resource);
        untagged.with_language(&untagged.say(&Message::new("language")))
    }

    /// The same catalogue, with the messages of `ftl` in place of its own.
    ///
    /// # Errors
    /// As [`from_ftl`](Self::from_ftl), but messages may be left out.
    pub fn with_messages(&self, ftl: &str) -> Result<Self, Error> {
        let (resource, _) = check::read(ftl)?;
        Ok(self.with_layer(resource))
    }

    /// The same messages, with the plural rules and direction of another language.
    ///
    /// # Errors
    /// If `tag` is not a language tag.
    pub fn with_language(&self, tag: &str) -> Result<Self, Error> {
        Self::new(tag, self.layers.clone())
    }

    fn with_layer(&self, resource: FluentResource) -> Self {
        let mut layers = self.layers.clone();
        layers.push(Arc::new(resource));
        Self::new(&self.tag, layers).expect("its tag has been read before")
    }

    fn new(tag: &str, layers: Vec<Arc<FluentResource>>) -> Result<Self, Error> {
        let language = parse_tag(tag)?;
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Left-to-right text needs no marks of direction, and terminals would show them.
        bundle.set_use_isolating(language.character_direction() == CharacterDirection::RTL);
        for layer in &layers {
            bundle.add_resource_overriding(layer.clone());
        }
        Ok(Self { tag: language.to_string(), layers, bundle: Arc::new(bundle) })
    }

    /// The id of every message, with the placeholders that it may have.
    pub fn placeholders() -> BTreeMap<String, BTreeSet<String>> {
        check::known_messages()
    }

    /// Its language tag, such as `de` or `pt-BR`.
    pub fn language(&self) -> &str {
        &self.tag
    }

    /// Whether its language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.bundle.locales[0].character_direction() == CharacterDirection::RTL
    }

    /// A message as text. One that no catalogue has comes out as its id, and a missing argument as `{$name}`.
    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(message.id()).and_then(|found| found.value()) else {
            return message.id().to_owned();
        };
        let mut args = FluentArgs::new();
        for (name, arg) in message.args() {
            match arg {
                // Fluent's numbers are doubles, which would round a larger count.
                Arg::Count(count) if *count < 1 << f64::MANTISSA_DIGITS => args.set(name, *count),
                Arg::Count(count) => args.set(name, count.to_string()),
                Arg::Text(text) => args.set(name, text),
                Arg::Message(inner) => args.set(name, self.say(inner)),
            }
        }
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new());
        text[..text.floor_char_boundary(MAX_TEXT_BYTES)].to_owned()
    }

    /// Sentences, with spaces between them.
    pub fn say_all(&self, messages: &[Message]) -> String {
        let sentences: Vec<_> = messages.iter().map(|message| self.say(message)).collect();
        sentences.join(" ")
    }

    /// The name or sentence of a built-in chapter, which a pack holds in English, in this language. Any other text is a
    /// maker's own, and is given back as it is.
    pub fn chapter(&self, text: &str) -> String {
        self.chapters().remove(text).unwrap_or_else(|| text.to_owned())
    }

    /// From the English of the built-in chapters to this language, where they differ.
    pub(crate) fn chapters(&self) -> BTreeMap<String, String> {
        let english = Self::new("en", self.layers[..1].to_vec()).expect("`en` is a language tag");
        let mut chapters = BTreeMap::new();
        for (id, _) in self.patterns().filter(|(id, _)| id.starts_with("chapter-")) {
            let message = Message::new(id);
            chapters.insert(english.say(&message), self.say(&message));
        }
        chapters.retain(|english, translated| english != translated);
        chapters
    }

    /// Each message that the game knows.
    pub(crate) fn patterns(&self) -> impl Iterator<Item = (&str, &ast::Pattern<&str>)> {
        self.layers[0].entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, self.bundle.get_message(message.id.name)?.value()?)),
            _ => None,
        })
    }
}

fn built_in(ftl: &str) -> Arc<FluentResource> {
    match FluentResource::try_new(ftl.to_owned()) {
        Ok(resource) => Arc::new(resource),
        Err((_, errors)) => panic!("a shipped catalogue is not Fluent: {errors:?}"),
    }
}

/// A language, and then perhaps a script and a region. A browser throws on a tag that is not well formed.
fn parse_tag(tag: &str) -> Result<LanguageIdentifier, Error> {
    let is_plain = |parsed: &LanguageIdentifier| parsed.language.as_str().len() <= 3 && parsed.variants().len() == 0;
    match tag.parse() {
        Ok(parsed) if is_plain(&parsed) && !tag.contains('_') => Ok(parsed),
        _ => Err(Error::BadTag(tag.chars().take(40).collect())),
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag && self.patterns().eq(other.patterns())
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").field("language", &self.tag).finish_non_exhaustive()
    }
}
