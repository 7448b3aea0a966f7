//! The colours of variants.

use super::colour::Hsv;
use super::{Colour, Palette};
use crate::dice::Dice;

/// The names of colours, each with the hue in degrees at which it starts, and its most typical hue.
const HUES: [(&str, i32, i32); 8] = [
    ("red", -15, 4),
    ("orange", 15, 30),
    ("yellow", 45, 53),
    ("green", 70, 110),
    ("teal", 150, 165),
    ("blue", 190, 215),
    ("purple", 255, 272),
    ("pink", 295, 325),
];
/// The index of the name that comes after those of the hues.
const GREY: usize = HUES.len();
/// A colour is grey if its channels differ by less than this.
const LEAST_CHROMA: i32 = 20;
/// The darkest floor that a variant has, as its brightest channel. Rock must be darker still.
pub(crate) const DARKEST_FLOOR: i32 = 100;

/// The names that [`Colour::name_index`] chooses among.
pub(crate) fn colour_names() -> impl Iterator<Item = &'static str> {
    HUES.into_iter().map(|(name, ..)| name).chain(["grey"])
}

impl Colour {
    pub(crate) fn name_index(self) -> usize {
        let Hsv { hue, saturation, value } = self.hsv();
        if saturation * value / 255 < LEAST_CHROMA {
            return GREY;
        }
        let past_red = (hue - HUES[0].1) % 360;
        HUES.iter().rposition(|&(_, start, _)| start - HUES[0].1 <= past_red).unwrap_or(0)
    }

    /// As the eye has it, to which green is brightest.
    fn brightness(self) -> u32 {
        let [r, g, b] = self.0.map(u32::from);
        3 * r + 6 * g + b
    }

    fn contrast(self, other: Self) -> u32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    }
}

impl Palette {
    /// A variant, whose floor has the colour of this [index](Colour::name_index), and `value` as its brightest channel.
    pub(crate) fn tinted(self, colour: usize, value: i32, dice: &mut Dice) -> Self {
        let (own_floor, own_rock) = (self.floor.hsv(), self.rock.hsv());
        // A strong colour over a whole floor is hard on the eye.
        let mut floor = Hsv { saturation: (own_floor.saturation + dice.spread(50)).clamp(65, 140), value, ..own_floor };
        if colour == GREY {
            floor.saturation = 12;
        } else {
            // Near the typical hue, so that one who likes a colour likes every floor of that name.
            floor.hue = HUES[colour].2 + dice.spread(4);
        }
        let rock = Hsv {
            hue: floor.hue + dice.spread(30),
            saturation: own_rock.saturation.min(floor.saturation + 40),
            value: own_rock.value,
        };
        let (floor, rock) = (floor.colour(), rock.colour());
        // Walls must be plain to see, and so must what lies on the floor.
        let rock = rock.lit((55 * floor.brightness() / rock.brightness().max(1)).min(100) as u16);
        let mut accent = |own: Colour| {
            let near = Hsv { hue: own.hsv().hue + dice.spread(25), ..own.hsv() };
            let opposite = Hsv { hue: near.hue + 180, saturation: (near.saturation + 60).min(255), ..near };
            if near.colour().contrast(floor) < 80 { opposite.colour() } else { near.colour() }
        };
        Self { floor, rock, pool: accent(self.pool), flora: accent(self.flora) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::theme::Style;

    proptest! {
        #[test]
        fn a_colour_comes_back_from_hsv(channels: [u8; 3]) {
            prop_assert!(Colour(channels).hsv().colour().contrast(Colour(channels)) <= 8);
        }

        #[test]
        fn a_tinted_floor_is_as_asked(own: [u8; 3], colour in 0..=GREY, value in DARKEST_FLOOR..=255, seed: u64) {
            let palette = Palette { floor: Colour(own), ..Style::default().palette };
            let floor = palette.tinted(colour, value, &mut Dice::new(seed)).floor;
            prop_assert_eq!((floor.name_index(), floor.hsv().value), (colour, value));
        }
    }
}
