//! Names for variants. A name follows from the variant, so it needs no storing and is the same wherever it is met.

use super::{Caves, Colour, GENES, Style, Theme};
use crate::dice::mix;

const OPENINGS: [&str; 24] = [
    "Ar", "Bel", "Cor", "Dun", "El", "Fen", "Gal", "Hal", "Is", "Jor", "Kel", "Lun", "Mor", "Nar", "Or", "Pel", "Quen",
    "Ros", "Sel", "Tor", "Ul", "Var", "Wyn", "Zan",
];
const MIDDLES: [&str; 8] = ["", "a", "e", "i", "o", "ara", "eli", "u"];
const ENDINGS: [&str; 16] = [
    "dor", "eth", "gard", "holt", "lis", "mar", "mere", "nor", "rath", "ren", "sk", "thas", "vale", "vik", "wen", "zar",
];

/// One of about three thousand made-up words, such as `Oravale`, that stands for a kind and its genes.
pub(crate) fn proper_name(kind: &str, genes: impl IntoIterator<Item = u64>) -> String {
    let hash = kind.bytes().map(u64::from).chain(genes).fold(0, |hash: u64, value| mix(hash.wrapping_add(value) ^ 1));
    let part = |parts: &[&'static str], shift: u32| parts[usize::from((hash >> shift) as u16) % parts.len()];
    [part(&OPENINGS, 0), part(&MIDDLES, 16), part(&ENDINGS, 32)].concat()
}

/// Such as `Drowned Maze of Oravale`: what most sets it apart from its theme, the shape of its caves, and its own word.
pub(crate) fn variant_name(theme: &Theme, style: Style) -> String {
    let departures = GENES.iter().map(|gene| {
        let (own, usual) = (gene.get(style), gene.get(*theme.style()));
        (u32::from(own.abs_diff(usual)) * gene.notice, gene.epithets[usize::from(own > usual)])
    });
    let epithet = departures.filter(|&(size, _)| size > 0).max().map_or("Painted", |(_, epithet)| epithet);
    let place = match style.caves {
        Caves::Caverns => "Caverns",
        Caves::Halls => "Halls",
        Caves::Rooms => "Ruins",
        Caves::Maze => "Maze",
        Caves::Terraces => "Terraces",
        Caves::Galleries => "Galleries",
        Caves::Boulders => "Barrens",
        Caves::Cells => "Hive",
    };
    let colours = [style.palette.floor, style.palette.rock].into_iter().flat_map(|Colour(channels)| channels);
    let genes = GENES.iter().map(|gene| gene.get(style)).chain(colours).map(u64::from);
    format!("{epithet} {place} of {}", proper_name(theme.name(), genes))
}
