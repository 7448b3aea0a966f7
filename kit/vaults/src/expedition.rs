//! The game as a whole: how it begins, and what can be read of it.

use combinatory_search::play::Round;
use serde::{Deserialize, Serialize};
use tile_world::game::{Game, Setup};
use tile_world::taste::Opinions;
use tile_world::terrain::{Kind, Terrain, Tile};
use tile_world::theme::{DataError, Theme, Themes};
use tile_world::{Direction, Position, Rect};

use crate::tuning::Tuning;
use crate::{Action, Event, Gain, Hazard, Vault, vault};

/// The hearts of a digger with no charm, and what a charm adds.
const HEARTS: u8 = 5;
const CHARM_HEARTS: u8 = 2;
/// The ore that a hint costs, without the lens and with it. The first is what a short detour brings in.
const HINT_PRICES: [u64; 2] = [4, 2];
/// A vein across the way to the first door, so that the first keys teach digging, and what it is for.
const FIRST_VEIN: [(i64, i64); 4] = [(1, -2), (1, -1), (1, 0), (1, 1)];

/// A game of vaults in progress. The same seed and actions always give the same game, on every platform.
#[derive(Clone, Debug)]
pub struct Expedition {
    pub(crate) world: Game,
    pub(crate) state: State,
    pub(crate) events: Vec<Event>,
}

/// All that a save holds beside the world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct State {
    /// In the order in which they were seen.
    pub vaults: Vec<Vault>,
    pub visit: Option<Visit>,
    pub tuning: Tuning,
    pub hearts: u8,
    pub opened: usize,
    /// The centre of the vault that the compass points to.
    pub goal: Position,
    /// Where a digger that faints wakes.
    pub camp: Position,
}

/// The shut vault that the digger is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Visit {
    /// Its index in [`State::vaults`].
    pub vault: usize,
    /// The side that the digger came in by.
    pub side: Direction,
}

/// Two expeditions are equal if every action from now on would go the same way in both.
impl PartialEq for Expedition {
    fn eq(&self, other: &Self) -> bool {
        (&self.world, &self.state) == (&other.world, &other.state)
    }
}

impl Eq for Expedition {}

impl Expedition {
    /// Begins in an adaptive world of the built-in themes.
    pub fn new(seed: u64) -> Self {
        Self::with_terrain(Terrain::new(seed, Themes::built_in()), |setup| setup)
            .expect("no other structure is in the way")
    }

    /// Begins in a terrain with your own themes and structures. `adjust` may give it a taste, or make it fixed.
    ///
    /// # Errors
    /// If a structure is called `vault` or `vault-start`, or is pinned by the start or the first vault.
    pub fn with_terrain(terrain: Terrain, adjust: impl FnOnce(Setup) -> Setup) -> Result<Self, DataError> {
        let structures: Vec<_> = terrain.structures().cloned().chain(vault::structures()).collect();
        let mut world =
            adjust(Setup::with_terrain(terrain.with_structures(structures)?)).start(Position::ORIGIN).begin();
        for at in FIRST_VEIN {
            world.place(Position::ORIGIN + at, Kind::Ore);
        }
        let state = State {
            vaults: Vec::new(),
            visit: None,
            tuning: Tuning::default(),
            hearts: HEARTS,
            opened: 0,
            goal: vault::FIRST,
            camp: Position::ORIGIN,
        };
        let mut expedition = Self { world, state, events: Vec::new() };
        expedition.set_learning(expedition.world.taste().is_learning());
        expedition.look_for_vaults();
        Ok(expedition)
    }

    /// Takes one action, and returns what came of it.
    ///
    /// The one that brings a vault into sight also generates its puzzle, which can take some tenths of a second.
    pub fn act(&mut self, action: Action) -> &[Event] {
        self.events.clear();
        match self.state.visit {
            Some(visit) => self.act_inside(visit, action),
            None => self.dig(action),
        }
        self.look_for_vaults();
        &self.events
    }

    /// Switches off or on the learning of which themes, operations and shapes the player likes.
    pub fn set_learning(&mut self, learning: bool) {
        self.world.taste_mut().set_learning(learning);
        self.state.tuning.set_learning(learning);
    }

    /// The digging game under it: the ground, the digger, its bag and the beliefs about themes.
    pub fn world(&self) -> &Game {
        &self.world
    }

    /// The vaults that have been seen and overlap `area`, the latest first.
    pub fn vaults(&self, area: Rect) -> impl Iterator<Item = &Vault> {
        self.state.vaults.iter().rev().filter(move |vault| vault.room().intersection(area).is_some())
    }

    /// The shut vault that the digger is in.
    pub fn current_vault(&self) -> Option<&Vault> {
        Some(&self.state.vaults[self.state.visit?.vault])
    }

    /// The puzzle of the [current vault](Self::current_vault), as it stands.
    pub fn round(&self) -> Option<Round> {
        self.current_vault().map(Vault::round)
    }

    /// How many vaults have been opened. The run ends with the last of [`Gain::RUN`].
    pub fn opened(&self) -> usize {
        self.state.opened
    }

    /// The centre of the vault that the compass points to. It may not have been seen yet.
    pub fn goal(&self) -> Position {
        self.state.goal
    }

    /// The hearts that the digger has, and the most that it can have.
    pub fn hearts(&self) -> (u8, u8) {
        (self.state.hearts, HEARTS + CHARM_HEARTS * self.count(Gain::Charm))
    }

    /// The ore in the bag, of all kinds.
    pub fn ore(&self) -> u64 {
        self.ores().fold(0, |sum, (_, count)| sum.saturating_add(count))
    }

    /// The ore that a hint costs.
    pub fn hint_price(&self) -> u64 {
        HINT_PRICES[usize::from(self.count(Gain::Lens) > 0)]
    }

    /// What would hurt the digger on a tile, as it is equipped.
    pub fn hazard(&self, tile: Tile<'_>) -> Option<Hazard> {
        Hazard::of(tile).filter(|&hazard| self.harm(hazard) > 0)
    }

    /// The rating that the next vault to be seen is aimed at, from 0 to 100.
    pub fn difficulty(&self) -> u32 {
        self.state.tuning.player().rating()
    }

    /// What is believed about the player's liking for operations, and for shapes.
    pub fn opinions(&self) -> [Opinions; 2] {
        self.state.tuning.opinions()
    }

    pub(crate) fn harm(&self, hazard: Hazard) -> u8 {
        hazard.harm().saturating_sub(self.count(Gain::Cloak))
    }

    /// How many of one of the run's gains have been won.
    pub(crate) fn count(&self, gain: Gain) -> u8 {
        Gain::RUN.iter().take(self.state.opened).filter(|&&won| won == gain).count() as u8
    }

    /// Takes ore out of the bag, the most plentiful kinds first.
    pub(crate) fn spend_ore(&mut self, mut owed: u64) {
        let mut ores: Vec<_> = self.ores().map(|(name, count)| (count, name.to_owned())).collect();
        ores.sort_unstable();
        for (count, name) in ores.into_iter().rev() {
            self.world.spend(&name, count.min(owed));
            owed = owed.saturating_sub(count);
        }
    }

    pub(crate) fn is_ore(&self, name: &str) -> bool {
        self.world.themes().iter().flat_map(Theme::ores).any(|ore| ore.name() == name)
    }

    fn ores(&self) -> impl Iterator<Item = (&str, u64)> {
        self.world.bag().filter(|(name, _)| self.is_ore(name))
    }
}
