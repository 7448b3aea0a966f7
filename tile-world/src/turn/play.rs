//! The steps of a turn: look, decide, watch and learn.

use super::explorer::differ_in_theme;
use super::sight::Sight;
use super::view::{MAX_VIEW_SIDE, Outlook};
use super::{Decision, Explorer, Motion, Outcome, Turn, View};
use crate::taste::{Evidence, OwnCue};
use crate::terrain::{Ledger, Region, Sample, Terrain};
use crate::{AreaTooLarge, ChunkId, Position, Rect, World};

/// Samples further from the player than this are evicted: about a wide screen away.
const KEEP_RADIUS: u64 = 128;
/// Turns between evictions: few enough that a straight run adds less than is kept.
const EVICT_EVERY: u64 = 256;
/// A player who goes further than this between two evictions has one at once.
const EVICT_AFTER_TILES: u64 = 4 * EVICT_EVERY;
/// A region that comes into view further off than this, about two regions, is too far to turn from. A wide view would
/// otherwise fill the watcher with such regions, and leave no room for those that the player enters.
const CHOICE_RADIUS: u64 = 54;

/// The terrain around an explorer, and what was counted in it on the last turn.
#[derive(Clone, Debug)]
pub(super) struct Surroundings {
    /// Nothing is ever written to it, so all of it can be evicted.
    pub samples: World<Sample, Terrain>,
    /// Where the player was at the last eviction.
    evicted_at: Position,
    pub sight: Sight,
    /// The bounds of the last turn's view, with any margin.
    area: Option<Rect>,
    /// The view's bounds with their margin, if the last turn had one.
    margin: Option<(Outlook, Sight)>,
    /// The tiles that the last turn showed for the first time.
    discovered: Vec<(Position, Sample)>,
    /// The indices of the grids of tier 1 that the last turn covered.
    covered: Option<Rect>,
    /// The indices of the chunks that the game has been told to draw.
    drawn: Option<Rect>,
    /// How many regions were decided when it was last told to draw them all.
    decided_when_drawn: usize,
}

impl Surroundings {
    /// Counts the view of an earlier turn again, so that nothing in it seems to appear.
    fn new(terrain: &Terrain, outlook: Option<&Outlook>) -> Self {
        let mut surroundings = Self {
            samples: World::new(terrain.clone()),
            evicted_at: Position::ORIGIN,
            sight: Sight::blind(),
            area: None,
            margin: None,
            discovered: Vec::new(),
            covered: None,
            drawn: None,
            decided_when_drawn: 0,
        };
        if let Some(outlook) = outlook {
            surroundings.cover(outlook.bounds());
            surroundings.sight.move_to(None, outlook, &surroundings.samples);
        }
        surroundings
    }

    fn cover(&mut self, area: Rect) {
        let grids = area.coarsened::<3>();
        if self.covered.replace(grids) != Some(grids) {
            self.samples.munger().cover(area).expect("a view is far smaller than the largest area");
        }
    }

    fn move_margin(&mut self, area: Option<Rect>) {
        let Some(area) = area else {
            self.margin = None;
            return;
        };
        let new = Outlook { position: area.min(), view: View::Area(area) };
        let (old, mut sight) = match self.margin.take() {
            Some((old, sight)) => (Some(old), sight),
            None => (None, Sight::blind()),
        };
        sight.move_to(old.as_ref(), &new, &self.samples);
        self.margin = Some((new, sight));
    }

    /// The regions that have come into the view, and then those that have come into its margin.
    fn appeared(&self) -> impl Iterator<Item = (Region, Position)> {
        let in_margin = self.margin.iter().flat_map(|(_, sight)| &sight.appeared);
        self.sight.appeared.iter().chain(in_margin).copied()
    }

    /// A region that appears may have been decided since its chunks were drawn, by this player or by another.
    fn chunks_to_redraw(&mut self, area: Rect, ledger: &Ledger) -> Vec<ChunkId> {
        let decided = ledger.regions().len();
        if decided != self.decided_when_drawn && !ledger.is_fixed() && self.appeared().next().is_some() {
            self.decided_when_drawn = decided;
            self.drawn = None;
        }
        let chunks = area.coarsened::<27>();
        match self.drawn.replace(chunks) {
            Some(drawn) if drawn == chunks => Vec::new(),
            Some(drawn) => ChunkId::covering(area).filter(|chunk| !drawn.contains(chunk.index())).collect(),
            None => ChunkId::covering(area).collect(),
        }
    }

    fn evict(&mut self, position: Position, area: Rect) {
        self.samples.evict_outside(Rect::around(position, KEEP_RADIUS).union(area));
        self.evicted_at = position;
    }
}

