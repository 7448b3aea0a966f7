//! Where a player was going anyway, and whether they kept to it.

use serde::{Deserialize, Serialize};

/// An offset in cells, small enough that no product of two overflows.
pub(super) type Offset = (i16, i16);

/// A position, in cells.
pub(super) type Cell = (i64, i64);

pub(super) fn offset(from: Cell, to: Cell) -> Offset {
    let along = |from: i64, to: i64| to.saturating_sub(from).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    (along(from.0, to.0), along(from.1, to.1))
}

/// The length of the heading of a player who has long gone one way.
const STEADY: i64 = 1024;

/// The way that the player has lately been going: a running mean of their moves, which is short if those cancel out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Heading(Offset);

impl Heading {
    /// That of a player who has long gone this way.
    pub fn towards((dx, dy): (i64, i64)) -> Self {
        let length = (i128::from(dx).abs() + i128::from(dy).abs()).max(1);
        let part = |distance: i64| (i128::from(distance) * i128::from(STEADY) / length) as i16;
        Self((part(dx), part(dy)))
    }

    /// How far a move goes along the heading, or nothing if it goes back. The progress of any path is a straight line.
    pub fn progress(self, from: Cell, to: Cell) -> Offset {
        let (hx, hy) = (i128::from(self.0.0), i128::from(self.0.1));
        let along = |(x, y): Cell| i128::from(x) * hx + i128::from(y) * hy;
        if along(to) <= along(from) {
            return (0, 0);
        }
        // Both ends are projected and rounded, so that the rounding of many moves does not add up.
        let project = |cell: Cell, part: i128| (along(cell) * part).div_euclid(hx * hx + hy * hy);
        let gain = |part| (project(to, part) - project(from, part)).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        (gain(hx), gain(hy))
    }

    /// Takes in a move. Moves more than about `memory` cells back count for little.
    pub fn follow(&mut self, (dx, dy): Offset, memory: i64) {
        let length = i64::from(dx).abs() + i64::from(dy).abs();
        let blend = |old: i16, step: i16| {
            let old = i64::from(old);
            let new = i64::from(step) * STEADY / length.max(1);
            (old + (new - old) * length.min(memory) / memory) as i16
        };
        self.0 = (blend(self.0.0, dx), blend(self.0.1, dy));
    }

    fn is_steady(self) -> bool {
        length(self.0) >= STEADY * 2 / 5
    }

    /// How far an offset goes along the heading, and how far to one side of it.
    fn resolve(self, (x, y): Offset) -> (i64, i64) {
        let [x, y, hx, hy] = [x, y, self.0.0, self.0.1].map(i64::from);
        let length = length(self.0).max(1);
        ((x * hx + y * hy) / length, (x * hy - y * hx).abs() / length)
    }
}

fn length((x, y): Offset) -> i64 {
    (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt()
}

/// The course that a player was on when a region came into sight, and what has become of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Course {
    heading: Heading,
    /// From the player to the first of the region that they saw.
    door: Offset,
    /// The furthest that they have gone along it.
    furthest: i16,
    outcome: Option<CourseEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum CourseEnd {
    Held,
    Veered,
    Reversed,
    /// They made for the region rather than for where they had been going.
    Steered,
    /// They came in over a border that could not be seen.
    Unaware,
}

impl Course {
    pub fn new(heading: Heading, door: Offset) -> Self {
        // One who is going nowhere in particular has nothing ahead, and no course to hold.
        Self { heading, door, furthest: 0, outcome: (!heading.is_steady()).then_some(CourseEnd::Veered) }
    }

    /// That of a player who has come in from a region that looks the same.
    pub fn unaware() -> Self {
        Self { outcome: Some(CourseEnd::Unaware), ..Self::new(Heading::default(), (0, 0)) }
    }

    pub fn is_unaware(&self) -> bool {
        self.outcome == Some(CourseEnd::Unaware)
    }

    /// Whether holding it would have led in. A border is about square to the line to its nearest point, so a course
    /// within 60° of that line meets it within twice the distance.
    fn leads_in(&self) -> bool {
        let (along, aside) = self.heading.resolve(self.door);
        self.heading.is_steady() && 7 * along >= 4 * aside
    }

    /// Takes in how far the player has come since.
    pub fn follow(&mut self, moved: Offset) {
        if self.outcome.is_some() {
            return;
        }
        let (along, aside) = self.heading.resolve(moved);
        let distance = length(self.door).max(2);
        self.furthest = self.furthest.max(along.clamp(0, i16::MAX.into()) as i16);
        if along < i64::from(self.furthest) - distance / 2 {
            self.outcome = Some(CourseEnd::Reversed);
        } else if aside > distance / 2 + along.max(0) / 4 {
            self.outcome = Some(CourseEnd::Veered);
        } else if along >= 2 * distance {
            self.outcome = Some(CourseEnd::Held);
        }
    }

    /// Takes in where the player first set foot in the region.
    pub fn arrive(&mut self, moved: Offset) {
        let (along, aside) = self.heading.resolve(self.door);
        let by_door = Heading(self.door).resolve(moved).1;
        // Within 30° of the course, making for the region and holding on are too alike to tell.
        if 7 * aside > 4 * along && by_door < self.heading.resolve(moved).1 {
            self.outcome = Some(CourseEnd::Steered);
        }
    }

    /// Whether they went out of their way to get in.
    pub fn is_detour(&self) -> bool {
        self.outcome == Some(CourseEnd::Steered) || self.is_changed() && !self.leads_in()
    }

    /// Whether they left it before they were past the region's edge.
    fn is_changed(&self) -> bool {
        matches!(self.outcome, Some(CourseEnd::Veered | CourseEnd::Reversed))
    }

    /// Whether they turned aside from it where it lay ahead, or went back the way that they came.
    pub fn is_refusal(&self) -> bool {
        self.outcome == Some(CourseEnd::Reversed) || self.is_changed() && self.leads_in()
    }
}
