//! Preferences laid out for people.

use serde::Serialize;

use super::{Catalogue, Preferences};
use crate::taste::words::Words;
use crate::taste::{Belief, FeatureBelief};

/// What [`Preferences`] believe about a player. Every list has the best liked first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Opinions {
    /// Whether the preferences are switched on.
    pub learning: bool,
    /// Every kind of the catalogue, met or not.
    pub kinds: Vec<Belief>,
    /// The traits of the kinds that have been received.
    pub traits: Vec<Belief>,
    /// What is surely liked or avoided in each gene, whatever the kind. The surest is first.
    pub features: Vec<FeatureBelief>,
    #[serde(skip)]
    words: Words,
}

impl Preferences {
    /// Lays out what is believed about the kinds of a catalogue.
    pub fn opinions(&self, catalogue: &Catalogue) -> Opinions {
        let subjects = catalogue.subjects();
        let odds = self.odds(catalogue);
        let words = catalogue.words.clone();
        let genes = catalogue.genes.iter().map(|gene| (gene.scale(), gene.names()));
        let features = self.features.beliefs(genes, |sign| words.evidence(&[sign], &self.kinds.journal.verbs));
        let kinds = self.kinds.beliefs(subjects.iter().copied().zip(odds.iter().copied()), &words);
        Opinions { learning: self.learning, kinds, traits: self.kinds.trait_beliefs(&subjects, &odds), features, words }
    }
}

impl Opinions {
    /// The opinions in the catalogue's words, a sentence at a time.
    pub fn explain(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.learning {
            sentences.push(self.words.learning_is_off());
        }
        sentences.extend(self.words.explain(&self.kinds, &self.traits));
        sentences.extend(self.features.iter().map(FeatureBelief::sentence));
        sentences
    }
}
