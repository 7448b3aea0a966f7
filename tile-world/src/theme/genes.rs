use std::ops::RangeInclusive;

use super::Style;

/// One of the numbers in a [`Style`].
pub(crate) struct StyleGene {
    pub name: &'static str,
    pub range: RangeInclusive<u8>,
    /// The most that one mutation moves it: enough to see, too little to make another theme of it.
    pub step: u8,
    /// How much a player notices a change of 1, where 1000 is plainly another place.
    pub notice: u32,
    /// What less and more of it is like.
    pub words: [&'static str; 2],
    /// Likewise, for a name.
    pub epithets: [&'static str; 2],
    pub of: fn(&mut Style) -> &mut u8,
}

impl StyleGene {
    pub fn get(&self, mut style: Style) -> u8 {
        *(self.of)(&mut style)
    }
}

/// The first of [`GENES`], which show on a map at a glance.
pub(crate) const SEEN_GENES: usize = 4;

pub(crate) const GENES: [StyleGene; 8] = [
    StyleGene {
        name: "openness",
        range: 0..=100,
        step: 12,
        notice: 10,
        words: ["smaller caves", "bigger caves"],
        epithets: ["Cramped", "Vast"],
        of: |style| &mut style.openness,
    },
    StyleGene {
        name: "tunnels",
        range: 0..=100,
        step: 25,
        notice: 2,
        words: ["narrower tunnels", "wider tunnels"],
        epithets: ["Sealed", "Riddled"],
        of: |style| &mut style.tunnels,
    },
    StyleGene {
        name: "pools",
        range: 0..=100,
        step: 24,
        notice: 8,
        words: ["fewer pools", "more pools"],
        epithets: ["Drained", "Drowned"],
        of: |style| &mut style.pools,
    },
    StyleGene {
        name: "growth",
        range: 0..=100,
        step: 12,
        notice: 12,
        words: ["less growth", "more growth"],
        epithets: ["Bare", "Overgrown"],
        of: |style| &mut style.growth,
    },
    StyleGene {
        name: "richness",
        range: 0..=100,
        step: 16,
        notice: 5,
        words: ["less ore", "more ore"],
        epithets: ["Plundered", "Gilded"],
        of: |style| &mut style.richness,
    },
    StyleGene {
        name: "hardness",
        range: 1..=6,
        step: 1,
        notice: 70,
        words: ["softer rock", "harder rock"],
        epithets: ["Crumbling", "Iron"],
        of: |style| &mut style.hardness,
    },
    StyleGene {
        name: "light",
        range: 3..=12,
        step: 2,
        notice: 35,
        words: ["less light", "more light"],
        epithets: ["Gloomy", "Shining"],
        of: |style| &mut style.light,
    },
    StyleGene {
        name: "slipperiness",
        range: 0..=100,
        step: 20,
        notice: 4,
        words: ["firmer floors", "slicker floors"],
        epithets: ["Gritty", "Glassy"],
        of: |style| &mut style.slipperiness,
    },
];