impl Explorer {
    pub(super) fn play(&mut self, ledger: &mut Ledger, turn: Turn<'_>) -> Result<Outcome, AreaTooLarge> {
        let Turn { position, view, margin, motion, taken, cues, redirection, is_finished } = turn;
        let outlook = Outlook { position, view };
        let area = outlook.bounds().grown(margin.into());
        let needed = area.union(position.into());
        AreaTooLarge::check(needed, MAX_VIEW_SIDE)?;
        let motion = if self.outlook.is_none() { Motion::Placed } else { motion };
        let is_play = motion != Motion::Placed;
        let has_moved = self.position().is_some_and(|before| before != position);

        let mut near = match self.surroundings.take() {
            Some(near) if near.samples.source().is_clone_of(ledger.terrain()) => near,
            _ => Box::new(Surroundings::new(ledger.terrain(), self.outlook.as_ref())),
        };
        let is_new_view = self.outlook.as_ref() != Some(&outlook) || near.area != Some(area);
        if is_new_view {
            near.cover(needed);
        }
        let underfoot = *near.samples.get(position).expect("it has been covered");
        let region = underfoot.region(position);
        let mut outcome = Outcome { region, decided: Vec::new(), redraw: Vec::new(), received: Vec::new(), area };
        let now = self.turns.saturating_add(is_play.into());
        if is_new_view {
            self.look(ledger, &mut near, outlook, is_play, &mut outcome);
            near.discovered.clear();
            self.explored.extend(&near.sight.gained, now, |at, sample| near.discovered.push((at, sample)));
        }

        // What a player does in a structure says nothing of the theme around it.
        let is_in_structure = underfoot.is_drawn()
            && ledger.terrain().tile(position, underfoot, ledger.biome(region)).structure().is_some();
        if let Some(&before) = self.watcher.region()
            && before != region
            && motion != Motion::Placed
            && !differ_in_theme(ledger, before, region)
        {
            self.watcher.continues_into(&region, position);
        }
        self.watch_motion(
            if is_in_structure { Motion::Carried } else { motion },
            has_moved.then_some(position),
            region,
        );
        if !is_in_structure {
            for &cue in &cues {
                self.count_cue(region, cue);
            }
        }
        for deposit in &taken {
            self.watcher.took(deposit);
        }
        if is_play && is_new_view {
            self.watch_sight(ledger, &near, position, region);
        }

        if let Some(towards) = redirection {
            let evidence = self.watcher.redirected(towards);
            self.learn(ledger, evidence, &mut outcome);
        }
        let is_over = is_play && is_finished;
        if is_over {
            self.turns = now;
            let evidence = self.watcher.tick(|&region| near.sight.touches(region));
            self.learn(ledger, evidence, &mut outcome);
        }
        self.explored.fade(position);
        let is_due = if is_play { is_over && now.is_multiple_of(EVICT_EVERY) } else { has_moved };
        if is_due || !Rect::around(near.evicted_at, EVICT_AFTER_TILES).contains(position) {
            near.evict(position, area);
        }
        self.surroundings = Some(near);
        Ok(outcome)
    }

    /// Moves the view, decides the regions that come into it, and finds what to redraw.
    fn look(
        &mut self,
        ledger: &mut Ledger,
        near: &mut Surroundings,
        new: Outlook,
        is_play: bool,
        outcome: &mut Outcome,
    ) {
        let Outcome { region, area, .. } = *outcome;
        near.sight.move_to(self.outlook.as_ref(), &new, &near.samples);
        near.move_margin((area != new.bounds()).then_some(area));
        near.area = Some(area);
        // What is in view is decided unless it has just appeared, so most turns need not ask the ledger.
        if !new.contains(new.position) || !near.sight.appeared.is_empty() {
            self.expose(ledger, (region, new.position), None, outcome);
        }
        for appeared in near.appeared() {
            self.expose(ledger, appeared, is_play.then_some(region), outcome);
        }
        outcome.redraw = near.chunks_to_redraw(area, ledger);
        self.outlook = Some(new);
    }

    fn expose(&mut self, ledger: &mut Ledger, seen: (Region, Position), from: Option<Region>, outcome: &mut Outcome) {
        let (region, at) = seen;
        if let Some(is_encounter) = self.meet(ledger, region, from) {
            outcome.decided.push(Decision { region, at, is_encounter });
        }
    }

    fn watch_motion(&mut self, motion: Motion, moved_to: Option<Position>, region: Region) {
        match (motion, moved_to) {
            (Motion::Walked | Motion::Waited, Some(to)) => self.watcher.moved(to, &region),
            (Motion::Guided { towards }, Some(to)) => self.watcher.routed(to, &region, towards),
            (Motion::Carried | Motion::Placed, Some(to)) => self.watcher.carried(to, &region),
            (Motion::Waited, None) => self.watcher.waited(),
            _ => {}
        }
    }

    /// Tells the watcher of the regions, ores and items that have come into view.
    fn watch_sight(&mut self, ledger: &Ledger, near: &Surroundings, position: Position, here: Region) {
        for &(region, at) in &near.sight.appeared {
            // A border that cannot be seen is no choice.
            if differ_in_theme(ledger, here, region) && Rect::around(position, CHOICE_RADIUS).contains(at) {
                self.watcher.sighted(region, at);
            }
        }
        for run in near.discovered.chunk_by(|a, b| a.1.region_tag() == b.1.region_tag()) {
            let region = run[0].1.region(run[0].0);
            let Some(biome) = ledger.biome(region) else { continue };
            for &(at, sample) in run {
                if sample.may_have_deposit(at, biome.style())
                    && let Some(deposit) = ledger.terrain().tile(at, sample, Some(biome)).deposit()
                {
                    self.watcher.saw(&region, deposit.name());
                }
            }
        }
    }

    /// Passes evidence on to the taste, with the game's own cues.
    fn learn(&mut self, ledger: &Ledger, evidence: Vec<Evidence<Region>>, outcome: &mut Outcome) {
        for mut evidence in evidence {
            let region = evidence.region;
            let Some(biome) = ledger.biome(region) else { continue };
            if evidence.find.is_none() {
                if let Some(index) = self.cues.iter().position(|&(known, _)| known == region) {
                    for (cue, times) in OwnCue::ALL.into_iter().zip(self.cues.remove(index).1) {
                        evidence.reception = evidence.reception.with_cue(cue, times.into());
                    }
                }
                outcome.received.push((region, evidence.reception));
            }
            self.taste.learn(biome, &evidence);
        }
    }
}
