//! The variants that a taste remembers, and when and how it makes another. What a variant is made of is up to a [`Stock`].

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::cue::MARKED;
use super::reception::Approach;
use super::tally::{DISLIKED, LIKED, Tally, pool_by_key, weight};
use super::{Engagement, MAX_VARIANTS, Reception};
use crate::dice::Dice;
use crate::theme::document::{self, DataError};

/// The distance from which one variant is plainly not another.
pub(super) const APART: u32 = 1000;
/// The chance in percent that a liked kind comes as a new variant. The rest of the time, known ones are tried again.
const BREEDING: u64 = 30;
/// The same for a kind that is neither liked nor disliked, so that a player with no strong tastes has surprises too.
const IDLE_BREEDING: u64 = 12;
/// The verdicts that a kind must have had before it breeds idly. A variant is no surprise to one who never saw the original.
const FAMILIAR: u32 = 2;
/// The chance in percent that a new variant is a long shot, far from all that the player likes.
const LONG_SHOT: u64 = 12;
/// The latest variants of its kind from which a new one must differ. More would leave too few shapes to choose from.
const SIBLINGS: usize = 3;
/// The children that are tried before settling for a known variant.
const TRIES: usize = 16;

/// How the genes `G` of one kind are bred and compared.
pub(super) trait Stock<G> {
    /// The kind's name.
    fn name(&self) -> &str;
    /// Its own genes.
    fn original(&self) -> &G;
    /// A child, mostly of `parent`. A wild one may stray further from the original.
    fn breed(&self, parent: &G, mate: &G, is_wild: bool, dice: &mut Dice) -> G;
    /// How different two are, on the scale of [`APART`].
    fn distance(&self, a: &G, b: &G) -> u32;
    /// Whether a variant may come again.
    fn is_welcome(&self, _: &G) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variant")]
pub(super) struct Variant<G> {
    pub kind: String,
    pub genes: G,
    pub tally: Tally,
}

/// At most [`MAX_VARIANTS`] variants, the newest last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Brood<G>(pub Vec<Variant<G>>);

/// The chance in percent of a new variant, for a kind with this score and this many verdicts.
pub(super) fn fertility(score: u16, verdicts: u32) -> u64 {
    match score {
        LIKED.. => BREEDING,
        _ if score > DISLIKED && verdicts >= FAMILIAR => IDLE_BREEDING,
        _ => 0,
    }
}

impl<G: Clone + Ord> Brood<G> {
    /// A kind's original and its remembered variants, with their scores.
    pub fn family<'a>(&'a self, name: &'a str, original: &'a G, score: u16) -> impl Iterator<Item = (&'a G, u16)> {
        [(original, score)].into_iter().chain(self.of(name).map(|variant| (&variant.genes, variant.tally.score)))
    }

    fn of<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a Variant<G>> + Clone {
        self.0.iter().filter(move |variant| variant.kind == name)
    }

    /// Draws one of a kind's family by score, and with the chance `fertility`, breeds it with one of `everyone`.
    pub fn pick<'a>(
        &self,
        stock: &impl Stock<G>,
        (score, fertility): (u16, u64),
        everyone: impl Iterator<Item = (&'a G, u16)>,
        dice: &mut Dice,
    ) -> G
    where
        G: 'a,
    {
        let family: Vec<_> =
            self.family(stock.name(), stock.original(), score).filter(|one| stock.is_welcome(one.0)).collect();
        let known = draw(&family, dice);
        let parent = known.unwrap_or(stock.original());
        if fertility == 0 || known.is_some() && !dice.chance(fertility) {
            return parent.clone();
        }
        let liked: Vec<_> = everyone.filter(|&(_, score)| score >= LIKED).collect();
        let (mate, is_wild) = (draw(&liked, dice).unwrap_or(parent), dice.chance(LONG_SHOT));
        let kin =
            self.of(stock.name()).rev().take(SIBLINGS).map(|sibling| &sibling.genes).chain([parent, stock.original()]);
        let children = (0..TRIES).map(|_| stock.breed(parent, mate, is_wild, dice));
        let mut fit = children.filter(|child| kin.clone().all(|other| stock.distance(child, other) >= APART));
        let from_taste =
            |child: &G| liked.iter().map(|one| one.0).chain([parent]).map(|one| stock.distance(child, one)).min();
        if is_wild { fit.max_by_key(from_taste) } else { fit.next() }.unwrap_or_else(|| parent.clone())
    }

    pub fn tally(&mut self, name: &str, genes: &G) -> Option<&mut Tally> {
        self.0
            .iter_mut()
            .find(|variant| variant.genes == *genes && variant.kind == name)
            .map(|variant| &mut variant.tally)
    }

    /// Records that a variant has come up. A new one starts with its kind's score, and the longest unseen makes way.
    pub fn meet(&mut self, name: &str, genes: &G, score: u16, now: u64) {
        if let Some(tally) = self.tally(name, genes) {
            tally.last = now;
            return;
        }
        if self.0.len() >= MAX_VARIANTS
            && let Some(oldest) = (0..self.0.len()).min_by_key(|&index| self.0[index].tally.last)
        {
            self.0.remove(oldest);
        }
        self.0.push(Variant { kind: name.to_owned(), genes: genes.clone(), tally: Tally::new(score, now) });
    }

    /// Takes in a choice about a variant. One is met too seldom to be weighed against habits, but its score only ranks
    /// it among its siblings, which are all received with the same habits.
    pub fn learn(&mut self, name: &str, genes: &G, reception: Reception) {
        let is_keen = reception.is_return || reception.mined == Some(true) || reception.stay >= Some(MARKED);
        let engagement = match reception.approach {
            Some(Approach::Passed) => return,
            Some(Approach::TurnedAway) => Engagement::RETREAT,
            _ if is_keen || reception.approach == Some(Approach::Sought) => Engagement::FULL,
            _ => Engagement::new(super::tally::NEUTRAL),
        };
        if let Some(tally) = self.tally(name, genes) {
            tally.learn(engagement);
        }
    }

    /// The best liked of several players' variants.
    pub fn pool<'a>(broods: impl Iterator<Item = &'a Self>, now: u64) -> Self
    where
        G: 'a,
    {
        let mut pooled = pool_by_key(broods.flat_map(|brood| &brood.0).map(|v| ((&v.kind, &v.genes), &v.tally)), now);
        pooled.sort_by_key(|(_, tally)| Reverse(tally.score));
        let best = pooled.into_iter().take(MAX_VARIANTS);
        Self(best.map(|((kind, genes), tally)| Variant { kind: kind.clone(), genes: genes.clone(), tally }).collect())
    }

    pub fn check(&self, now: u64, check_genes: impl Fn(&G) -> Result<(), String>) -> Result<(), DataError> {
        if self.0.len() > MAX_VARIANTS {
            return Err(DataError::invalid("variants", format!("over the limit of {MAX_VARIANTS}")));
        }
        self.0.iter().try_for_each(|Variant { kind, genes, tally }| {
            let checked = document::check_name(kind).and_then(|()| tally.check(now)).and_then(|()| check_genes(genes));
            checked.map_err(|problem| DataError::invalid(document::place("a variant of", kind), problem))
        })
    }
}

fn draw<'a, G>(options: &[(&'a G, u16)], dice: &mut Dice) -> Option<&'a G> {
    dice.weighted(options.iter().map(|&(_, score)| weight(score))).map(|index| options[index].0)
}
