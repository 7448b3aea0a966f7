//! A style as genes, for learning and breeding.

use std::sync::LazyLock;

use super::features::{Names, Scale, Variation};
use crate::dice::Dice;
use crate::theme::tint::{DARKEST_FLOOR, colour_names};
use crate::theme::{Caves, Flora, GENES, Style, Texture, Veins};

/// A gene's options: each with its key in a theme file, and its phrase.
type Options<T> = &'static [(T, &'static str, &'static str)];

const CAVES: Options<Caves> = &[
    (Caves::Caverns, "caverns", "rounded caverns"),
    (Caves::Halls, "halls", "pillared halls"),
    (Caves::Rooms, "rooms", "square rooms"),
    (Caves::Maze, "maze", "mazes"),
    (Caves::Terraces, "terraces", "ringed terraces"),
    (Caves::Galleries, "galleries", "long galleries"),
    (Caves::Boulders, "boulders", "fields of boulders"),
    (Caves::Cells, "cells", "round chambers"),
];
const FLORA: Options<Flora> = &[
    (Flora::Flame, "flame", "flames"),
    (Flora::Pine, "pine", "pines"),
    (Flora::Tree, "tree", "leafy trees"),
    (Flora::Cactus, "cactus", "cacti"),
    (Flora::Shard, "shard", "shards"),
    (Flora::Coral, "coral", "coral"),
    (Flora::Mushroom, "mushroom", "mushrooms"),
];
const TEXTURES: Options<Texture> = &[
    (Texture::Cracked, "cracked", "cracked rock"),
    (Texture::Faceted, "faceted", "faceted rock"),
    (Texture::Strata, "strata", "layered rock"),
    (Texture::Mossy, "mossy", "mossy rock"),
    (Texture::Pebbled, "pebbled", "pebbled rock"),
];
const VEINS: Options<Veins> = &[
    (Veins::Threads, "threads", "ore in threads"),
    (Veins::Nuggets, "nuggets", "ore in nuggets"),
    (Veins::Seams, "seams", "ore in seams"),
    (Veins::Pockets, "pockets", "ore in pockets"),
];

/// The order is that of [`values`]. Flora seldom mutates, since it does most to tell one theme from another.
///
/// The shape, colour and openness are prominent. The other genes are details.
pub(super) static SCALES: LazyLock<Vec<Scale<'static>>> = LazyLock::new(|| {
    let choice = |name, options: usize, mutation, is_prominent| Scale {
        name,
        least: 0,
        most: options as i32 - 1,
        variation: Variation::Choice { mutation },
        is_prominent,
    };
    let number = |name, least, most, reach| {
        let is_prominent = name == "openness";
        Scale { name, least, most, variation: Variation::Number { reach }, is_prominent }
    };
    let mut scales = vec![
        choice("caves", CAVES.len(), 100, true),
        choice("flora", FLORA.len(), 20, false),
        choice("texture", TEXTURES.len(), 45, false),
        choice("veins", VEINS.len(), 60, false),
        choice("colour", colour_names().count(), 40, true),
        number("shade", DARKEST_FLOOR, 255, 50),
    ];
    for gene in &GENES {
        scales.push(number(gene.name, (*gene.range.start()).into(), (*gene.range.end()).into(), gene.reach.into()));
    }
    scales
});

/// What the values of each of [`SCALES`] are called.
pub(super) fn names() -> impl Iterator<Item = Names> {
    fn choice<T>(options: Options<T>) -> Names {
        Names::Choice(options.iter().map(|&(_, key, phrase)| (key, phrase.to_owned())).collect())
    }
    let colours = Names::Choice(colour_names().map(|name| (name, format!("{name} ground"))).collect());
    let numbers = [["dark ground", "pale ground"]].into_iter().chain(GENES.iter().map(|gene| gene.words));
    let choices = [choice(CAVES), choice(FLORA), choice(TEXTURES), choice(VEINS), colours];
    choices.into_iter().chain(numbers.map(|words| Names::Number(words.map(str::to_owned))))
}

pub(super) fn values(style: &Style) -> Vec<i32> {
    fn index<T: PartialEq>(options: Options<T>, value: T) -> i32 {
        options.iter().position(|option| option.0 == value).expect("every option is listed") as i32
    }
    let looks = [
        index(CAVES, style.caves),
        index(FLORA, style.flora),
        index(TEXTURES, style.texture),
        index(VEINS, style.veins),
        style.palette.floor.name_index() as i32,
        style.palette.floor.hsv().value.max(DARKEST_FLOOR),
    ];
    looks.into_iter().chain(GENES.iter().map(|gene| gene.get(*style).into())).collect()
}

/// The variant of `own` that has these [`values`].
pub(super) fn variant(own: &Style, values: &[i32], dice: &mut Dice) -> Style {
    let [caves, flora, texture, veins, colour, shade, ref numbers @ ..] = *values else { return *own };
    let mut style = Style {
        caves: CAVES[caves as usize].0,
        flora: FLORA[flora as usize].0,
        texture: TEXTURES[texture as usize].0,
        veins: VEINS[veins as usize].0,
        palette: own.palette.tinted(colour as usize, shade, dice),
        ..*own
    };
    for (gene, &value) in GENES.iter().zip(numbers) {
        *(gene.of)(&mut style) = value as u8;
    }
    style
}
