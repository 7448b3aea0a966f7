//! What the game has learnt of its player, in words for that player.

use combinatory_words::Message;
use tile_world::taste::{Belief, FeatureBelief, Feeling};

use crate::{Expedition, names};

/// The most names in a list, which is as many as a reader takes in.
const MAX_NAMES: usize = 4;

impl Expedition {
    /// What is believed about the player as a solver, a sentence at a time.
    pub fn beliefs(&self) -> Vec<Message> {
        let mut sentences = vec![Message::new("vault-rating").with("rating", self.difficulty())];
        let results: Vec<bool> = self.state.vaults.iter().filter_map(|vault| vault.unaided).collect();
        if !results.is_empty() {
            let unaided = results.iter().filter(|&&unaided| unaided).count();
            sentences.push(Message::new("vault-record").with("unaided", unaided).with("all", results.len()));
        }
        let [ops, shapes] = self.opinions();
        let kinds = [ops.kinds, shapes.kinds].concat();
        sentences.extend(list("vault-likes-kinds", liked(&kinds).map(names::kind)));
        sentences.extend(list("vault-avoids-kinds", disliked(&kinds).map(names::kind)));
        sentences
    }

    /// What is believed about the player as a digger, a sentence at a time.
    pub fn ground_beliefs(&self) -> Vec<Message> {
        let beliefs = self.world.beliefs();
        let finds = liked(&beliefs.ores).chain(liked(&beliefs.items));
        let mut sentences = Vec::new();
        sentences.extend(list("vault-likes-ground", liked(&beliefs.themes).map(names::theme)));
        sentences.extend(list("vault-avoids-ground", disliked(&beliefs.themes).map(names::theme)));
        sentences.extend(list("vault-likes-finds", finds.map(names::find)));
        sentences.extend(list("vault-likes-features", features(&beliefs.features, Feeling::Likes)));
        sentences.extend(list("vault-avoids-features", features(&beliefs.features, Feeling::Avoids)));
        if sentences.is_empty() {
            sentences.push(Message::new("vault-nothing-known"));
        }
        sentences
    }
}

fn liked(beliefs: &[Belief]) -> impl Iterator<Item = &str> {
    beliefs.iter().filter(|belief| belief.is_known && belief.feeling > Feeling::Neutral).map(|belief| &*belief.name)
}

/// The least liked comes first.
fn disliked(beliefs: &[Belief]) -> impl Iterator<Item = &str> {
    let known = beliefs.iter().rev().filter(|belief| belief.is_known);
    known.filter(|belief| belief.feeling < Feeling::Neutral).map(|belief| &*belief.name)
}

/// The middle of a range has no short name, so it is left out.
fn features(beliefs: &[FeatureBelief], feeling: Feeling) -> impl Iterator<Item = Message> {
    let mut named = Vec::new();
    for belief in beliefs.iter().filter(|belief| belief.feeling == feeling) {
        for value in belief.values.iter().filter(|value| *value != "middle") {
            named.push(Message::new("vault-feature").with("feature", format!("{}-{value}", belief.gene)));
        }
    }
    named.into_iter()
}

/// The sentence `id`, unless there is nothing to name.
fn list(id: &str, names: impl Iterator<Item = Message>) -> Option<Message> {
    let names: Vec<_> = names.take(MAX_NAMES).collect();
    if names.is_empty() { None } else { Some(Message::new(id).with("names", Message::and(names))) }
}
