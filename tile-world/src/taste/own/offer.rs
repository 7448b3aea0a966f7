//! One thing that has been chosen, and how its genes are bred.

use serde::{Deserialize, Serialize};

use super::catalogue::{Gene, Genes, Kind};
use crate::dice::Dice;
use crate::taste::brood::{APART, Stock};
use crate::theme::naming::proper_name;

/// The chance in percent that a gene comes from the mate.
const CROSSOVER: u64 = 25;
/// The chance in percent that a gene mutates.
const MUTATION: u64 = 60;
/// One mutation moves a gene by up to its range divided by this.
const STEPS: i64 = 4;
/// Two variants are plainly different if their genes differ, in all, by one range divided by this.
const SHADES: i64 = 8;

/// What [`Preferences`](super::Preferences) chose: a kind, as it was written or as a variant. Serde can store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub(super) kind: String,
    pub(super) genes: Genes,
    pub(super) is_variant: bool,
}

impl Offer {
    /// The name of its kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its value of a gene, if the catalogue has one of that name.
    pub fn gene(&self, name: &str) -> Option<i32> {
        self.genes.get(name).copied()
    }

    /// A variant's own name, such as `Oravale`. A kind as it was written has none.
    pub fn variant_name(&self) -> Option<String> {
        self.is_variant.then(|| proper_name(&self.kind, self.genes.values().map(|&value| value as u64)))
    }
}

/// The variants of one kind.
pub(super) struct Strain<'a> {
    pub kind: &'a Kind,
    pub genes: &'a [Gene],
}

impl Strain<'_> {
    /// A remembered variant may be older than the gene.
    fn value(&self, genes: &Genes, gene: &Gene) -> i64 {
        genes.get(&gene.name).copied().unwrap_or(self.kind.genes[&gene.name]).into()
    }

    /// How a variant differs from its kind, in the genes' own words, the greatest difference first.
    pub fn differences(&self, genes: &Genes) -> String {
        let change = |gene: &Gene| (self.value(genes, gene) - self.value(self.original(), gene)) * 100 / gene.span();
        let mut changed: Vec<&Gene> = self.genes.iter().collect();
        changed.sort_by_key(|gene| -change(gene).abs());
        let marked = changed.iter().filter(|gene| change(gene).abs() >= 100 / SHADES).count().clamp(1, 4);
        let words = changed.into_iter().take(marked).map(|gene| gene.words[usize::from(change(gene) > 0)].as_str());
        words.collect::<Vec<_>>().join(", ")
    }
}

impl Stock<Genes> for Strain<'_> {
    fn name(&self) -> &str {
        &self.kind.name
    }

    fn original(&self) -> &Genes {
        &self.kind.genes
    }

    fn breed(&self, parent: &Genes, mate: &Genes, is_wild: bool, dice: &mut Dice) -> Genes {
        let bred = self.genes.iter().map(|gene| {
            let inherited = self.value(if dice.chance(CROSSOVER) { mate } else { parent }, gene);
            let reach = if is_wild { gene.span() } else { (gene.span() / STEPS).max(1) };
            let mutation =
                if is_wild || dice.chance(MUTATION) { dice.below(2 * reach as u64 + 1) as i64 - reach } else { 0 };
            (gene.name.clone(), (inherited + mutation).clamp(gene.least.into(), gene.most.into()) as i32)
        });
        bred.collect()
    }

    fn distance(&self, a: &Genes, b: &Genes) -> u32 {
        let apart = |gene| {
            (self.value(a, gene) - self.value(b, gene)).abs().min(gene.span()) * SHADES * i64::from(APART) / gene.span()
        };
        self.genes.iter().map(apart).sum::<i64>() as u32
    }

    /// The catalogue may have changed since it was bred.
    fn is_welcome(&self, genes: &Genes) -> bool {
        let fits = |gene: &Gene| genes.get(&gene.name).is_some_and(|value| (gene.least..=gene.most).contains(value));
        genes.len() == self.genes.len() && self.genes.iter().all(fits)
    }
}
