//! What the game tells its watcher about play, and passes on to the taste.

use super::{Event, Game, State};

impl Game {
    /// The digger has stepped or slid onto a tile. What it does in a structure says nothing of the theme around that.
    pub(super) fn observe_step(&mut self, is_slide: bool, is_in_structure: bool) {
        if is_in_structure {
            return;
        }
        if is_slide {
            self.state.watcher.carried(self.state.position, &self.here.0);
        } else {
            self.state.watcher.moved(self.state.position, &self.here.0);
        }
    }

    /// The digger has let a turn pass.
    pub(super) fn observe_wait(&mut self) {
        if self.ground_at(self.position()).structure().is_none() {
            self.state.watcher.waited();
        }
    }

    /// Play has moved the digger's sight.
    pub(super) fn observe_sight(&mut self) {
        let State { watcher, ledger, .. } = &mut self.state;
        for &(region, at) in &self.sight.appeared {
            if ledger.biome(region).is_some_and(|biome| biome.theme().name() != self.here.1.theme().name()) {
                watcher.sighted(region, at);
            }
        }
        for run in self.discovered.chunk_by(|a, b| a.1.region_tag() == b.1.region_tag()) {
            let region = run[0].1.region(run[0].0);
            let biome = if region == self.here.0 { Some(&self.here.1) } else { ledger.biome(region) };
            for &(at, sample) in run {
                if let Some(deposit) = ledger.terrain().tile(at, sample, biome).deposit() {
                    watcher.saw(&region, deposit.name());
                }
            }
        }
    }

    /// Ends the action, and passes its evidence on to the taste.
    pub(super) fn learn(&mut self) {
        let State { watcher, ledger, taste, .. } = &mut self.state;
        for evidence in watcher.tick(|&region| self.sight.touches(region)) {
            let region = evidence.region;
            let Some(biome) = ledger.biome(region) else { continue };
            taste.learn(biome, &evidence);
            if evidence.find.is_none() {
                self.events.push(Event::Received { region, biome: biome.clone(), reception: evidence.reception });
            }
        }
    }
}
