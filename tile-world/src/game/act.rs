//! The rules of play.

use super::sight::{Disc, MAX_RADIUS};
use super::{Action, Event, Game, State};
use crate::terrain::{Kind, Region, Sample, Tile};
use crate::theme::{Biome, Deposit, Effect};
use crate::{Direction, Position, Rect};

/// The actions for which an effect lasts: enough for two or three regions.
const EFFECT_ACTIONS: u16 = 150;
/// The tiles that [`Effect::Light`] adds to sight.
const LANTERN: u8 = 3;
/// The most tiles in one slide, which is no further than the dimmest theme lets the player see.
pub(super) const MAX_SLIDE: u8 = 2;
/// The actions that it takes to enter a pool.
const WADING: u8 = 2;
/// Terrain further from the digger than this is evicted: about a wide screen away.
const KEEP_RADIUS: u64 = 128;
/// Actions between evictions: few enough that a straight run adds less than is kept.
const EVICT_EVERY: u64 = 256;

impl Game {
    /// Takes one turn, and returns what came of it.
    pub fn act(&mut self, action: Action) -> &[Event] {
        self.events.clear();
        self.state.actions = self.state.actions.saturating_add(1);
        if let Action::Go(direction) = action {
            self.go(direction);
        } else {
            self.observe_wait();
        }
        self.state.effects.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        self.look_around(true);
        self.learn();
        self.state.explored.fade(self.position());
        if self.state.actions.is_multiple_of(EVICT_EVERY) {
            self.evict();
        }
        &self.events
    }

    pub(super) fn evict(&mut self) {
        self.world.evict_outside(Rect::around(self.position(), KEEP_RADIUS));
    }

    fn go(&mut self, direction: Direction) {
        let Ok(target) = self.position().step(direction) else { return self.events.push(Event::Edge) };
        let tile = self.ground_at(target);
        let Some(needed) = self.cost_to_enter(tile) else { return self.events.push(Event::Blocked(target)) };
        let earlier = self.state.blows.filter(|&(at, _)| at == target).map_or(0, |(_, blows)| blows);
        let (blows, step) = (earlier.saturating_add(1), Step::onto(tile));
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

        let mut is_sliding = self.enter(direction, step, false);
        let mut slid = 0;
        while is_sliding
            && slid < MAX_SLIDE
            && let Ok(next) = self.position().step(direction)
            && let ahead = Step::onto(self.ground_at(next))
            && !ahead.kind.is_solid()
        {
            is_sliding = self.enter(direction, ahead, true);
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
    fn enter(&mut self, direction: Direction, step: Step, is_slide: bool) -> bool {
        self.digger.step(&mut self.world, direction).expect("the caller has found the tile");
        self.arrive();
        let at = self.position();
        self.observe_step(is_slide, step.is_in_structure);
        if step.kind.is_solid() {
            self.state.dug.insert(at);
            self.events.push(Event::Dug(at));
        }
        if let Some(deposit) = step.deposit {
            if step.kind == Kind::Item {
                self.state.dug.insert(at);
            }
            self.state.watcher.took(deposit.name());
            self.collect(deposit);
        }
        self.look_around(true);
        step.is_slippery && !self.has_grip()
    }

    /// Brings the position, and the region underfoot, up to the digger.
    pub(super) fn arrive(&mut self) {
        self.state.position = self.digger.position();
        let region = self.digger.tile(&mut self.world).region(self.state.position);
        if region != self.here.0 {
            self.state.expose(region, None);
            self.here = (region, self.state.biome(region).clone());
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
        light.saturating_add(self.state.gear.lamp).min(MAX_RADIUS as u8)
    }

    /// Moves sight to where the digger is, and decides the regions that this exposes.
    pub(super) fn look_around(&mut self, by_play: bool) {
        self.sight.move_to(Disc { centre: self.position(), radius: self.sight() }, &mut self.world);
        for &(region, at) in &self.sight.appeared {
            if self.state.expose(region, by_play.then_some(&self.here.1)) {
                self.events.push(Event::Encounter { region, at, biome: self.state.biome(region).clone() });
            }
        }
        self.discovered.clear();
        self.state
            .explored
            .extend(&self.sight.gained, self.state.actions, |at, sample| self.discovered.push((at, sample)));
        if by_play {
            self.observe_sight();
        }
    }
}

/// What the rules need to know of the tile ahead, in a form that does not borrow the game.
struct Step {
    kind: Kind,
    deposit: Option<Deposit>,
    is_slippery: bool,
    is_in_structure: bool,
}

impl Step {
    fn onto(tile: Tile<'_>) -> Self {
        Self {
            kind: tile.kind(),
            deposit: tile.deposit().cloned(),
            is_slippery: tile.is_slippery(),
            is_in_structure: tile.structure().is_some(),
        }
    }
}

impl State {
    /// The biome of a region that has been exposed.
    pub(super) fn biome(&self, region: Region) -> &Biome {
        self.ledger.biome(region).expect("what has been in sight is decided")
    }

    /// What a tile is now, given its sample and its region's biome.
    #[inline]
    pub(super) fn tile<'a>(&'a self, at: Position, sample: Sample, biome: Option<&'a Biome>) -> Tile<'a> {
        let tile = self.ledger.terrain().tile(at, sample, biome);
        let tile = self.placed.get(&at).map_or(tile, |&kind| tile.with_kind(kind));
        let is_dug = (tile.kind().is_solid() || tile.kind() == Kind::Item) && self.dug.contains(at);
        if is_dug { tile.dug() } else { tile }
    }

    /// Decides a region if it is new, and says whether that was an encounter. `current` is where the digger dug from.
    pub(super) fn expose(&mut self, region: Region, current: Option<&Biome>) -> bool {
        let (is_fixed, taste) = (self.ledger.is_fixed(), &mut self.taste);
        let decided = self.ledger.decide(region, |region, terrain| {
            if is_fixed { terrain.biome(region) } else { taste.pick(terrain.themes(), terrain.region_seed(region)) }
        });
        let Some(biome) = decided else { return false };
        let is_encounter = current.is_some_and(|current| current.theme().name() != biome.theme().name());
        taste.meet(biome, is_encounter);
        if is_encounter {
            self.encounters = self.encounters.saturating_add(1);
        }
        is_encounter
    }
}
