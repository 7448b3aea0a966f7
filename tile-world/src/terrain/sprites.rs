//! The little pictures that stand on tiles.
//!
//! `#` is the thing's own colour, `o` a lighter shade, `*` a glint and `x` a darker shade; `|` is wood, and `-` a shadow.

use super::art::ART_SIDE;
use crate::theme::{Effect, Flora};

pub(super) type Sprite = [&'static str; ART_SIDE];

#[rustfmt::skip]
pub(super) fn flora(flora: Flora) -> &'static Sprite {
    match flora {
        Flora::Flame => &[
            "...#....",
            "...##...",
            "..###.#.",
            ".##o###.",
            ".#o*o##.",
            ".#o**o#.",
            "..#**#..",
            "..----..",
        ],
        Flora::Pine => &[
            "...*....",
            "..*#x...",
            "..o#x...",
            ".*o##x..",
            ".o###x..",
            "*o###xx.",
            "...|----",
            "...|--..",
        ],
        Flora::Tree => &[
            "..oo##..",
            ".ooo###.",
            "#oo####x",
            "######xx",
            ".x##xxx.",
            "..xxxx..",
            "..-||--.",
            "...||-..",
        ],
        Flora::Cactus => &[
            "...o#...",
            "...o#.o.",
            ".o.o#.#.",
            ".#.o###.",
            ".##o#...",
            "...ox...",
            "...ox--.",
            "..----..",
        ],
        Flora::Shard => &[
            "....*...",
            "...*#...",
            "...o#x..",
            "*..o#x.*",
            "o#.o#xox",
            ".#xo#x#x",
            ".xxx#xx.",
            "..-----.",
        ],
        Flora::Coral => &[
            "...o..o.",
            "o..#..#.",
            "#.o#.##.",
            "##.###.o",
            ".####.##",
            "...####.",
            "...xx-..",
            "..----..",
        ],
        Flora::Mushroom => &[
            "........",
            "..o###..",
            ".o*##*#.",
            "o###*###",
            ".xxxxxx.",
            "...**...",
            "...**--.",
            "..----..",
        ],
    }
}

#[rustfmt::skip]
pub(super) fn ore(grain: u8) -> &'static Sprite {
    const NUGGETS: [Sprite; 2] = [
        [
            "........",
            ".*#.....",
            ".#x-.*#.",
            ".--..#x.",
            "...*#--.",
            "...#x-..",
            "...--...",
            "........",
        ],
        [
            "........",
            "...*#...",
            "..*o##..",
            "..o##x-.",
            "...xx-..",
            ".o..-.#.",
            ".-....-.",
            "........",
        ],
    ];
    &NUGGETS[usize::from(grain) % NUGGETS.len()]
}

#[rustfmt::skip]
pub(super) fn item(effect: Option<Effect>) -> &'static Sprite {
    match effect {
        Some(Effect::Light) => &[
            "...||...",
            "..|..|..",
            "..||||..",
            ".|#**#|.",
            ".|#**#|.",
            ".|####|.",
            "..||||-.",
            "...----.",
        ],
        Some(Effect::Strength) => &[
            "..**##..",
            ".*xx|#x.",
            "....||#x",
            "...||-#x",
            "..||-..x",
            ".||-....",
            "||-.....",
            ".-......",
        ],
        Some(Effect::Grip) => &[
            "..****..",
            "..o##|..",
            "..o##|..",
            "..o##|..",
            ".oo##|..",
            "o####|-.",
            "||||||-.",
            ".------.",
        ],
        None => &[
            "........",
            ".||||||.",
            "|o*oo##|",
            "|######|",
            "|||**|||",
            "|##xx##|",
            "||||||||",
            ".-------",
        ],
    }
}

/// Two courses of dressed stone, which join up with those of the next tile.
#[rustfmt::skip]
pub(super) const MASONRY: Sprite = [
    "ooooooox",
    "o######x",
    "o######x",
    "xxxxxxxx",
    "oooxoooo",
    "###xo###",
    "###xo###",
    "xxxxxxxx",
];
