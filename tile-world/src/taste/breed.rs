//! Crossover and mutation of styles, and the measure of how different two look.

use super::brood::{APART, Stock};
use super::tint::Tint;
use crate::dice::Dice;
use crate::theme::{Caves, Colour, Flora, GENES, Palette, SEEN_GENES, Style, StyleGene, Texture, Theme, Veins};

/// The chance in percent that a gene comes from the mate: a minority, so that the child is still its parent's theme.
const CROSSOVER: u64 = 25;
/// The chance in percent that a gene mutates.
const MUTATION: u64 = 45;
/// How far, in mutations, a gene may stray from the theme's own. A wild variant may stray twice as far.
const LEASH: u8 = 2;
/// The most that shape alone, or colour alone, adds to a distance. So a variant has to differ in both.
const MOST_OF_ONE: u32 = APART * 6 / 10;

const CAVES: [Caves; 8] = [
    Caves::Caverns,
    Caves::Halls,
    Caves::Rooms,
    Caves::Maze,
    Caves::Terraces,
    Caves::Galleries,
    Caves::Boulders,
    Caves::Cells,
];
const VEINS: [Veins; 4] = [Veins::Threads, Veins::Nuggets, Veins::Seams, Veins::Pockets];
const TEXTURES: [Texture; 5] = [Texture::Cracked, Texture::Faceted, Texture::Strata, Texture::Mossy, Texture::Pebbled];
const FLORA: [Flora; 7] =
    [Flora::Flame, Flora::Pine, Flora::Tree, Flora::Cactus, Flora::Shard, Flora::Coral, Flora::Mushroom];

/// The styles of one theme.
pub(super) struct Styles<'a> {
    pub theme: &'a Theme,
    /// The least richness that will do, for a player who goes after ore.
    pub least_richness: u8,
}

impl Stock<Style> for Styles<'_> {
    fn name(&self) -> &str {
        self.theme.name()
    }

    fn original(&self) -> &Style {
        self.theme.style()
    }

    fn breed(&self, parent: &Style, mate: &Style, is_wild: bool, dice: &mut Dice) -> Style {
        let (mut child, boldness) = (*parent, if is_wild { 2 } else { 1 });
        for gene in &GENES {
            let inherited = gene.get(if dice.chance(CROSSOVER) { *mate } else { *parent });
            let mutation = if is_wild || dice.chance(MUTATION) { dice.spread(boldness * gene.step) } else { 0 };
            let (home, leash) = (i32::from(gene.get(*self.original())), i32::from(boldness * LEASH * gene.step));
            let value = (i32::from(inherited) + mutation).clamp(home - leash, home + leash);
            *(gene.of)(&mut child) = value.clamp((*gene.range.start()).into(), (*gene.range.end()).into()) as u8;
        }
        child.richness = child.richness.max(self.least_richness);
        child.caves = inherit([parent.caves, mate.caves], &CAVES, if is_wild { 100 } else { 80 }, dice);
        child.veins = inherit([parent.veins, mate.veins], &VEINS, MUTATION, dice);
        child.texture = inherit([parent.texture, mate.texture], &TEXTURES, MUTATION, dice);
        child.flora = inherit([parent.flora, mate.flora], &FLORA, if is_wild { 100 } else { 15 }, dice);
        child.palette = recolour(self.original().palette, [parent.palette, mate.palette], is_wild, dice);
        child
    }

    fn distance(&self, a: &Style, b: &Style) -> u32 {
        let unlike = |is_unlike: bool, notice: u32| u32::from(is_unlike) * notice;
        let change = |gene: &StyleGene| u32::from(gene.get(*a).abs_diff(gene.get(*b))) * gene.notice;
        // How the ground plays adds to a difference, but cannot be all of it: a place is first judged by eye.
        let (seen, felt) = GENES.split_at(SEEN_GENES);
        let numbers = seen.iter().map(change).sum::<u32>() / 2 + felt.iter().map(change).sum::<u32>().min(400) / 4;
        let shape = unlike(a.caves != b.caves, 450) + unlike(a.veins != b.veins, 40) + numbers;
        let (p, q) = (a.palette, b.palette);
        let colours = 2 * contrast(p.floor, q.floor) + 2 * contrast(p.rock, q.rock) + contrast(p.pool, q.pool) / 2;
        let looks = colours + unlike(a.flora != b.flora, 60) + unlike(a.texture != b.texture, 30);
        // The remainder ranks variants that are all far enough apart.
        shape.min(MOST_OF_ONE) + looks.min(MOST_OF_ONE) + (shape + looks) / 64
    }

    fn is_welcome(&self, style: &Style) -> bool {
        style.richness >= self.least_richness
    }
}

