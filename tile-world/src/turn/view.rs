//! The shapes of what a player sees.

use serde::{Deserialize, Serialize};

use crate::query::FieldOfView;
use crate::{Direction, Position, Rect};

/// The longest side of a rectangle around a view, its margin and its player. No two regions in it have the same tag.
pub const MAX_VIEW_SIDE: u32 = 255;

/// The widest disc that has a table of its rim.
const TABLED_RADIUS: usize = 15;

/// How far a disc's row reaches to either side, by its distance from the middle row.
const fn half_width(radius: usize, row: usize) -> usize {
    (radius * (radius + 1) - row * row).isqrt()
}

/// For each radius and row, its [`half_width`].
const HALF_WIDTHS: [[u8; TABLED_RADIUS + 1]; TABLED_RADIUS + 1] = {
    let mut table = [[0; TABLED_RADIUS + 1]; TABLED_RADIUS + 1];
    let mut radius = 0;
    while radius <= TABLED_RADIUS {
        let mut row = 0;
        while row <= radius {
            table[radius][row] = half_width(radius, row) as u8;
            row += 1;
        }
        radius += 1;
    }
    table
};

/// The tiles that a player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// Those within this radius of the player, rock included.
    Disc(u8),
    /// A rectangle, such as the screen.
    Area(Rect),
    /// Those in line of sight. It is worked out before the turn, so give the turn a margin that decides the tiles ahead.
    Field(FieldOfView),
}

/// A view, and where its player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Outlook {
    pub position: Position,
    pub view: View,
}

impl Outlook {
    #[inline]
    pub fn bounds(&self) -> Rect {
        match &self.view {
            View::Disc(radius) => Rect::around(self.position, (*radius).into()),
            View::Area(area) => *area,
            View::Field(field) => field.bounds(),
        }
    }

    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        match &self.view {
            View::Disc(radius) => {
                let radius = u64::from(*radius);
                let dx = at.x.abs_diff(self.position.x);
                let dy = at.y.abs_diff(self.position.y);
                // r(r + 1) is about (r + ½)², which gives a rounder rim than r².
                dx <= radius && dy <= radius && dx * dx + dy * dy <= radius * (radius + 1)
            }
            View::Area(area) => area.contains(at),
            View::Field(field) => field.contains(at),
        }
    }

    /// Visits the tiles that are in this view and not in `other`.
    #[inline]
    pub fn without(&self, other: Option<&Self>, mut visit: impl FnMut(Position)) {
        if let Some((radius, way)) = other.and_then(|other| self.step_from(other)) {
            // After one step, they are one side of the rim.
            let (dx, dy) = way.delta();
            let half_widths = &HALF_WIDTHS[usize::from(radius)];
            for across in -i64::from(radius)..i64::from(radius) + 1 {
                let ahead = i64::from(half_widths[across.unsigned_abs() as usize]);
                if let Ok(at) = self.position.offset(ahead * dx + across * dy, ahead * dy + across * dx) {
                    visit(at);
                }
            }
            return;
        }
        let bounds = self.bounds();
        for y in bounds.min().y..=bounds.max().y {
            let Some((first, last)) = self.span(y) else { continue };
            let mut visit_span = |from: i64, to: i64| (from..=to).for_each(|x| visit(Position::new(x, y)));
            if self.has_gaps() || other.is_some_and(Self::has_gaps) {
                for x in first..=last {
                    let at = Position::new(x, y);
                    if self.contains(at) && !other.is_some_and(|other| other.contains(at)) {
                        visit_span(x, x);
                    }
                }
            } else if let Some((other_first, other_last)) = other.and_then(|other| other.span(y)) {
                if first < other_first {
                    visit_span(first, last.min(other_first - 1));
                }
                if last > other_last {
                    visit_span(first.max(other_last + 1), last);
                }
            } else {
                visit_span(first, last);
            }
        }
    }

    fn has_gaps(&self) -> bool {
        matches!(self.view, View::Field(_))
    }

    /// The first and last columns between which it lies in a row.
    fn span(&self, y: i64) -> Option<(i64, i64)> {
        let bounds = self.bounds();
        if !(bounds.min().y..=bounds.max().y).contains(&y) {
            return None;
        }
        let View::Disc(radius) = self.view else { return Some((bounds.min().x, bounds.max().x)) };
        let half_width = half_width(radius.into(), y.abs_diff(self.position.y) as usize) as i64;
        Some((self.position.x.saturating_sub(half_width), self.position.x.saturating_add(half_width)))
    }

    /// The radius and the direction, if this is the same tabled disc as `other`, one step on.
    #[inline]
    fn step_from(&self, other: &Self) -> Option<(u8, Direction)> {
        let (&View::Disc(radius), &View::Disc(other_radius)) = (&self.view, &other.view) else { return None };
        if radius != other_radius || usize::from(radius) > TABLED_RADIUS {
            return None;
        }
        let step = (self.position.x.checked_sub(other.position.x)?, self.position.y.checked_sub(other.position.y)?);
        let way = Direction::ALL.into_iter().find(|way| way.delta() == step)?;
        Some((radius, way))
    }
}
