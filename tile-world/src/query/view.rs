//! Field of view, by symmetric shadowcasting.
//!
//! Each quarter of the view is swept outwards a row at a time, between two slopes. An opaque tile is a diamond that
//! touches the middles of its sides, so it narrows or splits the sweep at exact fractions.

use crate::{Position, Rect};

/// The tiles that can be seen from one tile.
///
/// A clear tile is seen if its centre is, so sight between two clear tiles is always mutual. An opaque tile is seen if
/// any of it is, so the walls of a room have no gaps.
///
/// ```
/// use tile_world::Position;
/// use tile_world::query::FieldOfView;
///
/// let pillar = Position::new(2, 0);
/// let view = FieldOfView::new(Position::ORIGIN, 6, |at| at == pillar);
/// assert!(view.contains(pillar) && view.contains(Position::new(4, 3)));
/// assert!(!view.contains(Position::new(4, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "StoredField"))]
pub struct FieldOfView {
    centre: Position,
    radius: i32,
    /// The square around the centre, row by row.
    seen: Vec<bool>,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "FieldOfView")]
struct StoredField {
    centre: Position,
    radius: i32,
    seen: Vec<bool>,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredField> for FieldOfView {
    type Error = &'static str;

    fn try_from(StoredField { centre, radius, seen }: StoredField) -> Result<Self, Self::Error> {
        match u8::try_from(radius) {
            Ok(small) if seen.len() == (2 * usize::from(small) + 1).pow(2) => Ok(Self { centre, radius, seen }),
            _ => Err("a field of view does not fit its radius"),
        }
    }
}

/// Columns across for rows out, as a fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// The part of one row that light may reach.
#[derive(Clone, Copy)]
struct Beam {
    row: i32,
    from: Slope,
    to: Slope,
}

impl FieldOfView {
    /// What is seen from `centre`, in a disc that reaches `radius` tiles along each axis.
    pub fn new(centre: Position, radius: u8, mut is_opaque: impl FnMut(Position) -> bool) -> Self {
        let mut view = Self { centre, radius: radius.into(), seen: vec![false; (2 * usize::from(radius) + 1).pow(2)] };
        view.reveal(0, 0);
        let mut beams = Vec::new();
        for outwards in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            beams.push(Beam { row: 1, from: Slope(-1, 1), to: Slope(1, 1) });
            while let Some(beam) = beams.pop() {
                if beam.row <= view.radius {
                    view.sweep(beam, outwards, &mut beams, &mut is_opaque);
                }
            }
        }
        view
    }

    /// Lights one row of a beam, and adds the beams that pass between its opaque tiles.
    fn sweep(
        &mut self,
        Beam { row, mut from, to }: Beam,
        (out_x, out_y): (i32, i32),
        beams: &mut Vec<Beam>,
        is_opaque: &mut impl FnMut(Position) -> bool,
    ) {
        // r(r + 1) is about (r + ½)², which gives a rounder rim than r².
        let rim = (self.radius * (self.radius + 1) - row * row).isqrt();
        let first = (2 * row * from.0 + from.1).div_euclid(2 * from.1).max(-rim);
        let last = (-(to.1 - 2 * row * to.0).div_euclid(2 * to.1)).min(rim);
        let mut was_opaque = None;
        for column in first..=last {
            let (dx, dy) = (row * out_x - column * out_y, row * out_y + column * out_x);
            let at = self.centre.offset(dx.into(), dy.into());
            let blocks = at.map_or(true, &mut *is_opaque);
            let is_centre_lit = column * from.1 >= row * from.0 && column * to.1 <= row * to.0;
            if at.is_ok() && (blocks || is_centre_lit) {
                self.reveal(dx, dy);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_opaque.replace(blocks), blocks) {
                (Some(true), false) => from = edge,
                (Some(false), true) => beams.push(Beam { row: row + 1, from, to: edge }),
                _ => {}
            }
        }
        if was_opaque == Some(false) {
            beams.push(Beam { row: row + 1, from, to });
        }
    }

    #[inline]
    fn index(&self, dx: i32, dy: i32) -> usize {
        ((dy + self.radius) * (2 * self.radius + 1) + dx + self.radius) as usize
    }

    #[inline]
    fn reveal(&mut self, dx: i32, dy: i32) {
        let index = self.index(dx, dy);
        self.seen[index] = true;
    }

    /// A square that holds all that is seen.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, self.radius as u64)
    }

    /// Whether a tile is seen.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.bounds().contains(at)
            && self.seen[self.index((at.x - self.centre.x) as i32, (at.y - self.centre.y) as i32)]
    }

    /// The tiles that are seen, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let rows = self.seen.chunks_exact(2 * self.radius as usize + 1).zip(-i64::from(self.radius)..);
        rows.flat_map(move |(row, dy)| {
            row.iter()
                .zip(-i64::from(self.radius)..)
                .filter(|&(&is_seen, _)| is_seen)
                .map(move |(_, dx)| self.centre + (dx, dy))
        })
    }
}
