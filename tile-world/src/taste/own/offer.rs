//! One thing that has been chosen.

use serde::{Deserialize, Serialize};

use super::catalogue::Genes;
use crate::theme::naming::proper_name;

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
