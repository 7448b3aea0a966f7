//! What the engine observes of play, and passes on to the taste.

use serde::{Deserialize, Serialize};

use super::{Event, Game, State};
use crate::taste::{Observer, Verdict, Watcher};
use crate::terrain::Region;
use crate::theme::Deposit;

/// More open encounters than this could never be in or near sight at once. Each costs time at every action.
const MAX_OPEN: usize = 256;

/// All that is being watched. A save holds it as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Observation {
    /// The open encounters. They end in an [`Event::Verdict`], from which the taste learns nothing.
    regions: Observer<Region>,
    /// The player's choices, from which it does.
    watcher: Watcher<Region>,
}

impl Observation {
    /// From what a save of format 1 holds.
    #[cfg(feature = "save")]
    pub fn from_format_1(regions: Observer<Region>) -> Self {
        Self { regions, watcher: Watcher::default() }
    }

    /// Checks what the game would otherwise take on trust.
    #[cfg_attr(not(feature = "save"), expect(dead_code))]
    pub fn check(&self) -> Result<(), String> {
        let is_bounded = self.regions.open().len() <= MAX_OPEN;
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
    /// The digger has stepped or slid onto a tile. What it does in a structure says nothing of the theme around that.
    pub(super) fn observe_step(&mut self, is_slide: bool, is_in_structure: bool) {
        let (Observation { regions, watcher }, at) = (&mut self.state.observation, self.state.position);
        regions.visit(&self.here.0, at.into());
        match (is_in_structure, is_slide) {
            (true, _) => {}
            (false, true) => watcher.carried(at, &self.here.0),
            (false, false) => watcher.moved(at, &self.here.0),
        }
    }

    /// The digger has let a turn pass.
    pub(super) fn observe_wait(&mut self) {
        if self.ground_at(self.position()).structure().is_none() {
            self.state.observation.watcher.waited();
        }
    }

    /// The digger has collected the ore or item underfoot.
    pub(super) fn observe_collection(&mut self, deposit: &Deposit) {
        self.state.observation.watcher.took(deposit.name());
    }

    /// Play has moved the digger's sight.
    pub(super) fn observe_sight(&mut self) {
        let State { observation: Observation { watcher, .. }, ledger, .. } = &mut self.state;
        for &(region, at) in &self.sight.appeared {
            if ledger.biome(region).is_some_and(|biome| biome.theme().name() != self.here.1.theme().name()) {
                watcher.sighted(region, at);
            }
        }
        for run in self.discovered.chunk_by(|a, b| a.1.region_tag() == b.1.region_tag()) {
            let region = run[0].1.region(run[0].0);
            let biome = if region == self.here.0 { Some(&self.here.1) } else { ledger.biome(region) };
            let finds = run.iter().filter_map(|&(at, sample)| ledger.terrain().tile(at, sample, biome).deposit());
            finds.for_each(|find| watcher.saw(&region, find.name()));
        }
    }

    /// Ends the action, and passes its evidence on to the taste.
    pub(super) fn judge(&mut self) {
        let State { observation: Observation { regions, watcher }, ledger, taste, .. } = &mut self.state;
        for Verdict { region, engagement, .. } in regions.tick(|&region| self.sight.touches(region)) {
            self.events.extend(ledger.biome(region).map(|biome| Event::Verdict {
                region,
                biome: biome.clone(),
                engagement,
            }));
        }
        for evidence in watcher.tick(|&region| self.sight.touches(region)) {
            let (region, reception) = (evidence.region, evidence.reception);
            let Some(biome) = ledger.biome(region) else { continue };
            taste.learn(biome, &evidence);
            if evidence.find.is_none() {
                self.events.push(Event::Received { region, biome: biome.clone(), reception });
            }
        }
    }
}
