//! The rules of play.

use super::{Action, Event, Game, Press, State};
use crate::terrain::{Kind, Region, Sample, Tile};
use crate::theme::{Biome, Deposit, Effect};
use crate::turn::{Decision, Motion, Turn, View};
use crate::{Direction, Position};

/// The actions for which an effect lasts: enough for two or three regions.
const EFFECT_ACTIONS: u16 = 150;
/// The tiles that [`Effect::Light`] adds to sight.
const LANTERN: u8 = 3;
/// The most tiles in one slide, which is no further than the dimmest theme lets the player see.
pub(super) const MAX_SLIDE: u8 = 2;
/// The actions that it takes to enter a pool.
const WADING: u8 = 2;
/// The brightest theme, with a lantern. No lamp adds to that.
const MAX_SIGHT: u8 = 15;

impl Game {
    /// Takes one turn, and returns what came of it.
    pub fn act(&mut self, action: Action) -> &[Event] {
        self.events.clear();
        let motion = match action {
            Action::Go(direction) => {
                self.go(direction, None);
                Motion::Walked
            }
            Action::Follow(direction, press) => {
                self.go(direction, Some(press));
                Motion::Walked
            }
            Action::Wait => Motion::Waited,
        };
        self.state.effects.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        self.report(self.turn(motion));
        &self.events
    }

    /// A turn that ends where the digger is.
    pub(super) fn turn<'a>(&self, motion: Motion) -> Turn<'a> {
        Turn::new(self.position(), View::Disc(self.sight())).with_motion(motion)
    }

    /// Has the world decide and learn, and keeps what came of it as events.
    pub(super) fn report(&mut self, turn: Turn<'_>) {
        let State { ledger, explorer, encounters, .. } = &mut self.state;
        let outcome = ledger.turn(explorer, turn).expect("sight is far smaller than the largest view");
        let biome_of = |region| ledger.biome(region).expect("what has been in sight is decided").clone();
        for Decision { region, at, is_encounter, .. } in outcome.decided {
            if is_encounter {
                *encounters = encounters.saturating_add(1);
                self.events.push(Event::Encounter { region, at, biome: biome_of(region) });
            }
        }
        for (region, reception) in outcome.received {
            self.events.push(Event::Received { region, biome: biome_of(region), reception });
        }
    }

    fn go(&mut self, direction: Direction, press: Option<Press>) {
        let Ok(target) = self.position().step(direction) else { return self.events.push(Event::Edge) };
        let tile = self.ground_at(target);
        let Some(needed) = self.cost_to_enter(tile) else { return self.events.push(Event::Blocked(target)) };
        let earlier = self.state.blows.filter(|&(at, _)| at == target).map_or(0, |(_, blows)| blows);
        let blows = earlier.saturating_add(1);
        let step = Step::onto(tile);
        if blows < needed {
            self.state.blows = Some((target, blows));
            let is_wading = step.kind == Kind::Pool;
            return self.events.push(if is_wading {
                Event::Waded
            } else {
                Event::Struck { blows_left: needed - blows }
            });
        }
        self.state.blows = None;

        let motion = press.map_or(Motion::Walked, |press| Motion::Guided { towards: press.towards() });
        let is_wanted = |at| press.map_or(target, |press| press.goal) == at;
        let mut is_sliding = self.enter(target, step, motion, is_wanted(target));
        let mut slid = 0;
        while is_sliding
            && slid < MAX_SLIDE
            && let Ok(next) = self.position().step(direction)
            && let ahead = Step::onto(self.ground_at(next))
            && !ahead.kind.is_solid()
        {
            is_sliding = self.enter(next, ahead, Motion::Carried, is_wanted(next));
            slid += 1;
        }
        if slid > 0 {
            self.events.push(Event::Slid(slid));
        }
    }

    /// The actions that it would take the digger to enter a tile, as it is equipped. There is no way into a wall or into
    /// the unknown. It is the cost for a [`Pathfinder`](crate::query::Pathfinder).
    #[inline]
    pub fn cost_to_enter(&self, tile: Tile<'_>) -> Option<u8> {
        if tile.kind() == Kind::Wall {
            return None;
        }
        Some(self.cost(tile.kind(), tile.biome()?))
    }

