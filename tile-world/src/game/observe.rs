//! What the engine observes of play, and passes on to the taste.

use serde::{Deserialize, Serialize};

use super::{Event, Game, State};
use crate::Position;
use crate::taste::Observer;
use crate::terrain::{Kind, Region};
use crate::theme::Deposit;

/// More open encounters than this could never be in or near sight at once. Each costs time at every action.
const MAX_OPEN: usize = 256;

/// All that is being watched. A save holds it as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Observation {
    /// The open encounters with regions.
    regions: Observer<Region>,
    /// The items that have been seen, and neither picked up nor left behind yet.
    items: Observer<Sighting>,
}

/// An item that has come into sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    at: Position,
    region: Region,
    name: String,
}

impl Observation {
    /// From what a save of format 1 holds.
    #[cfg(feature = "save")]
    pub fn from_format_1(regions: Observer<Region>, items: Observer<Sighting>) -> Self {
        Self { regions, items }
    }

    /// Checks what the game would otherwise take on trust.
    #[cfg_attr(not(feature = "save"), expect(dead_code))]
    pub fn check(&self) -> Result<(), String> {
        let is_bounded = self.regions.open().len().max(self.items.open().len()) <= MAX_OPEN;
        if is_bounded { Ok(()) } else { Err("it has too many open encounters".into()) }
    }

    pub(super) fn encounter(&mut self, region: Region) {
        self.regions.encounter(region);
    }

    pub(super) fn open_encounters(&self) -> impl Iterator<Item = (Region, usize)> {
        self.regions.open().map(|(&region, visited)| (region, visited))
    }
}

impl Game {
    /// The digger has stepped or slid onto a tile.
    pub(super) fn observe_step(&mut self) {
        self.state.observation.regions.visit(&self.here.0, self.state.position.into());
    }

    /// The digger has collected the ore or item underfoot.
    pub(super) fn observe_collection(&mut self, kind: Kind, deposit: &Deposit) {
        if kind == Kind::Item {
            self.observe_clearing(deposit);
            self.state.taste.observe_item(&self.here.1, deposit.name(), true);
        }
    }

    /// The ore or item underfoot is gone.
    pub(super) fn observe_clearing(&mut self, deposit: &Deposit) {
        let sighting = Sighting { at: self.position(), region: self.here.0, name: deposit.name().to_owned() };
        self.state.observation.items.dismiss(&sighting);
    }

    /// Sight has moved.
    pub(super) fn observe_sight(&mut self) {
        for &(at, sample) in self.discovered.iter().filter(|(_, sample)| sample.may_be_item()) {
            let region = sample.region(at);
            let tile = self.state.tile(at, sample, self.state.ledger.biome(region));
            if let Some(item) = tile.deposit().filter(|_| tile.kind() == Kind::Item) {
                let sighting = Sighting { at, region, name: item.name().to_owned() };
                self.state.observation.items.encounter(sighting);
            }
        }
    }

    /// Ends the action for both observers, and passes their verdicts on to the taste.
    pub(super) fn judge(&mut self) {
        let State { observation: Observation { regions, items }, ledger, taste, .. } = &mut self.state;
        for verdict in regions.tick(|&region| self.sight.touches(region)) {
            let (region, engagement) = (verdict.region, verdict.engagement);
            if let Some(biome) = ledger.biome(region) {
                taste.observe(biome, engagement);
                self.events.push(Event::Verdict { region, biome: biome.clone(), engagement });
            }
        }
        for left in items.tick(|item| self.sight.contains(item.at)) {
            if let Some(biome) = ledger.biome(left.region.region) {
                taste.observe_item(biome, &left.region.name, false);
            }
        }
    }
}