/// The parent's or the mate's, or with the chance `mutation`, any at all.
fn inherit<T: Copy>([parent, mate]: [T; 2], all: &[T], mutation: u64, dice: &mut Dice) -> T {
    if dice.chance(mutation) {
        dice.one_of(all)
    } else if dice.chance(CROSSOVER) {
        mate
    } else {
        parent
    }
}

/// The ground is tinted from the theme's own and never blended, since blends of blends all come out grey. Pools and
/// flora are handed down, or tinted anew.
fn recolour(own: Palette, parents: [Palette; 2], is_wild: bool, dice: &mut Dice) -> Palette {
    let ground = Tint::draw(is_wild, dice);
    let mut accent = |of: fn(&Palette) -> Colour| {
        let fresh = Tint::draw(is_wild, dice).of_accent(of(&own));
        // The mate's would clash as often as not, so only a long shot risks it.
        inherit([of(&parents[0]), of(&parents[usize::from(is_wild)])], &[fresh], MUTATION, dice)
    };
    let (pool, flora) = (accent(|palette| palette.pool), accent(|palette| palette.flora));
    let floor = ground.of(own.floor);
    // What lies on the floor must stand out from it.
    let clear = |colour: Colour| if contrast(colour, floor) < 80 { Tint::OPPOSITE.of(colour) } else { colour };
    Palette { floor, rock: ground.of_rock(own.rock, floor), pool: clear(pool), flora: clear(flora) }
}

fn contrast(Colour(a): Colour, Colour(b): Colour) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// How a style differs from its theme's own, in words: the few things that a player would notice first.
pub(super) fn differences(style: Style, own: Style) -> String {
    let caves = match style.caves {
        Caves::Caverns => "rounded caverns",
        Caves::Halls => "pillared halls",
        Caves::Rooms => "square rooms",
        Caves::Maze => "a maze",
        Caves::Terraces => "ringed terraces",
        Caves::Galleries => "long galleries",
        Caves::Boulders => "fields of boulders",
        Caves::Cells => "round chambers",
    };
    let lower = |text: String| text.to_lowercase();
    let mut changes = vec![
        (u32::from(style.caves != own.caves) * APART, caves.to_owned()),
        (u32::from(style.flora != own.flora) * 90, lower(format!("{:?} flora", style.flora))),
        (u32::from(style.veins != own.veins) * 60, lower(format!("ore in {:?}", style.veins))),
        (u32::from(style.texture != own.texture) * 50, lower(format!("{:?} rock", style.texture))),
    ];
    changes.extend(GENES.iter().map(|gene| {
        let (value, usual) = (gene.get(style), gene.get(own));
        (u32::from(value.abs_diff(usual)) * gene.notice, gene.words[usize::from(value > usual)].to_owned())
    }));
    changes.sort_by_key(|&(notice, _)| std::cmp::Reverse(notice));
    let words: Vec<_> =
        changes.into_iter().filter(|&(notice, _)| notice >= 50).take(4).map(|(_, words)| words).collect();
    if words.is_empty() { "another tint".to_owned() } else { words.join(", ") }
}
