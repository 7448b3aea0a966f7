//! Changes of colour, in integer hue, saturation and value.

use crate::dice::Dice;
use crate::theme::Colour;

/// The hues in a sixth of the circle, which is 60°.
const SIXTH: i32 = 255;

/// A turn of the hue, and changes of saturation and value, in 255ths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tint {
    turn: i32,
    saturation: i32,
    value: i32,
    /// A further turn for rock, so that it need not stay a darker shade of the floor.
    rock_turn: i32,
}

impl Tint {
    /// To the far side of the circle.
    pub const OPPOSITE: Self = Self { turn: 3 * SIXTH, saturation: 60, value: 0, rock_turn: 0 };

    /// A tame tint keeps within 60° of the theme's hue, so that fire stays warm and ice cold.
    pub fn draw(is_wild: bool, dice: &mut Dice) -> Self {
        let turn = dice.spread(u8::MAX) * if is_wild { 3 } else { 1 };
        Self { turn, saturation: dice.spread(70), value: dice.spread(55), rock_turn: dice.spread(130) }
    }

    pub fn of(self, colour: Colour) -> Colour {
        let (hue, saturation, value) = to_hsv(colour);
        // A strong colour over a whole floor is hard on the eye, so the further from the maker's hue, the softer.
        let strongest = saturation.max(150) - self.turn.abs().min(SIXTH) / 5;
        let saturation = (saturation + self.saturation).clamp(saturation.min(30), strongest);
        from_hsv(hue + self.turn, saturation, (value + self.value).clamp(value.min(110), 255))
    }

    /// Rock is darkened as far as it takes for walls to be plain to see beside `floor`.
    pub fn of_rock(self, colour: Colour, floor: Colour) -> Colour {
        let (hue, saturation, value) = to_hsv(colour);
        let saturation = (saturation + self.saturation / 2).clamp(0, saturation.max(180));
        let rock = from_hsv(hue + self.turn + self.rock_turn, saturation.min(170), value * (255 + self.value) / 255);
        rock.lit((55 * brightness(floor) / brightness(rock).max(1)).min(100) as u16)
    }

    /// Pools and flora keep their brightness.
    pub fn of_accent(self, colour: Colour) -> Colour {
        Self { turn: self.turn * 2 / 3, saturation: 0, value: 0, ..self }.of(colour)
    }
}

/// As the eye has it, to which green is brightest.
fn brightness(Colour([r, g, b]): Colour) -> u32 {
    3 * u32::from(r) + 6 * u32::from(g) + u32::from(b)
}

fn to_hsv(Colour(channels): Colour) -> (i32, i32, i32) {
    let [r, g, b] = channels.map(i32::from);
    let value = r.max(g).max(b);
    let chroma = value - r.min(g).min(b);
    let (sixths, rise) = if value == r {
        (0, g - b)
    } else if value == g {
        (2, b - r)
    } else {
        (4, r - g)
    };
    (sixths * SIXTH + rise * SIXTH / chroma.max(1), chroma * 255 / value.max(1), value)
}

fn from_hsv(hue: i32, saturation: i32, value: i32) -> Colour {
    Colour([5, 3, 1].map(|sixths| {
        let place = (sixths * SIXTH + hue).rem_euclid(6 * SIXTH);
        let fall = place.min(4 * SIXTH - place).clamp(0, SIXTH);
        (value - value * saturation * fall / (255 * SIXTH)).clamp(0, 255) as u8
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_colour_comes_back_from_hsv(channels: [u8; 3]) {
            let (hue, saturation, value) = to_hsv(Colour(channels));
            prop_assert!(from_hsv(hue, saturation, value).0.into_iter().zip(channels).all(|(a, b)| a.abs_diff(b) <= 2));
        }
    }
}
