//! `beliefs`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::taste::{Belief, FeatureBelief, Feeling, Preferences};

use super::State;
use crate::Error;

/// Asks what the engine believes about a player.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct BeliefsParams {
    /// The player.
    player: String,
    /// The name of a catalogue. Without one, the beliefs are about regions.
    catalogue: Option<String>,
}

/// What the engine believes about a player. Each list has the best liked first.
#[derive(Serialize, JsonSchema)]
pub(super) struct BeliefsReport {
    /// What stands out, in English sentences.
    explanation: Vec<String>,
    /// Each theme, or each kind of the catalogue.
    kinds: Vec<KindBelief>,
    /// The traits of those that have been met.
    traits: Vec<KindBelief>,
    /// The ores that have been taken or left, and then the items. A catalogue has none.
    deposits: Vec<KindBelief>,
    /// What they like or avoid whatever theme or kind has it, with the surest first.
    features: Vec<GeneBelief>,
}

/// A feature that a player likes or avoids.
#[derive(Serialize, JsonSchema)]
struct GeneBelief {
    /// A key of a style, the floor's `colour` or `shade`, or one of the catalogue's genes.
    gene: String,
    /// `likes` or `avoids`.
    #[schemars(with = "String")]
    feeling: Feeling,
    /// For a number, `low`, `middle` or `high`. Otherwise some of the gene's options, such as `rooms` or `orange`.
    values: Vec<String>,
    /// How sure that is, from 0 to 0.99.
    confidence: f64,
}

/// What is believed about one theme, kind, trait, ore or item.
#[derive(Serialize, JsonSchema)]
struct KindBelief {
    /// Its name.
    name: String,
    /// `avoids`, `dislikes`, `neutral`, `likes` or `loves`.
    #[schemars(with = "String")]
    feeling: Feeling,
    /// From 0 to 1024, where 512 is neutral.
    score: u16,
    /// Its odds of coming next, from 0 to 1.
    odds: f64,
    /// How sure the feeling is, from 0 to 0.99.
    confidence: f64,
    /// Whether there is enough to go on.
    is_known: bool,
    /// The evidence, in English.
    evidence: String,
}

impl State {
    pub(super) fn beliefs(&self, params: BeliefsParams) -> Result<BeliefsReport, Error> {
        let player = self.player(&params.player)?;
        if let Some(name) = &params.catalogue {
            let catalogue = self.catalogue(name)?;
            let opinions = player.preferences.get(name).unwrap_or(&Preferences::new()).opinions(&catalogue);
            return Ok(BeliefsReport {
                explanation: opinions.explain(),
                kinds: rows(opinions.kinds),
                traits: rows(opinions.traits),
                deposits: Vec::new(),
                features: feature_rows(opinions.features),
            });
        }
        let taste = player.explorer.taste();
        let themes = self.ledger.terrain().themes();
        let beliefs = if self.ledger.is_fixed() { taste.beliefs_in_fixed_world(themes) } else { taste.beliefs(themes) };
        Ok(BeliefsReport {
            explanation: beliefs.explain(),
            kinds: rows(beliefs.themes),
            traits: rows(beliefs.traits),
            deposits: rows(beliefs.ores.into_iter().chain(beliefs.items)),
            features: feature_rows(beliefs.features),
        })
    }
}

fn rows(beliefs: impl IntoIterator<Item = Belief>) -> Vec<KindBelief> {
    let mut rows = Vec::new();
    for Belief { name, feeling, score, odds, confidence, is_known, evidence, .. } in beliefs {
        rows.push(KindBelief { name, feeling, score, odds, confidence, is_known, evidence });
    }
    rows
}

fn feature_rows(beliefs: Vec<FeatureBelief>) -> Vec<GeneBelief> {
    let mut rows = Vec::new();
    for FeatureBelief { gene, feeling, values, confidence, .. } in beliefs {
        rows.push(GeneBelief { gene, feeling, values, confidence });
    }
    rows
}
