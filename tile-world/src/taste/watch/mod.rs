//! From positions to receptions: what the player did, beside what they were going to do anyway.

mod course;
mod scales;
mod visit;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Reception;
use super::reception::is_fair_share;
use crate::Position;
use course::{Cell, Course, Heading, Offset, offset};
pub use scales::Scales;
use visit::{Past, Visit};

/// The most regions, and the most kinds of find, that are watched at once. More are ignored until there is room.
const MAX_OPEN: usize = 32;
/// The regions left behind that are remembered, so that a return to one is noticed.
const MAX_KNOWN: usize = 128;
/// The most receptions of one region. A home base, or one awkward corner, says little about its whole theme.
const MAX_TOLD: u8 = 2;
/// A kind of find that never leaves sight is judged after this many times the usual patience.
const LONGEST_HUNT: u32 = 3;

/// Something that a [`Watcher`] has seen the player choose, for [`Taste::learn`](super::Taste::learn).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence<R> {
    /// The region that it is about, or in which the find was last seen.
    pub region: R,
    /// The ore or item that it is about, if it is not about the region.
    pub find: Option<String>,
    /// What the player did.
    pub reception: Reception,
    /// The ores and items that they saw in the region, or of this kind.
    pub seen: u32,
    /// The ones that they took.
    pub taken: u32,
    /// Whether they had been in the region before, or are turning away from one that they have met before.
    pub is_repeat: bool,
    /// Whether they came in from a region of the same theme, and so were only going on through that theme.
    pub is_continuation: bool,
    /// Whether they turned away and lingered in another region, and so may only have been keeping to that one.
    pub is_roaming: bool,
}

/// Watches one player on any map, and says how they received each region and each kind of find in it.
///
/// `R` is the game's name for a region. Tell it what comes into sight and where the player goes, and end each turn or
/// frame with [`tick`](Self::tick). It stays a few kilobytes however long the game, and serde can store it.
///
/// ```
/// use tile_world::taste::{Scales, Watcher};
///
/// let mut watcher = Watcher::new(Scales::new(20));
/// (0..10).for_each(|x| watcher.moved((x, 0), &"meadow"));
/// watcher.sighted("dunes", (15, 0));
/// // They were walking straight at it, and go north instead.
/// (1..10).for_each(|y| watcher.moved((9, -y), &"meadow"));
/// let evidence: Vec<_> = (0..20).flat_map(|_| watcher.tick(|&region| region == "meadow")).collect();
/// assert!(evidence[0].region == "dunes" && evidence[0].reception.is_turned_away());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(deserialize = "R: Deserialize<'de>"))]
pub struct Watcher<R> {
    scales: Scales,
    ticks: u64,
    /// The player's cell and region.
    here: Option<(Cell, R)>,
    heading: Heading,
    #[serde(deserialize_with = "at_most::<MAX_OPEN, _, _>")]
    visits: VecDeque<Visit<R>>,
    #[serde(deserialize_with = "at_most::<MAX_OPEN, _, _>")]
    hunts: VecDeque<Hunt<R>>,
    /// Regions left behind, the latest last.
    #[serde(deserialize_with = "at_most::<MAX_KNOWN, _, _>")]
    known: VecDeque<(R, Past)>,
}

/// One kind of ore or item, while some of it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Hunt<R> {
    name: String,
    region: R,
    seen: u32,
    taken: u32,
    ticks: u32,
    quiet_ticks: u32,
}

fn at_most<'de, const LIMIT: usize, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<VecDeque<T>, D::Error> {
    let list = VecDeque::deserialize(from)?;
    if list.len() > LIMIT {
        return Err(serde::de::Error::custom(format_args!("a watcher's list is over the limit of {LIMIT}")));
    }
    Ok(list)
}

impl<R> Default for Watcher<R> {
    fn default() -> Self {
        Self::new(Scales::default())
    }
}

impl<R> Watcher<R> {
    /// A watcher that has seen nothing.
    pub fn new(scales: Scales) -> Self {
        let (visits, hunts, known) = Default::default();
        Self { scales, ticks: 0, here: None, heading: Heading::default(), visits, hunts, known }
    }

    fn cell(&self, at: Position) -> Cell {
        (at.x.div_euclid(self.scales.cell()), at.y.div_euclid(self.scales.cell()))
    }
}

impl<R: Clone + PartialEq> Watcher<R> {
    /// Notes that a region has come into sight, for the first time or again. `at` is the part of it that was seen.
    ///
    /// Leave out one that looks like the region underfoot, since a border that cannot be seen is no choice.
    pub fn sighted(&mut self, region: R, at: impl Into<Position>) {
        if let Some((cell, _)) = self.here {
            self.open(&region, cell, Some(Course::new(self.heading, offset(cell, self.cell(at.into())))));
        }
    }