    pub(crate) fn cost(&self, kind: Kind, biome: &Biome) -> u8 {
        let blows = |hardness: u8| hardness.saturating_sub(self.state.gear.pick).max(1);
        match kind {
            Kind::Rock | Kind::Ore if self.has(Effect::Strength) => 1,
            Kind::Rock => blows(biome.style().hardness),
            Kind::Ore => blows(biome.style().hardness + 1),
            Kind::Pool if !self.has_grip() => WADING,
            Kind::Wall => u8::MAX,
            _ => 1,
        }
    }

    fn has(&self, effect: Effect) -> bool {
        self.state.effects.contains_key(&effect)
    }

    pub(super) fn has_grip(&self) -> bool {
        self.state.gear.boots || self.has(Effect::Grip)
    }

    /// Steps onto the next tile, breaking it and collecting what it holds. Returns whether the digger slides on.
    ///
    /// `is_wanted` says that the player picked this very tile, so that what it holds was their choice.
    fn enter(&mut self, at: Position, step: Step, motion: Motion, is_wanted: bool) -> bool {
        self.arrive(at, step.region);
        if step.kind.is_solid() {
            self.events.push(Event::Dug(at));
        }
        if step.kind.is_solid() || step.kind == Kind::Item {
            self.state.dug.insert(at);
        }
        if let Some(deposit) = &step.deposit {
            self.collect(deposit.clone());
        }
        let turn = self.turn(motion).unfinished();
        self.report(match &step.deposit {
            Some(deposit) if is_wanted => turn.with_taken(deposit.name()),
            _ => turn,
        });
        step.is_slippery && !self.has_grip()
    }

    pub(super) fn arrive(&mut self, at: Position, region: Region) {
        self.state.position = at;
        if region != self.here.0 {
            self.here = (region, self.state.explorer.decide(&mut self.state.ledger, region).clone());
        }
    }

    fn collect(&mut self, deposit: Deposit) {
        let count = self.state.bag.entry(deposit.name().to_owned()).or_default();
        *count = count.saturating_add(1);
        self.state.effects.extend(deposit.effect().map(|effect| (effect, EFFECT_ACTIONS)));
        self.events.push(Event::Collected(deposit));
    }

    /// Makes room for a digger that did not walk here. It collects nothing.
    pub(super) fn clear_underfoot(&mut self) {
        let step = Step::onto(self.ground_at(self.position()));
        if step.kind.is_solid() || step.kind == Kind::Item {
            self.state.dug.insert(self.position());
        }
    }

    /// How many tiles far the digger sees.
    pub fn sight(&self) -> u8 {
        let light = self.here.1.style().light + if self.has(Effect::Light) { LANTERN } else { 0 };
        light.saturating_add(self.state.gear.lamp).min(MAX_SIGHT)
    }
}

/// What the rules need to know of the tile ahead, in a form that does not borrow the game.
struct Step {
    kind: Kind,
    region: Region,
    deposit: Option<Deposit>,
    is_slippery: bool,
}

impl Step {
    fn onto(tile: Tile<'_>) -> Self {
        Self {
            kind: tile.kind(),
            region: tile.region(),
            deposit: tile.deposit().cloned(),
            is_slippery: tile.is_slippery(),
        }
    }
}

impl State {
    /// What a tile is now, given its sample and its region's biome.
    #[inline]
    pub(super) fn tile<'a>(&'a self, at: Position, sample: Sample, biome: Option<&'a Biome>) -> Tile<'a> {
        let tile = self.ledger.terrain().tile(at, sample, biome);
        let tile = self.placed.get(&at).map_or(tile, |&kind| tile.with_kind(kind));
        let is_dug = (tile.kind().is_solid() || tile.kind() == Kind::Item) && self.dug.contains(at);
        if is_dug { tile.dug() } else { tile }
    }
}
