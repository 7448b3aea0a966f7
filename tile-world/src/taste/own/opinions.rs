//! Preferences laid out for people.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Catalogue, Offer, Preferences, Strain};
use crate::taste::Belief;
use crate::taste::brood::Stock;
use crate::taste::tally::LIKED;
use crate::taste::words::Words;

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
    /// The remembered variants.
    pub variants: Vec<VariantOpinion>,
    #[serde(skip)]
    words: Words,
}

/// What is believed about one variant of a game's own kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct VariantOpinion {
    /// Its kind and genes.
    pub offer: Offer,
    /// How it differs from its kind, in the genes' words.
    pub differences: String,
    /// From 0 to 1024.
    pub score: u16,
    /// The verdicts behind the score.
    pub verdicts: u32,
}

impl Preferences {
    /// Lays out what is believed about the kinds of a catalogue.
    pub fn opinions(&self, catalogue: &Catalogue) -> Opinions {
        let (subjects, odds, words) = (catalogue.subjects(), self.odds(catalogue), catalogue.words.clone());
        let variants = self.variants.0.iter().filter_map(|variant| {
            let strain = Strain { kind: catalogue.find(&variant.kind).ok()?, genes: &catalogue.genes };
            strain.is_welcome(&variant.genes).then(|| VariantOpinion {
                offer: Offer { kind: variant.kind.clone(), genes: variant.genes.clone(), is_variant: true },
                differences: strain.differences(&variant.genes),
                score: variant.tally.score,
                verdicts: variant.tally.verdicts,
            })
        });
        let mut variants: Vec<_> = variants.collect();
        variants.sort_by_key(|variant| Reverse(variant.score));
        let kinds = self.kinds.beliefs(subjects.iter().copied().zip(odds.iter().copied()), &words);
        Opinions { learning: self.learning, kinds, traits: self.kinds.trait_beliefs(&subjects, &odds), variants, words }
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
        if let Some(best) = self.variants.iter().find(|variant| variant.verdicts > 0 && variant.score >= LIKED) {
            let name = best.offer.variant_name().unwrap_or_default();
            sentences.push(format!("The best-liked variant is {name}: {} with {}.", best.offer.kind, best.differences));
        }
        sentences
    }
}