    /// The region that the player is in.
    pub(crate) fn region(&self) -> Option<&R> {
        self.here.as_ref().map(|(_, region)| region)
    }

    /// Notes that the next move, to `to`, enters a region of the same theme as the one underfoot.
    pub(crate) fn continues_into(&mut self, region: &R, to: Position) {
        self.open(region, self.cell(to), Some(Course::unaware()));
    }

    /// Notes that the player is at `to`, in `region`. A jump of more than a region's width is no walk, and sets no course.
    pub fn moved(&mut self, to: impl Into<Position>, region: &R) {
        let (from, to) = self.place(to.into(), region);
        let step = offset(from, to);
        if u32::from(length(step)) > self.scales.cells().max(2) {
            self.heading = Heading::default();
            self.advance(1);
        } else {
            self.heading.follow(step, self.scales.stride().into());
            self.advance(length(step));
        }
    }

    /// The same for a move that says nothing of the player's wishes, such as a slide, a knock or a teleport.
    pub fn carried(&mut self, to: impl Into<Position>, region: &R) {
        let is_within_region = self.region() == Some(region);
        let (from, to) = self.place(to.into(), region);
        self.discount(from, to, (0, 0));
        if is_within_region && let Some(visit) = self.visit_here() {
            visit.carry(offset(from, to));
        }
    }

    /// The same for a step of a route that the game planned. `towards` is the way that the player pointed: the tile that
    /// they pressed, less where they stood. Only progress that way counts, so the route's bends say nothing.
    pub fn routed(&mut self, to: impl Into<Position>, region: &R, towards: (i64, i64)) {
        let (from, to) = self.place(to.into(), region);
        self.heading = Heading::towards(towards);
        let progress = self.heading.progress(from, to);
        self.discount(from, to, progress);
        self.advance(length(progress));
    }

    /// Notes that the game has sent the player another way, as a compass does when it turns. To leave a region for that
    /// reason is no choice, so this ends every visit, and returns the evidence of those that had got as far as entering.
    pub fn redirected(&mut self, towards: (i64, i64)) -> Vec<Evidence<R>> {
        self.heading = Heading::towards(towards);
        let entered = self.visits.drain(..).filter(|visit| !visit.is_told && visit.is_entered(self.scales));
        entered.filter_map(|visit| tell(&visit, self.scales, self.ticks, &mut self.known)).collect()
    }

    /// Puts the player at `to`, and returns the cell that they were in and the one that they are in.
    fn place(&mut self, to: Position, region: &R) -> (Cell, Cell) {
        let cell = self.cell(to);
        let before = self.here.replace((cell, region.clone()));
        self.open(region, cell, None);
        (before.map_or(cell, |(from, _)| from), cell)
    }

    /// Moves each visit's origin by the part of a move that was not `chosen`. So a visit sees only the player's own path.
    fn discount(&mut self, from: Cell, to: Cell, chosen: Offset) {
        let dx = to.0.saturating_sub(from.0).saturating_sub(chosen.0.into());
        let dy = to.1.saturating_sub(from.1).saturating_sub(chosen.1.into());
        for visit in &mut self.visits {
            visit.origin = (visit.origin.0.saturating_add(dx), visit.origin.1.saturating_add(dy));
        }
    }

    /// Tells each visit of a move of `length` cells, to where the player has been placed.
    fn advance(&mut self, length: u16) {
        let Some((cell, region)) = &self.here else { return };
        for visit in &mut self.visits {
            if visit.region == *region {
                visit.tread(offset(visit.origin, *cell), length);
            } else {
                visit.pass(offset(visit.origin, *cell), self.scales);
            }
        }
    }

    /// Notes that the player chose to spend this tick where they are. Being held up, as by rock or a fight, is not that.
    pub fn waited(&mut self) {
        if let Some(visit) = self.visit_here() {
            visit.idle_ticks = visit.idle_ticks.saturating_add(1);
        }
    }

    /// Notes that an ore or an item has come into sight for the first time, in `region`.
    pub fn saw(&mut self, region: &R, find: &str) {
        if let Some(visit) = self.visits.iter_mut().find(|visit| visit.region == *region) {
            visit.seen = visit.seen.saturating_add(1);
        }
        if let Some(hunt) = self.hunt(region.clone(), find) {
            hunt.seen = hunt.seen.saturating_add(1);
        }
    }

