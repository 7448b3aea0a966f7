//! The rules of play, and what the engine observes of it.

use std::collections::btree_map::Entry;

use super::sight::Disc;
use super::{Action, Event, Game, Sighting, State, pair};
use crate::terrain::{Ground, Kind, Region, Sample};
use crate::theme::{Biome, Deposit, Effect};
use crate::{Direction, Position, Rect};

/// The actions for which an effect lasts: enough for two or three regions.
const EFFECT_ACTIONS: u16 = 150;
/// The tiles that [`Effect::Light`] adds to sight.
const LANTERN: u8 = 3;
/// The most tiles in one slide, which is no further than the dimmest theme lets the player see.
const MAX_SLIDE: u8 = 2;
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
        }
        self.state.effects.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        self.look_around(true);
        self.judge();
        self.state.explored.fade(self.position());
        if self.state.actions.is_multiple_of(EVICT_EVERY) {
            self.world.evict_outside(Rect::around(self.position(), KEEP_RADIUS));
        }
        &self.events
    }

    fn go(&mut self, direction: Direction) {
        let Ok(target) = self.position().step(direction) else { return self.events.push(Event::Edge) };
        let (ground, biome) = self.ground(target);
        let needed = self.cost(ground.kind, biome);
        let earlier = self.state.blows.filter(|&(at, _)| at == pair(target)).map_or(0, |(_, blows)| blows);
        let blows = earlier.saturating_add(1);
        if blows < needed {
            self.state.blows = Some((pair(target), blows));
            let is_wading = ground.kind == Kind::Pool;
            return self.events.push(if is_wading {
                Event::Waded
            } else {
                Event::Struck { blows_left: needed - blows }
            });
        }
        self.state.blows = None;
        self.enter(direction, ground);

        let (mut underfoot, mut slid) = (ground.kind, 0);
        while slid < MAX_SLIDE
            && underfoot == Kind::Floor
            && self.is_slippery()
            && let Ok(next) = self.position().step(direction)
            && let (ahead, _) = self.ground(next)
            && !ahead.kind.is_solid()
        {
            self.enter(direction, ahead);
            (underfoot, slid) = (ahead.kind, slid + 1);
        }
        if slid > 0 {
            self.events.push(Event::Slid(slid));
        }
    }

    /// The actions that it takes to enter a tile.
    pub(crate) fn cost(&self, kind: Kind, biome: &Biome) -> u8 {
        match kind {
            Kind::Rock | Kind::Ore if self.has(Effect::Strength) => 1,
            Kind::Rock => biome.style().hardness,
            Kind::Ore => biome.style().hardness + 1,
            Kind::Pool if !self.has(Effect::Grip) => WADING,
            _ => 1,
        }
    }

    fn is_slippery(&self) -> bool {
        let luck = u32::from(self.sample(self.position()).luck);
        luck * 100 < u32::from(self.here.1.style().slipperiness) * 256 && !self.has(Effect::Grip)
    }

    fn has(&self, effect: Effect) -> bool {
        self.state.effects.contains_key(&effect)
    }

    /// Steps onto the next tile, which is `ground`, breaking it and collecting what it holds.
    fn enter(&mut self, direction: Direction, ground: Ground) {
        self.digger.step(&mut self.world, direction).expect("the caller has found the tile");
        let at = self.digger.position();
        self.state.position = at;
        let region = Region::near(at, self.digger.tile(&mut self.world).region);
        if region != self.here.0 {
            self.here = (region, self.state.ledger[&region].clone());
        }
        self.state.regions.visit(&pair(region.0), pair(at));
        if ground.kind.is_solid() {
            self.state.dug.insert(at);
            self.events.push(Event::Dug(at));
        }
        if let Some(deposit) = ground.deposit(&self.here.1).cloned() {
            if ground.kind == Kind::Item {
                self.state.dug.insert(at);
                self.state.items.dismiss(&Sighting::new(at, region, &deposit));
                self.state.taste.observe_item(&self.here.1, deposit.name(), true);
            }
            self.collect(deposit);
        }
        self.look_around(true);
    }

    fn collect(&mut self, deposit: Deposit) {
        let count = self.state.bag.entry(deposit.name().to_owned()).or_default();
        *count = count.saturating_add(1);
        self.state.effects.extend(deposit.effect().map(|effect| (effect, EFFECT_ACTIONS)));
        self.events.push(Event::Collected(deposit));
    }

    pub(super) fn clear_start(&mut self) {
        let (at, (ground, biome)) = (self.position(), self.ground(self.position()));
        if let Some(sighting) = ground.deposit(biome).map(|deposit| Sighting::new(at, self.here.0, deposit)) {
            self.state.items.dismiss(&sighting);
        }
        if ground.kind.is_solid() || ground.kind == Kind::Item {
            self.state.dug.insert(at);
        }
    }

    /// How many tiles far the digger sees.
    pub fn sight(&self) -> u8 {
        self.here.1.style().light + if self.has(Effect::Light) { LANTERN } else { 0 }
    }

    /// Moves sight to where the digger is: decides the regions that this exposes, and notes the items that it shows.
    pub(super) fn look_around(&mut self, by_play: bool) {
        self.sight.move_to(Disc { centre: self.position(), radius: self.sight() }, &mut self.world);
        for &(region, at) in &self.sight.appeared {
            if self.state.expose(region, by_play.then_some(&self.here.1)) {
                self.events.push(Event::Encounter { region, at, biome: self.state.ledger[&region].clone() });
            }
        }
        let State { explored, ledger, dug, items, actions, .. } = &mut self.state;
        explored.extend(&self.sight.gained, *actions, |at, sample| {
            if Ground::may_be_item(sample) {
                let region = Region::near(at, sample.region);
                let ground = Ground::of(sample, &ledger[&region]);
                if let Some(item) = ground.deposit(&ledger[&region])
                    && ground.kind == Kind::Item
                    && !dug.contains(at)
                {
                    items.encounter(Sighting::new(at, region, item));
                }
            }
        });
    }

    /// Ends the action for both observers, and passes their verdicts on to the taste.
    fn judge(&mut self) {
        let State { regions, items, ledger, taste, .. } = &mut self.state;
        for verdict in regions.tick(|&region| self.sight.touches(Region(region.into()))) {
            let (region, engagement) = (Region(verdict.region.into()), verdict.engagement);
            if let Some(biome) = ledger.get(&region) {
                taste.observe(biome, engagement);
                self.events.push(Event::Verdict { region, biome: biome.clone(), engagement });
            }
        }
        for left in items.tick(|item| self.sight.contains(item.at.into())) {
            if let Some(biome) = ledger.get(&Region(left.region.region.into())) {
                taste.observe_item(biome, &left.region.name, false);
            }
        }
    }

    /// The sample of a tile in sight.
    fn sample(&self, at: Position) -> Sample {
        *self.world.get(at).expect("what is in sight exists")
    }

    /// The region of a tile in sight.
    pub(crate) fn region_at(&self, at: Position) -> (Region, &Biome) {
        let region = Region::near(at, self.sample(at).region);
        (region, if region == self.here.0 { &self.here.1 } else { &self.state.ledger[&region] })
    }

    /// What a tile in sight is now.
    pub(crate) fn ground(&self, at: Position) -> (Ground, &Biome) {
        let biome = self.region_at(at).1;
        let ground = Ground::of(self.sample(at), biome);
        let is_dug = (ground.kind.is_solid() || ground.kind == Kind::Item) && self.state.dug.contains(at);
        (if is_dug { Ground::plain(Kind::Floor) } else { ground }, biome)
    }
}

impl State {
    /// Decides a region if it is new, and says whether that was an encounter. `current` is where the digger dug from.
    pub(super) fn expose(&mut self, region: Region, current: Option<&Biome>) -> bool {
        let Entry::Vacant(entry) = self.ledger.entry(region) else { return false };
        let biome = entry.insert(if self.is_adaptive {
            self.taste.pick(self.terrain.themes(), region.seed(self.terrain.seed()))
        } else {
            self.terrain.biome(region)
        });
        let is_encounter = current.is_some_and(|current| current.theme().name() != biome.theme().name());
        self.taste.meet(biome, is_encounter);
        if is_encounter {
            self.encounters = self.encounters.saturating_add(1);
            self.regions.encounter(pair(region.0));
        }
        is_encounter
    }
}

impl Sighting {
    fn new(at: Position, region: Region, item: &Deposit) -> Self {
        Self { at: pair(at), region: pair(region.0), name: item.name().to_owned() }
    }
}
