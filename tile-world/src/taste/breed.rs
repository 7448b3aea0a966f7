//! Crossover and mutation of styles.

use crate::dice::Dice;
use crate::theme::{Colour, GENES, Style};

/// The chance in percent that a gene comes from the mate: a minority, so that the child is still its parent's theme.
const CROSSOVER: u64 = 25;
/// The chance in percent that a gene mutates.
const MUTATION: u64 = 40;
/// How far, in mutations, a gene may stray from the theme's own. Without a leash, a liked desert could end up a lake.
const LEASH: u8 = 2;
/// The most that one mutation turns a colour about the grey axis, in percent: about 13° of hue.
const HUE_TURN: u8 = 13;
/// The most that one mutation brightens or darkens a colour, in percent.
const BRIGHTENING: u8 = 7;
/// What counts as one mutation of a colour's channel, for the leash.
const TINT: u8 = 12;

/// A child of `parent` and `mate` that is still recognisably of the theme whose own style is `base`.
pub(super) fn breed(mut base: Style, parent: Style, mut mate: Style, dice: &mut Dice) -> Style {
    let mut child = parent;
    for gene in &GENES {
        let inherited = if dice.chance(CROSSOVER) { *(gene.of)(&mut mate) } else { *(gene.of)(&mut child) };
        let mutation = if dice.chance(MUTATION) { dice.spread(gene.step) } else { 0 };
        let value = leashed(i32::from(inherited) + mutation, *(gene.of)(&mut base), gene.step);
        *(gene.of)(&mut child) = value.clamp(*gene.range.start(), *gene.range.end());
    }
    if dice.chance(CROSSOVER) {
        child.texture = mate.texture;
    }
    if dice.chance(CROSSOVER) {
        (child.flora, child.palette.flora) = (mate.flora, mate.palette.flora);
    }
    // The ground is tinted and never blended with the mate's, since blends of blends all come out grey.
    let (turn, brightening) = (dice.spread(HUE_TURN), dice.spread(BRIGHTENING));
    let tinted = |Colour(own): Colour, Colour(base): Colour| {
        let channel = |index: usize| i32::from(own[index % 3]);
        let change = |i| (turn * (channel(i + 1) - channel(i + 2)) + brightening * channel(i)) / 100;
        Colour([0, 1, 2].map(|i| leashed(channel(i) + change(i), base[i], TINT)))
    };
    child.palette.floor = tinted(child.palette.floor, base.palette.floor);
    child.palette.rock = tinted(child.palette.rock, base.palette.rock);
    child.palette.pool = tinted(child.palette.pool, base.palette.pool);
    child
}

fn leashed(value: i32, home: u8, step: u8) -> u8 {
    value.clamp(home.saturating_sub(LEASH * step).into(), home.saturating_add(LEASH * step).into()) as u8
}
