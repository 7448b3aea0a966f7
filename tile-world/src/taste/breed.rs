//! Crossover and mutation of styles.

use crate::dice::Dice;
use crate::theme::{Colour, GENES, Style};

/// The chance in percent that a gene comes from the mate: a minority, so that the child is still its parent's theme.
const CROSSOVER: u64 = 25;
/// The chance in percent that a gene mutates.
const MUTATION: u64 = 40;
/// How far, in mutations, a gene may stray from the theme's own. Without a leash, a liked desert could end up a lake.
const LEASH: u8 = 2;
/// The most that one mutation moves a channel of a colour.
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
    // One tint for all the ground keeps its colours in harmony.
    let tint = [(); 3].map(|()| dice.spread(TINT));
    let blend = |own: Colour, mate: Colour, base: Colour| {
        let Colour(mixed) = own.towards(mate, CROSSOVER as u8 / 2);
        Colour([0, 1, 2].map(|i| leashed(i32::from(mixed[i]) + tint[i], base.0[i], TINT)))
    };
    child.palette.floor = blend(child.palette.floor, mate.palette.floor, base.palette.floor);
    child.palette.rock = blend(child.palette.rock, mate.palette.rock, base.palette.rock);
    child.palette.pool = blend(child.palette.pool, mate.palette.pool, base.palette.pool);
    child
}

fn leashed(value: i32, home: u8, step: u8) -> u8 {
    value.clamp(home.saturating_sub(LEASH * step).into(), home.saturating_add(LEASH * step).into()) as u8
}
