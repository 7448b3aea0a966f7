use std::ops::RangeInclusive;

use super::Style;

/// One of the numbers in a [`Style`].
pub(crate) struct StyleGene {
    pub name: &'static str,
    pub range: RangeInclusive<u8>,
    /// The most that a usual mutation moves it: enough to see, too little to make another theme of it.
    pub reach: u8,
    /// How much a player notices a change of 1, where 1000 is plainly another place.
    pub notice: u32,
    /// What a little and a lot of it is like.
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

pub(crate) const GENES: [StyleGene; 8] = [
    StyleGene {
        name: "openness",
        range: 0..=100,
        reach: 24,
        notice: 10,
        words: ["cramped caves", "wide open caves"],
        epithets: ["Cramped", "Vast"],
        of: |style| &mut style.openness,
    },
    StyleGene {
        name: "tunnels",
        range: 0..=100,
        reach: 50,
        notice: 2,
        words: ["narrow tunnels", "wide tunnels"],
        epithets: ["Sealed", "Riddled"],
        of: |style| &mut style.tunnels,
    },
    StyleGene {
        name: "pools",
        range: 0..=100,
        reach: 48,
        notice: 8,
        words: ["dry ground", "many pools"],
        epithets: ["Drained", "Drowned"],
        of: |style| &mut style.pools,
    },
    StyleGene {
        name: "growth",
        range: 0..=100,
        reach: 24,
        notice: 12,
        words: ["bare ground", "thick growth"],
        epithets: ["Bare", "Overgrown"],
        of: |style| &mut style.growth,
    },
    StyleGene {
        name: "richness",
        range: 0..=100,
        reach: 32,
        notice: 5,
        words: ["poor veins", "rich veins"],
        epithets: ["Plundered", "Gilded"],
        of: |style| &mut style.richness,
    },
    StyleGene {
        name: "hardness",
        range: 1..=6,
        reach: 2,
        notice: 70,
        words: ["soft rock", "hard rock"],
        epithets: ["Crumbling", "Iron"],
        of: |style| &mut style.hardness,
    },
    StyleGene {
        name: "light",
        range: 3..=12,
        reach: 4,
        notice: 35,
        words: ["dim light", "bright light"],
        epithets: ["Gloomy", "Shining"],
        of: |style| &mut style.light,
    },
    StyleGene {
        name: "slipperiness",
        range: 0..=100,
        reach: 40,
        notice: 4,
        words: ["firm floors", "slippery floors"],
        epithets: ["Gritty", "Glassy"],
        of: |style| &mut style.slipperiness,
    },
];
