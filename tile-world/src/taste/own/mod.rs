//! The same model for a game's own kinds of thing.

mod catalogue;
mod offer;
mod opinions;
mod stored;

use catalogue::Genes;
pub use catalogue::{Catalogue, Gene, Kind};
pub use offer::Offer;
pub use opinions::Opinions;
use stored::ScoredVariant;

use super::features::Features;
use super::model::Model;
use super::{Reception, odds};
use crate::dice::Dice;
use crate::theme::DataError;

/// What has been learnt about one player's liking for the kinds of a [`Catalogue`]: loot, enemies, music, puzzles.
///
/// It is to a catalogue what [`Taste`](super::Taste) is to themes. Keep one for each catalogue, since a reception is
/// weighed against the player's habits with the rest of the same family. Serde stores it, and checks it on reading.
///
/// ```
/// use tile_world::taste::{Catalogue, Cue, Gene, Kind, Preferences, Reception};
///
/// let kinds = [Kind::new("jazz").with_gene("tempo", 110), Kind::new("folk"), Kind::new("metal").with_weight(50)];
/// let tempo = Gene::new("tempo", 60..=200).with_words("a slow beat", "a fast beat");
/// let music = Catalogue::new(kinds, [tempo])?.with_nouns("genre", "songs")?.with_verb(Cue::TurnedAway, "skipped")?;
///
/// let mut preferences = Preferences::new();
/// for track in 0..60 {
///     let song = preferences.choose(&music, track);
///     let reception = if song.kind() == "folk" { Reception::TURNED_AWAY } else { Reception::ACCEPTED };
///     preferences.learn(&music, &song, reception)?;
/// }
/// assert!(preferences.opinions(&music).explain()[0].starts_with("Avoids folk: skipped"));
/// # Ok::<(), tile_world::theme::DataError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    learning: bool,
    /// The choices made so far.
    offers: u64,
    kinds: Model,
    features: Features,
    /// The variants of format 2. They become receptions once a catalogue gives their genes' ranges.
    unread: Vec<ScoredVariant>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::new()
    }
}

impl Preferences {
    /// Preferences that know nothing, and are learning.
    pub fn new() -> Self {
        Self { learning: true, offers: 0, kinds: Model::default(), features: Features::default(), unread: Vec::new() }
    }

    /// Whether they learn from play and tune their choices.
    pub fn is_learning(&self) -> bool {
        self.learning
    }

    /// Switches them on or off. While off, they choose by weight alone, and keep what they have learnt.
    pub fn set_learning(&mut self, learning: bool) {
        self.learning = learning;
    }

    /// Forgets everything but whether they are switched on.
    pub fn reset(&mut self) {
        *self = Self { learning: self.learning, ..Self::new() };
    }

    /// Chooses the next thing to offer. The same preferences and `seed` give the same choice on every platform.
    ///
    /// Every kind keeps a floor and a ceiling of odds, and one that has long been absent comes next.
    pub fn choose(&mut self, catalogue: &Catalogue, seed: u64) -> Offer {
        let mut dice = Dice::new(seed);
        let subjects = catalogue.subjects();
        let overdue = self.kinds.overdue(&subjects, self.offers).filter(|_| self.learning);
        let index = overdue.or_else(|| dice.weighted(self.kinds.odds(&subjects, self.learning).into_iter()));
        let kind = &catalogue.kinds[index.expect("every kind has some odds")];
        let mut genes = kind.genes.clone();
        if self.learning {
            self.read_variants(catalogue);
            self.offers = self.offers.saturating_add(1);
            self.kinds.meet(&kind.name, self.offers);
            if self.kinds.is_familiar(&kind.name)
                && let Some(values) =
                    self.features.breed(&kind.name, &catalogue.scales(), &catalogue.values(kind, &genes), &mut dice)
            {
                genes = catalogue.genes.iter().map(|gene| gene.name.clone()).zip(values).collect();
            }
        }
        Offer { is_variant: genes != kind.genes, kind: kind.name.clone(), genes }
    }

    /// Learns from how an offer was received. It fails if the catalogue has no such kind.
    pub fn learn(&mut self, catalogue: &Catalogue, offer: &Offer, reception: Reception) -> Result<(), DataError> {
        self.learn_kinds(catalogue, [offer.kind()], reception)?;
        if self.learning {
            self.learn_features(catalogue, &offer.kind, &offer.genes, reception);
        }
        Ok(())
    }

    fn learn_features(&mut self, catalogue: &Catalogue, kind: &str, genes: &Genes, reception: Reception) {
        if !catalogue.genes.is_empty()
            && let Ok(kind) = catalogue.find(kind)
        {
            self.features.learn(&kind.name, &catalogue.scales(), &catalogue.values(kind, genes), reception);
        }
    }

    fn read_variants(&mut self, catalogue: &Catalogue) {
        for variant in std::mem::take(&mut self.unread) {
            if let Some(reception) = variant.tally.as_reception() {
                self.learn_features(catalogue, &variant.kind, &variant.genes, reception);
            }
        }
    }

    /// Learns from one reception of several kinds together, such as the enemies of one wave, whoever chose them.
    ///
    /// Each is weighed against the receptions in which it took no part, so the blame settles on the one that is always
    /// there. It fails, and learns nothing, if the catalogue lacks one of them.
    pub fn learn_kinds<'a>(
        &mut self,
        catalogue: &Catalogue,
        kinds: impl IntoIterator<Item = &'a str>,
        reception: Reception,
    ) -> Result<(), DataError> {
        let subjects = kinds.into_iter().map(|name| catalogue.find(name).map(Kind::subject));
        let mut subjects = subjects.collect::<Result<Vec<_>, _>>()?;
        subjects.sort_by_key(|subject| subject.name);
        subjects.dedup_by_key(|subject| subject.name);
        if self.learning && !subjects.is_empty() {
            self.kinds.learn(&subjects, reception, reception.is_turned_away());
        }
        Ok(())
    }

    /// Each kind's odds of being chosen, from 0 to 1, in the order of [`Catalogue::names`].
    pub fn odds(&self, catalogue: &Catalogue) -> Vec<f64> {
        odds::as_fractions(self.kinds.odds(&catalogue.subjects(), self.learning))
    }

    /// The preferences of a crowd, as a start for a new player, by the rules of [`Taste::pool`](super::Taste::pool).
    pub fn pool<'a>(crowd: impl IntoIterator<Item = &'a Self>) -> Self {
        let crowd: Vec<&Self> = crowd.into_iter().collect();
        let offers = crowd.iter().map(|one| one.offers).fold(0, u64::saturating_add);
        let kinds = Model::pool(&crowd.iter().map(|one| &one.kinds).collect::<Vec<_>>(), offers);
        let features = Features::pool(&crowd.iter().map(|one| &one.features).collect::<Vec<_>>());
        Self { offers, kinds, features, ..Self::new() }
    }
}
