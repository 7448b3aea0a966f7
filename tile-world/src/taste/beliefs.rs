//! A taste laid out for people: as rows for a panel, and in plain words.

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use super::Taste;
use super::model::LIKED;
use super::tally::{FULL, Tallies, Tally};
use crate::theme::{GENES, Style, Theme, Themes};

/// What a taste believes about a player. Every list has the best liked first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Beliefs {
    /// Whether the taste is switched on.
    pub learning: bool,
    /// The encounters that it has seen.
    pub encounters: u64,
    /// Every theme of the set, met or not.
    pub themes: Vec<Belief>,
    /// The traits that have had a verdict.
    pub traits: Vec<Belief>,
    /// The items that have been picked up or left.
    pub items: Vec<Belief>,
    /// The remembered variants of the set's themes.
    pub variants: Vec<VariantBelief>,
    /// The theme that comes next whatever the odds, because it has been absent for so long.
    pub overdue: Option<String>,
}

/// What is believed about one theme, trait or item.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Belief {
    /// Its name.
    pub name: String,
    /// From 0 to 1024.
    pub score: u16,
    /// The score in a word.
    pub feeling: Feeling,
    /// The odds, from 0 to 1, that the next region is this theme, or has this trait or item.
    pub odds: f64,
    /// The verdicts behind the score.
    pub verdicts: u32,
    /// How many of those were retreats; for an item, how many times it was left.
    pub retreats: u32,
}

/// What is believed about one variant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct VariantBelief {
    /// The theme that it counts towards.
    pub theme: String,
    /// Its looks and physics.
    pub style: Style,
    /// How it differs from the theme's own style, such as `more pools, less light`.
    pub differences: String,
    /// From 0 to 1024.
    pub score: u16,
    /// The verdicts behind the score.
    pub verdicts: u32,
}

/// A score in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Feeling {
    /// Under 256: three retreats from neutral.
    Avoids,
    /// Up to 384: one retreat from neutral.
    Dislikes,
    /// Neither liked nor disliked.
    Neutral,
    /// From 640, where a theme starts to breed.
    Likes,
    /// From 800: three regions explored in full.
    Loves,
}

impl Feeling {
    fn of(score: u16) -> Self {
        match score {
            0..256 => Self::Avoids,
            800.. => Self::Loves,
            LIKED.. => Self::Likes,
            _ if score <= FULL - LIKED => Self::Dislikes,
            _ => Self::Neutral,
        }
    }
}

impl fmt::Display for Feeling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avoids => "avoids",
            Self::Dislikes => "dislikes",
            Self::Neutral => "neutral",
            Self::Likes => "likes",
            Self::Loves => "loves",
        })
    }
}

impl Taste {
    /// Lays out what the taste believes, and what follows from it in a world of these themes.
    pub fn beliefs(&self, themes: &Themes) -> Beliefs {
        let (profile, odds) = (&self.profile, self.odds(themes));
        let rows = |table: &Tallies, has: fn(&Theme, &str) -> bool| {
            let odds_of = |name| themes.iter().zip(&odds).filter(|(t, _)| has(t, name)).fold(0.0, |sum, t| sum + t.1);
            best_first(table.0.iter().map(|(name, tally)| Belief::new(name, tally, odds_of(name))))
        };
        let theme_rows = themes.iter().zip(&odds).map(|(theme, &odds)| {
            let tally = profile.themes.0.get(theme.name()).copied().unwrap_or(Tally::new(0, 0));
            Belief::new(theme.name(), &Tally { score: self.score(theme), ..tally }, odds)
        });
        let variants = profile.variants.iter().filter_map(|variant| {
            Some(VariantBelief {
                differences: differences(variant.style, *themes.find(&variant.theme).ok()?.style()),
                theme: variant.theme.clone(),
                style: variant.style,
                score: variant.tally.score,
                verdicts: variant.tally.verdicts,
            })
        });
        let mut variants: Vec<_> = variants.collect();
        variants.sort_by_key(|variant| Reverse(variant.score));
        Beliefs {
            learning: profile.learning,
            encounters: profile.encounters,
            themes: best_first(theme_rows),
            traits: rows(&profile.traits, |theme, name| theme.traits().iter().any(|own| own == name)),
            items: rows(&profile.items, |theme, name| theme.items().iter().any(|own| own.name() == name)),
            variants,
            overdue: self.overdue(themes).map(|index| themes.biome_at(index).theme().name().to_owned()),
        }
    }
}

