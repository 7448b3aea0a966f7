//! What a game has to offer, in its own words.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::taste::Cue;
use crate::taste::features::{Names, Scale, Variation};
use crate::taste::model::Candidate;
use crate::taste::words::Words;
use crate::theme::MAX_THEMES;
use crate::theme::definition::{USUAL_WEIGHT, check_list, check_weight};
use crate::theme::document::{self, DataError};

/// The value of each gene, by name.
pub(super) type Genes = BTreeMap<String, i32>;

/// The most characters in a word or phrase of a catalogue.
const MAX_PHRASE_CHARS: usize = 48;

/// One kind of thing that a game offers: a weapon, an enemy, a style of music.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Kind {
    pub(super) name: String,
    weight: u16,
    traits: Vec<String>,
    pub(super) genes: Genes,
}

impl Kind {
    /// A kind of the usual weight, 100. A name is letters and digits, with `-` or `_` between words.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), weight: USUAL_WEIGHT, traits: Vec::new(), genes: Genes::new() }
    }

    /// Sets how common it is before any taste has a say, from 1 to [`MAX_WEIGHT`](crate::theme::MAX_WEIGHT).
    pub fn with_weight(self, weight: u16) -> Self {
        Self { weight, ..self }
    }

    /// Adds words through which a feeling about it carries over to kinds not yet met.
    pub fn with_traits(mut self, traits: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.traits.extend(traits.into_iter().map(Into::into));
        self
    }

    /// Sets its own value of one of the catalogue's genes, in place of the middle of the gene's range.
    pub fn with_gene(mut self, gene: impl Into<String>, value: i32) -> Self {
        self.genes.insert(gene.into(), value);
        self
    }

    pub(super) fn subject(&self) -> Candidate<'_> {
        Candidate { name: &self.name, traits: &self.traits, weight: self.weight }
    }

    /// Checks it, and gives it a value of every gene.
    fn complete(&mut self, genes: &[Gene]) -> Result<(), String> {
        document::check_name(&self.name)?;
        check_weight(self.weight)?;
        check_list("traits", self.traits.iter().map(String::as_str).collect())?;
        if let Some(name) = self.genes.keys().find(|name| genes.iter().all(|gene| gene.name != **name)) {
            return Err(format!("the catalogue has no {}", document::place("gene", name)));
        }
        for Gene { name, least, most, .. } in genes {
            let value = *self.genes.entry(name.clone()).or_insert(least.midpoint(*most));
            if !(least..=most).contains(&&value) {
                return Err(format!("{name} is {value}, and must be from {least} to {most}"));
            }
        }
        Ok(())
    }
}

/// A number that differs between variants, such as a tempo. It is bred towards what the player likes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Gene {
    pub(super) name: String,
    pub(super) least: i32,
    pub(super) most: i32,
    pub(super) words: [String; 2],
}

impl Gene {
    /// A gene that stays within `range`. Explanations say `less NAME` and `more NAME`, unless it is given words.
    pub fn new(name: impl Into<String>, range: RangeInclusive<i32>) -> Self {
        let name = name.into();
        let words = ["less", "more"].map(|word| format!("{word} {name}"));
        Self { name, least: *range.start(), most: *range.end(), words }
    }

    /// Sets what less and more of it is like, to follow "likes": `a slow beat`, `a fast beat`.
    pub fn with_words(self, less: impl Into<String>, more: impl Into<String>) -> Self {
        Self { words: [less.into(), more.into()], ..self }
    }

    /// A usual mutation moves it by up to a quarter of its range.
    pub(super) fn scale(&self) -> Scale<'_> {
        let reach = ((i64::from(self.most) - i64::from(self.least)) / 4).max(1);
        Scale {
            name: &self.name,
            least: self.least,
            most: self.most,
            variation: Variation::Number { reach },
            is_prominent: true,
        }
    }

    pub(super) fn names(&self) -> Names {
        Names::Number(self.words.clone())
    }

    fn check(&self) -> Result<(), String> {
        if self.most <= self.least {
            return Err(format!("its range, {} to {}, has no room to vary", self.least, self.most));
        }
        self.words.iter().try_for_each(|phrase| check_phrase(phrase))
    }
}

