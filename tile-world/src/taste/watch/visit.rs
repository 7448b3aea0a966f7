//! One region, from when it comes into sight until it is left behind.

use serde::{Deserialize, Serialize};

use super::Scales;
use super::course::{Cell, Course, Offset};
use crate::taste::Reception;
use crate::taste::cue::MARKED;

/// A stay of this many crossings is as long as needs to be told, so the player is not kept waiting for its effect.
const LONG_STAY: u32 = 6;
/// With fewer ores and items in sight than this, taking a good share of them is too often an accident.
const LEAST_SEEN: u16 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Visit<R> {
    pub region: R,
    /// Offsets are measured from here: the cell where it began, moved by all that the game has moved the player since.
    pub origin: Cell,
    /// The tick at which it began.
    began: u64,
    /// `None` if the player was put there.
    course: Option<Course>,
    /// The corners of the box around the cells entered.
    bounds: Option<(Offset, Offset)>,
    /// Those cells, in a window that wraps around.
    trodden: [u32; 32],
    fresh_steps: u16,
    repeated_steps: u16,
    pub idle_ticks: u32,
    pub unseen_ticks: u32,
    pub seen: u16,
    pub taken: u16,
    /// Whether its reception has been given already, though it is still in sight.
    pub is_told: bool,
}

/// What is remembered of a region that has been left behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Past {
    pub receptions: u8,
    pub was_entered: bool,
    /// The tick at which it was left behind.
    pub left: u64,
}

impl<R> Visit<R> {
    pub fn new(region: R, origin: Cell, began: u64, course: Option<Course>) -> Self {
        Self {
            region,
            origin,
            began,
            course,
            bounds: None,
            trodden: [0; 32],
            fresh_steps: 0,
            repeated_steps: 0,
            idle_ticks: 0,
            unseen_ticks: 0,
            seen: 0,
            taken: 0,
            is_told: false,
        }
    }

    /// Takes in a move outside the region, to this offset. Once they have been in, the approach is over.
    pub fn pass(&mut self, at: Offset, scales: Scales) {
        if !self.is_entered(scales)
            && let Some(course) = &mut self.course
        {
            course.follow(at);
        }
    }

    /// Takes in a move of `length` cells that ends inside it.
    pub fn tread(&mut self, at: Offset, length: u16) {
        if let (None, Some(course)) = (self.bounds, &mut self.course) {
            course.arrive(at);
        }
        let (least, most) = self.bounds.unwrap_or((at, at));
        self.bounds = Some(((least.0.min(at.0), least.1.min(at.1)), (most.0.max(at.0), most.1.max(at.1))));
        let row = &mut self.trodden[at.1 as usize % 32];
        let bit = 1 << (at.0 as u32 % 32);
        if *row & bit == 0 {
            self.fresh_steps = self.fresh_steps.saturating_add(length);
        } else {
            self.repeated_steps = self.repeated_steps.saturating_add(length);
        }
        *row |= bit;
    }

    /// Takes in a move inside the region that the game made, after the origin has moved with it. The box stays where it
    /// was on the map, or the few steps between long slides would look like pacing on the spot.
    pub fn carry(&mut self, (dx, dy): Offset) {
        if let Some((least, most)) = &mut self.bounds {
            for (x, y) in [least, most] {
                *x = x.saturating_sub(dx);
                *y = y.saturating_sub(dy);
            }
        }
    }

    pub fn is_lingering(&self, scales: Scales) -> bool {
        self.reception(scales, None).is_some_and(|reception| reception.stay >= Some(MARKED))
    }

    pub fn is_continuation(&self) -> bool {
        self.course.is_some_and(|course| course.is_unaware())
    }

    pub fn is_entered(&self, scales: Scales) -> bool {
        u32::from(self.fresh_steps) >= scales.stride()
    }

    /// The time spent, in cells. Blows at rock are no part of it, and going over the same ground counts only up to a
    /// point, since hard rock and small caves would otherwise pass for a liking.
    fn spent(&self, scales: Scales) -> u32 {
        let fresh = u32::from(self.fresh_steps);
        fresh + u32::from(self.repeated_steps).min(fresh + scales.cells()) + scales.walkable(self.idle_ticks)
    }

    pub fn is_long(&self, scales: Scales) -> bool {
        self.spent(scales) >= LONG_STAY * scales.cells() && self.is_entered(scales)
    }

    /// `past` is what is remembered of the region, if it had been left behind before.
    pub fn reception(&self, scales: Scales, past: Option<Past>) -> Option<Reception> {
        // To stray in and out of sight of a region is all one approach.
        let was_away = past.is_some_and(|past| self.began.saturating_sub(past.left) >= scales.crossing().into());
        let course = self.course.filter(|course| !course.is_unaware());
        let Some((least, most)) = self.bounds.filter(|_| self.is_entered(scales)) else {
            // To turn from a place that one has been through is no refusal, and to pass one again is no new choice.
            return match (course?.is_refusal(), past) {
                (true, None) => Some(Reception::TURNED_AWAY),
                (true, Some(past)) if was_away && !past.was_entered => Some(Reception::TURNED_AWAY),
                (false, None) => Some(Reception::PASSED),
                _ => None,
            };
        };
        let approach = match course {
            None => Reception::UNASKED,
            Some(course) if course.is_detour() => Reception::SOUGHT,
            // Whether to go in was chosen when they first met it. To cross it later, on the way elsewhere, is not a new choice.
            Some(_) if past.is_some() => Reception::UNASKED,
            Some(_) => Reception::ACCEPTED,
        };
        // A path that never doubles back is as long as its box is wide and high. The stride steadies short visits.
        let needed = u32::from(most.0.abs_diff(least.0)) + u32::from(most.1.abs_diff(least.1)) + 1;
        let mut reception = approach.with_stay(self.spent(scales) + scales.stride(), needed + scales.stride());
        if self.seen >= LEAST_SEEN {
            reception = reception.with_haul(self.taken.into(), self.seen.into());
        }
        // To cross a known region again on the way elsewhere is not to come back to it.
        Some(if was_away && reception.stay >= Some(MARKED) { reception.returning() } else { reception })
    }
}