fn best_first(rows: impl Iterator<Item = Belief>) -> Vec<Belief> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| Reverse(row.score));
    rows
}

/// What less and more of each of [`GENES`] is like.
const WORDS: [[&str; 2]; GENES.len()] = [
    ["smaller caves", "bigger caves"],
    ["narrower tunnels", "wider tunnels"],
    ["fewer pools", "more pools"],
    ["less growth", "more growth"],
    ["less ore", "more ore"],
    ["softer rock", "harder rock"],
    ["less light", "more light"],
    ["firmer floors", "slicker floors"],
];

fn differences(mut style: Style, mut base: Style) -> String {
    let mut changes = Vec::new();
    for (gene, [less, more]) in GENES.iter().zip(WORDS) {
        let (own, usual) = (*(gene.of)(&mut style), *(gene.of)(&mut base));
        if own.abs_diff(usual) >= gene.step {
            changes.push(if own > usual { more } else { less }.to_owned());
        }
    }
    if style.texture != base.texture {
        changes.push(format!("{:?} rock", style.texture).to_lowercase());
    }
    if style.flora != base.flora {
        changes.push(format!("{:?} flora", style.flora).to_lowercase());
    }
    if changes.is_empty() { "another tint".to_owned() } else { changes.join(", ") }
}

impl Belief {
    fn new(name: &str, &Tally { score, verdicts, retreats, .. }: &Tally, odds: f64) -> Self {
        Self { name: name.to_owned(), score, feeling: Feeling::of(score), odds, verdicts, retreats }
    }
}

impl Beliefs {
    /// The beliefs in plain words, a sentence at a time.
    pub fn explain(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.learning {
            sentences.push("Learning is off: every theme has the same odds, and play changes nothing here.".to_owned());
        }
        if self.themes.iter().chain(&self.traits).chain(&self.items).all(|belief| belief.verdicts == 0) {
            sentences.push("Nothing is known about this player yet.".to_owned());
            return sentences;
        }
        sentences.extend(self.themes.iter().filter_map(explain_theme));
        if self.themes.iter().all(|theme| theme.feeling == Feeling::Neutral) {
            sentences.push("No theme stands out yet.".to_owned());
        }
        for (rows, liked, disliked) in [
            (&self.traits, "Drawn to places that are", "Put off by places that are"),
            (&self.items, "Tends to pick up any", "Tends to walk past any"),
        ] {
            sentences.extend(list(liked, rows.iter().filter(|row| row.feeling > Feeling::Neutral)));
            sentences.extend(list(disliked, rows.iter().rev().filter(|row| row.feeling < Feeling::Neutral)));
        }
        if let Some(best) = self.variants.iter().find(|variant| variant.verdicts > 0 && variant.score >= LIKED) {
            sentences.push(format!("The best-liked variant is {} with {}.", best.theme, best.differences));
        }
        if let Some(name) = &self.overdue {
            sentences
                .push(format!("It is so long since {name} came up that it comes next, in case of a changed mind."));
        }
        sentences
    }
}

/// A sentence that names the first few of `rows`, which is as many as a reader takes in.
fn list<'a>(opening: &str, rows: impl Iterator<Item = &'a Belief>) -> Option<String> {
    let names: Vec<_> = rows.take(4).map(|row| row.name.as_str()).collect();
    Some(match names.split_last()? {
        (only, []) => format!("{opening} {only}."),
        (last, rest) => format!("{opening} {} or {last}.", rest.join(", ")),
    })
}

fn explain_theme(Belief { name, feeling, verdicts, retreats, .. }: &Belief) -> Option<String> {
    let (verb, evidence) = match feeling {
        Feeling::Neutral => return None,
        _ if *verdicts == 0 => return Some(format!("Probably {feeling} {name}, to judge by its traits.")),
        Feeling::Loves => ("Loves", format!("explored {}", verdicts - retreats)),
        Feeling::Likes => ("Likes", format!("explored {}", verdicts - retreats)),
        Feeling::Dislikes => ("Dislikes", format!("turned back from {retreats}")),
        Feeling::Avoids => ("Avoids", format!("turned back from {retreats}")),
    };
    Some(format!("{verb} {name}: {evidence} of {verdicts}."))
}