/// One family of a game's kinds, with their genes and the words for them. The order of adding changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    pub(super) kinds: Vec<Kind>,
    pub(super) genes: Vec<Gene>,
    pub(super) words: Words,
}

impl Catalogue {
    /// From 1 to 64 kinds, and up to 8 genes. With no genes, nothing breeds.
    pub fn new(
        kinds: impl IntoIterator<Item = Kind>,
        genes: impl IntoIterator<Item = Gene>,
    ) -> Result<Self, DataError> {
        let mut kinds: Vec<Kind> = kinds.into_iter().take(MAX_THEMES + 1).collect();
        let mut genes: Vec<Gene> = genes.into_iter().take(MAX_THEMES).collect();
        if !(1..=MAX_THEMES).contains(&kinds.len()) {
            return Err(DataError::invalid("kinds", format!("there must be from 1 to {MAX_THEMES}")));
        }
        kinds.sort_by(|a, b| a.name.cmp(&b.name));
        genes.sort_by(|a, b| a.name.cmp(&b.name));
        let names = genes.iter().map(|gene| gene.name.as_str()).collect();
        check_list("genes", names).map_err(|problem| DataError::invalid("the catalogue", problem))?;
        for gene in &genes {
            gene.check().map_err(|problem| DataError::invalid(document::place("gene", &gene.name), problem))?;
        }
        for kind in &mut kinds {
            kind.complete(&genes)
                .map_err(|problem| DataError::invalid(document::place("kind", &kind.name), problem))?;
        }
        if let Some(pair) = kinds.windows(2).find(|pair| pair[0].name == pair[1].name) {
            return Err(DataError::invalid(document::place("kind", &pair[0].name), "it is defined twice"));
        }
        Ok(Self { kinds, genes, words: Words::kinds() })
    }

    /// Sets what explanations call one of the kinds, and things of those kinds: `genre`, `songs`.
    pub fn with_nouns(mut self, kind: &str, things: &str) -> Result<Self, DataError> {
        self.words.kind = phrase(kind)?.into();
        self.words.things = phrase(things)?.into();
        Ok(self)
    }

    /// Sets what explanations call a cue, to go before "3 of 4": `skipped`, `walked away from`.
    pub fn with_verb(mut self, cue: Cue, verb: &str) -> Result<Self, DataError> {
        self.words.verbs[cue.index()] = phrase(verb)?.into();
        Ok(self)
    }

    /// The names of the kinds, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.kinds.iter().map(|kind| kind.name.as_str())
    }

    pub(super) fn find(&self, name: &str) -> Result<&Kind, DataError> {
        self.kinds.iter().find(|kind| kind.name == name).ok_or_else(|| {
            let problem = format!("the catalogue has only {}", self.names().collect::<Vec<_>>().join(", "));
            DataError::invalid(document::place(&self.words.kind, name), problem)
        })
    }

    pub(super) fn scales(&self) -> Vec<Scale<'_>> {
        self.genes.iter().map(Gene::scale).collect()
    }

    /// The value of each gene in an offer of `kind`. The offer may be older than the gene.
    pub(super) fn values(&self, kind: &Kind, genes: &Genes) -> Vec<i32> {
        self.genes.iter().map(|gene| *genes.get(&gene.name).unwrap_or(&kind.genes[&gene.name])).collect()
    }

    pub(super) fn subjects(&self) -> Vec<Candidate<'_>> {
        self.kinds.iter().map(Kind::subject).collect()
    }
}

fn phrase(text: &str) -> Result<String, DataError> {
    check_phrase(text).map_err(|problem| DataError::invalid("the catalogue", problem))?;
    Ok(text.to_owned())
}

/// Phrases are shown in terminals, so they may hold nothing that one would obey.
fn check_phrase(text: &str) -> Result<(), String> {
    if !(1..=MAX_PHRASE_CHARS).contains(&text.chars().count()) || text.contains(char::is_control) {
        return Err(format!(
            "{} must be from 1 to {MAX_PHRASE_CHARS} printable characters",
            document::place("the phrase", text)
        ));
    }
    Ok(())
}
