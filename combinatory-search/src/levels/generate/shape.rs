//! Outlines of boards that look designed.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::dice::Dice;
use crate::levels::names;

/// A family of outlines for a board. Every outline has a symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A full rectangle.
    Block,
    /// Arms from a middle.
    Cross,
    /// Diamonds, steps and pyramids.
    Diamond,
    /// Tiles round one or more holes.
    Ring,
    /// Narrow ways, and rooms joined by them.
    Corridor,
    /// A random outline that is its own mirror image.
    Mirror,
    /// A random outline that is the same upside down.
    Pinwheel,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] =
        &[Self::Block, Self::Cross, Self::Diamond, Self::Ring, Self::Corridor, Self::Mirror, Self::Pinwheel];

    /// A random outline of this family, turned at random: by row, whether each cell has a tile.
    pub(super) fn outline(self, moves: usize, dice: &mut Dice) -> Vec<Vec<bool>> {
        let drawn =
            |drawing: &str| drawing.split(' ').map(|row| row.bytes().map(|cell| cell == b'#').collect()).collect();
        let mut side = || 2 + dice.below(moves.clamp(2, 4) as u32) as usize;
        let (rows, cols) = (side(), side().max(3));
        let outline: Vec<Vec<bool>> = match self {
            Self::Block => vec![vec![true; cols]; rows],
            Self::Cross => drawn(dice.pick(CROSSES)),
            Self::Diamond => drawn(dice.pick(DIAMONDS)),
            Self::Ring => drawn(dice.pick(RINGS)),
            Self::Corridor => drawn(dice.pick(CORRIDORS)),
            Self::Mirror => carved(rows.max(3), cols, |row| row, dice),
            Self::Pinwheel => carved(rows.max(3), cols, |row| rows.max(3) - 1 - row, dice),
        };
        turned(outline, dice.below(8))
    }
}

/// An outline after `way` quarter turns, and a flip if that is 4 or more.
fn turned(mut outline: Vec<Vec<bool>>, way: u32) -> Vec<Vec<bool>> {
    for _ in 0..way % 4 {
        outline = (0..outline[0].len()).map(|col| outline.iter().rev().map(|row| row[col]).collect()).collect();
    }
    if way >= 4 {
        outline.reverse();
    }
    outline
}

/// Whether two boards have their tiles in the same places, once one is turned or mirrored.
#[cfg(feature = "files")]
pub(crate) fn same_outline(one: &combinatory_core::Level, other: &combinatory_core::Level) -> bool {
    let [one, other] = [one, other].map(|level| {
        level.board().iter_rows().map(|row| row.iter().map(|tile| !tile.is_zero()).collect()).collect::<Vec<Vec<_>>>()
    });
    (0..8).any(|way| turned(one.clone(), way) == other)
}

/// A rectangle less a few pairs of cells. A cell's partner is across the middle column, in the row that `twin` gives.
fn carved(rows: usize, cols: usize, twin: impl Fn(usize) -> usize, dice: &mut Dice) -> Vec<Vec<bool>> {
    loop {
        let mut outline = vec![vec![true; cols]; rows];
        for _ in 0..1 + dice.below((rows * cols / 5) as u32) {
            let (row, col) = (dice.below(rows as u32) as usize, dice.below(cols as u32) as usize);
            outline[row][col] = false;
            outline[twin(row)][cols - 1 - col] = false;
        }
        if outline.iter().all(|row| row.contains(&true)) && outline.iter().any(|row| row[0]) {
            return outline;
        }
    }
}

const CROSSES: &[&str] = &[
    ".#. ### .#.",
    "### .#. .#.",
    ".#. ### ### .#.",
    "..#.. ##### ..#..",
    "..#.. ..#.. ##### ..#.. ..#..",
    ".##. #### #### .##.",
    ".##. #### #### .##. .##.",
    ".###. ##### .###.",
    "#### #### .##. .##.",
    "##### ##### ..#..",
    "..#.. ##### ##### ..#..",
    "..##.. ###### ###### ..##..",
    ".###. ##### ##### .###.",
    "#.# ### ### #.#",
];

const DIAMONDS: &[&str] = &[
    ".#. ###",
    "#.. ##. ###",
    "##. ### .##",
    "..#.. .###. #####",
    "#... ##.. ###. ####",
    "##.. ###. .### ..##",
    "###. #### #### .###",
    "##.. ###. #### ####",
    "..#.. .###. ##### .###. ..#..",
    "..#.. .###. ##### #####",
    ".##. #### ####",
    "###.. ####. .#### ..###",
    "###. #### .###",
    "..##.. .####. ######",
];

const RINGS: &[&str] = &[
    "### #.# ###",
    "#### #..# ####",
    "##### #.#.# #####",
    "##### ##.## #####",
    "### #.# ### ###",
    "### #.# ### ### ###",
    "###.. #.#.. ##### ..#.# ..###",
    "#### #.## ##.# ####",
    "#### #.## #### ####",
    "###. #.## #### .###",
    "#### #..# #### ####",
    ".###. ##.## ##### .###.",
    ".###. ##### ##.## ##### .###.",
    "##### #.#.# ##### #####",
    "##### #.#.# ##### #.#.# #####",
    ".#. ### #.# ### .#.",
];

const CORRIDORS: &[&str] = &[
    "#####",
    "#.# ###",
    "#.# ### #.#",
    "##. .#. .##",
    "#.#.# #####",
    "#### ####",
    "##### #####",
    "###### ######",
    "####### #######",
    "##.## ##### ##.##",
    "##.## ##### #####",
    "##.. ##.. #### ####",
    "##... ##... ##... ##### #####",
    "####.. ###### ..####",
    "###.. ##### ..###",
    "###.. ###.. ##### ..### ..###",
    "##.## ##.## ##### #####",
    "##..## ###### ##..##",
];

/// Writes its name in lower case.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["block", "cross", "diamond", "ring", "corridor", "mirror", "pinwheel"][*self as usize])
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        names::find("a shape", Self::ALL, text)
    }
}
