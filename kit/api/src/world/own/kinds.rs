//! `catalogue`, `offer` and `receive`: a taste for a game's own kinds of thing.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tile_world::taste::{Catalogue, Cue, Gene, Kind, Offer, Preferences, Reception};
use tile_world::theme::DataError;

use super::players::Player;
use super::{State, check_name, not_found};
use crate::{Code, Error};

const MAX_CATALOGUES: usize = 16;

/// Adds a catalogue to a world, or replaces the one of that name. What was learnt is kept by the names of the kinds.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CatalogueParams {
    /// Its name, such as `loot`.
    name: String,
    /// What it holds.
    catalogue: KindCatalogue,
}

/// One family of a game's own things, such as loot, enemies or music.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct KindCatalogue {
    /// From 1 to 64 kinds.
    kinds: Vec<KindSpec>,
    /// Up to 8 numbers that are bred towards what each player likes.
    #[serde(default)]
    genes: Vec<GeneSpec>,
    /// What explanations call one of the kinds, such as `genre`.
    kind_noun: Option<String>,
    /// What they call things of those kinds, such as `songs`.
    things_noun: Option<String>,
    /// What they call turning away from one, such as `skipped`.
    turned_away_verb: Option<String>,
    /// What they call spending long on one, such as `replayed`.
    lingered_verb: Option<String>,
}

/// One kind of thing that a game offers.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct KindSpec {
    /// Letters and digits, with `-` or `_` between words.
    name: String,
    /// How common it is, from 1 to 1000. The default is 100.
    weight: Option<u16>,
    /// Words through which a feeling about it carries over to kinds not yet met.
    #[serde(default)]
    traits: Vec<String>,
    /// Its own value of some genes, in place of the middle of their ranges.
    #[serde(default)]
    genes: BTreeMap<String, i32>,
}

/// A number that offers vary in, such as a tempo.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GeneSpec {
    /// Its name.
    name: String,
    /// Its least value.
    min: i32,
    /// Its greatest value.
    max: i32,
    /// What less of it is like, such as `a slower beat`.
    less: Option<String>,
    /// What more of it is like.
    more: Option<String>,
}

/// Chooses the next thing to offer a player.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfferParams {
    /// Whose taste chooses.
    player: String,
    /// The name of the catalogue to choose from.
    catalogue: String,
}

/// A thing that was chosen. Pass it back as it is, with how it was received.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct KindOffer {
    /// The name of its kind.
    kind: String,
    /// Its value of each gene.
    genes: BTreeMap<String, i32>,
    /// Whether those were bred, and differ from the kind's own.
    is_variant: bool,
}

/// Reports what a player did about an offer. Report what they accept too, since that shows their habits.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ReceiveParams {
    /// The player.
    player: String,
    /// The name of the catalogue.
    catalogue: String,
    /// What was offered.
    offer: KindOffer,
    /// What they did.
    reception: OfferReception,
    /// The time that they spent on it, in percent of the least that getting through it takes.
    stay_percent: Option<u32>,
}

/// What a player did about an offer.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum OfferReception {
    /// It lay in their way, and they went on with it.
    Accepted,
    /// It lay in their way, and they turned away from it.
    TurnedAway,
    /// It lay to one side, and they went out of their way for it.
    Sought,
    /// It lay to one side, and they passed it by.
    Passed,
    /// They had no choice in the matter.
    Unasked,
}

impl KindCatalogue {
    fn build(&self) -> Result<Catalogue, DataError> {
        let mut catalogue =
            Catalogue::new(self.kinds.iter().map(KindSpec::build), self.genes.iter().map(GeneSpec::build))?;
        let kind = self.kind_noun.as_deref().unwrap_or("kind");
        catalogue = catalogue.with_nouns(kind, self.things_noun.as_deref().unwrap_or("things"))?;
        for (cue, verb) in [(Cue::TurnedAway, &self.turned_away_verb), (Cue::Lingered, &self.lingered_verb)] {
            if let Some(verb) = verb {
                catalogue = catalogue.with_verb(cue, verb)?;
            }
        }
        Ok(catalogue)
    }
}

impl KindSpec {
    fn build(&self) -> Kind {
        let mut kind = Kind::new(&self.name).with_traits(&self.traits);
        if let Some(weight) = self.weight {
            kind = kind.with_weight(weight);
        }
        for (gene, &value) in &self.genes {
            kind = kind.with_gene(gene, value);
        }
        kind
    }
}

impl GeneSpec {
    fn build(&self) -> Gene {
        let less = self.less.clone().unwrap_or_else(|| format!("less {}", self.name));
        let more = self.more.clone().unwrap_or_else(|| format!("more {}", self.name));
        Gene::new(&self.name, self.min..=self.max).with_words(less, more)
    }
}

impl Player {
    /// Their preferences in a catalogue, which learn only if their taste does.
    fn preferences_mut(&mut self, catalogue: String) -> &mut Preferences {
        let preferences = self.preferences.entry(catalogue).or_default();
        preferences.set_learning(self.explorer.taste().is_learning());
        preferences
    }
}

impl State {
    pub(super) fn catalogue(&self, name: &str) -> Result<Catalogue, Error> {
        self.catalogues.get(name).ok_or_else(|| not_found("catalogue", name))?.build().map_err(Error::bad_request)
    }

    pub(super) fn set_catalogue(&mut self, CatalogueParams { name, catalogue }: CatalogueParams) -> Result<(), Error> {
        check_name("catalogue", &name)?;
        catalogue.build().map_err(Error::bad_request)?;
        if self.catalogues.len() >= MAX_CATALOGUES && !self.catalogues.contains_key(&name) {
            return Err(Error::new(
                Code::TooLarge,
                format!("the world is at the limit of {MAX_CATALOGUES} catalogues"),
            ));
        }
        self.catalogues.insert(name, catalogue);
        Ok(())
    }

    pub(super) fn offer(&mut self, params: OfferParams) -> Result<Offer, Error> {
        let catalogue = self.catalogue(&params.catalogue)?;
        let player = self.players.get_mut(&params.player).ok_or_else(|| not_found("player", &params.player))?;
        self.offers = self.offers.wrapping_add(1);
        // Rotated, so that worlds with neighbouring seeds do not make the same offers a step apart.
        let seed = self.ledger.terrain().seed().rotate_left(32) ^ self.offers;
        Ok(player.preferences_mut(params.catalogue).choose(&catalogue, seed))
    }

    pub(super) fn receive(&mut self, params: ReceiveParams) -> Result<(), Error> {
        let catalogue = self.catalogue(&params.catalogue)?;
        let player = self.players.get_mut(&params.player).ok_or_else(|| not_found("player", &params.player))?;
        let offer: Offer = serde_json::from_value(json!(params.offer)).map_err(Error::bad_request)?;
        let mut reception = match params.reception {
            OfferReception::Accepted => Reception::ACCEPTED,
            OfferReception::TurnedAway => Reception::TURNED_AWAY,
            OfferReception::Sought => Reception::SOUGHT,
            OfferReception::Passed => Reception::PASSED,
            OfferReception::Unasked => Reception::UNASKED,
        };
        if let Some(percent) = params.stay_percent {
            reception = reception.with_stay(percent, 100);
        }
        player.preferences_mut(params.catalogue).learn(&catalogue, &offer, reception).map_err(Error::bad_request)
    }
}