    /// Notes that the player chose to take an ore or an item, where they are. What a slide or a route picks up is not that.
    pub fn took(&mut self, find: &str) {
        if let Some(visit) = self.visit_here() {
            visit.taken = visit.taken.saturating_add(1);
        }
        if let Some(hunt) = self.here.clone().and_then(|(_, region)| self.hunt(region, find)) {
            hunt.taken = hunt.taken.saturating_add(1);
        }
    }

    /// Ends a turn or a frame, and returns the evidence that is complete with it.
    pub fn tick(&mut self, mut is_in_sight: impl FnMut(&R) -> bool) -> Vec<Evidence<R>> {
        self.ticks = self.ticks.saturating_add(1);
        let scales = self.scales;
        let mut evidence = Vec::new();
        self.visits.retain_mut(|visit| {
            let is_near = self.here.as_ref().is_some_and(|here| here.1 == visit.region) || is_in_sight(&visit.region);
            visit.unseen_ticks = if is_near { 0 } else { visit.unseen_ticks.saturating_add(1) };
            let is_left = visit.unseen_ticks >= scales.patience();
            if !visit.is_told && (is_left || visit.is_long(scales)) {
                visit.is_told = true;
                evidence.extend(tell(visit, scales, self.ticks, &mut self.known));
            }
            !is_left
        });
        for refusal in evidence.iter_mut().filter(|evidence| evidence.reception.is_turned_away()) {
            refusal.is_roaming = self.visits.iter().any(|visit| visit.is_lingering(scales));
        }
        self.hunts.retain_mut(|hunt| {
            hunt.ticks = hunt.ticks.saturating_add(1);
            hunt.quiet_ticks = hunt.quiet_ticks.saturating_add(1);
            let is_over = hunt.quiet_ticks > scales.patience() || hunt.ticks / LONGEST_HUNT > scales.patience();
            if is_over {
                let reception =
                    if is_fair_share(hunt.taken, hunt.seen) { Reception::SOUGHT } else { Reception::PASSED };
                evidence.push(Evidence {
                    region: hunt.region.clone(),
                    find: Some(std::mem::take(&mut hunt.name)),
                    reception,
                    seen: hunt.seen,
                    taken: hunt.taken,
                    is_repeat: false,
                    is_continuation: false,
                    is_roaming: false,
                });
            }
            !is_over
        });
        evidence
    }

    fn open(&mut self, region: &R, origin: Cell, course: Option<Course>) {
        if self.visits.len() < MAX_OPEN && self.visits.iter().all(|visit| visit.region != *region) {
            self.visits.push_back(Visit::new(region.clone(), origin, self.ticks, course));
        }
    }

    fn visit_here(&mut self) -> Option<&mut Visit<R>> {
        let (_, region) = self.here.as_ref()?;
        self.visits.iter_mut().find(|visit| visit.region == *region)
    }

    fn hunt(&mut self, region: R, name: &str) -> Option<&mut Hunt<R>> {
        let index = self.hunts.iter().position(|hunt| hunt.name == name).unwrap_or(self.hunts.len());
        if index == self.hunts.len() && index < MAX_OPEN {
            self.hunts.push_back(Hunt {
                name: name.into(),
                region: region.clone(),
                seen: 0,
                taken: 0,
                ticks: 0,
                quiet_ticks: 0,
            });
        }
        let hunt = self.hunts.get_mut(index)?;
        hunt.region = region;
        hunt.quiet_ticks = 0;
        Some(hunt)
    }
}

/// The evidence of a visit, unless its region has given enough. Either way, the region is known from here on.
fn tell<R: Clone + PartialEq>(
    visit: &Visit<R>,
    scales: Scales,
    now: u64,
    known: &mut VecDeque<(R, Past)>,
) -> Option<Evidence<R>> {
    let index = known.iter().rposition(|known| known.0 == visit.region);
    let past = index.and_then(|index| known.remove(index)).map(|known| known.1);
    let Past { receptions, was_entered, .. } = past.unwrap_or_default();
    let reception = visit.reception(scales, past).filter(|_| receptions < MAX_TOLD);
    let past = Past {
        receptions: receptions + u8::from(reception.is_some()),
        was_entered: was_entered || visit.is_entered(scales),
        left: now,
    };
    known.drain(..(known.len() + 1).saturating_sub(MAX_KNOWN));
    known.push_back((visit.region.clone(), past));
    Some(Evidence {
        region: visit.region.clone(),
        find: None,
        reception: reception?,
        seen: visit.seen.into(),
        taken: visit.taken.into(),
        is_repeat: was_entered || (receptions > 0 && !visit.is_entered(scales)),
        is_continuation: visit.is_continuation(),
        is_roaming: false,
    })
}

fn length((dx, dy): Offset) -> u16 {
    dx.unsigned_abs().saturating_add(dy.unsigned_abs())
}
