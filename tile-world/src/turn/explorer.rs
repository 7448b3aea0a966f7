//! All that is kept about one player.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::play::Surroundings;
use super::view::{MAX_VIEW_SIDE, Outlook};
use crate::mask::Explored;
use crate::taste::{OwnCue, Scales, Taste, Watcher};
use crate::terrain::{Ledger, Region, Sample, Terrain, Visibility};
use crate::theme::Biome;
use crate::{AreaTooLarge, Position, Rect, World};

/// The most regions whose own cues wait to be judged: as many as a watcher follows at once.
const MAX_CUED_REGIONS: usize = 32;

/// One player of a world: their taste, what they have seen, and the choices that are still being watched.
///
/// Its memory is bounded. Serde can store it, and it then goes on exactly as it would have.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explorer {
    pub(crate) taste: Taste,
    pub(crate) watcher: Watcher<Region>,
    pub(crate) explored: Explored,
    pub(crate) turns: u64,
    /// That of the last turn.
    #[serde(deserialize_with = "checked_outlook")]
    pub(super) outlook: Option<Outlook>,
    /// How often each own cue has been shown in each region since the region was last judged, the oldest first.
    pub(super) cues: Vec<(Region, [u8; OwnCue::ALL.len()])>,
    /// It follows from the rest, and the first turn builds it.
    #[serde(skip)]
    pub(super) surroundings: Option<Box<Surroundings>>,
}

fn checked_outlook<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Outlook>, D::Error> {
    let outlook = Option::<Outlook>::deserialize(deserializer)?;
    if let Some(outlook) = &outlook {
        AreaTooLarge::check(outlook.bounds(), MAX_VIEW_SIDE).map_err(D::Error::custom)?;
    }
    Ok(outlook)
}

impl Explorer {
    /// A player who has seen nothing yet, and moves about a tile a turn.
    pub fn new(taste: Taste) -> Self {
        Self::from_parts(taste, Watcher::default(), Explored::default(), 0)
    }

    /// The same for a player who takes this many turns to walk one tile, as in a game that takes a turn on every frame.
    pub fn with_pace(taste: Taste, turns_per_tile: u16) -> Self {
        const REGION_WIDTH: u32 = 27;
        let scales = Scales::new(REGION_WIDTH).with_crossing(REGION_WIDTH * u32::from(turns_per_tile.max(1)));
        Self::from_parts(taste, Watcher::new(scales), Explored::default(), 0)
    }

    pub(crate) fn from_parts(taste: Taste, watcher: Watcher<Region>, explored: Explored, turns: u64) -> Self {
        Self { taste, watcher, explored, turns, outlook: None, cues: Vec::new(), surroundings: None }
    }

    /// What has been learnt about the player.
    pub fn taste(&self) -> &Taste {
        &self.taste
    }

    /// The taste, to reset, switch off or replace. Regions that have been decided stay as they are.
    pub fn taste_mut(&mut self) -> &mut Taste {
        &mut self.taste
    }

    /// Where the last turn left them.
    pub fn position(&self) -> Option<Position> {
        self.outlook.as_ref().map(|outlook| outlook.position)
    }

    /// The turns in which time has passed.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// What they know of a tile. They remember about four million, and past that the oldest are unexplored again.
    #[inline]
    pub fn visibility(&self, at: Position) -> Visibility {
        if self.sees(at) {
            Visibility::InSight
        } else if self.explored.contains(at) {
            Visibility::Explored
        } else {
            Visibility::Unexplored
        }
    }

    /// Whether a tile was in the last turn's view.
    #[inline]
    pub fn sees(&self, at: Position) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.contains(at))
    }

    /// Whether any tile of a region within 200 tiles is in view. After loading, it takes a turn to know.
    pub fn sees_region(&self, region: Region) -> bool {
        self.surroundings.as_ref().is_some_and(|surroundings| surroundings.sight.touches(region))
    }

    /// Whether they remember seeing a tile.
    #[inline]
    pub fn has_seen(&self, at: Position) -> bool {
        self.explored.contains(at)
    }

    /// The tiles of `area` that they remember seeing.
    pub fn seen_within(&self, area: Rect) -> impl Iterator<Item = Position> {
        self.explored.within(area)
    }

    /// The smallest rectangle around all that they remember seeing.
    pub fn seen_bounds(&self) -> Option<Rect> {
        self.explored.bounds()
    }

    /// The samples in and lately in view, from the first turn on. With [`Terrain::tile`], they give a tile at once.
    #[inline]
    pub fn samples(&self) -> Option<&World<Sample, Terrain>> {
        self.surroundings.as_ref().map(|surroundings| &surroundings.samples)
    }

    /// What a region is made of. If it is new, their taste decides it before they see it, as to find a place to start.
    ///
    /// A world that holds some of its tiles must then be refilled, as after [`Ledger::decide`].
    pub fn decide<'a>(&mut self, ledger: &'a mut Ledger, region: Region) -> &'a Biome {
        self.meet(ledger, region, None);
        ledger.biome(region).expect("it has just been decided")
    }

    /// Decides a region if it is new, and then says whether that was an encounter. `from` is where play led from.
    pub(super) fn meet(&mut self, ledger: &mut Ledger, region: Region, from: Option<Region>) -> Option<bool> {
        let is_fixed = ledger.is_fixed();
        ledger.decide(region, |region, terrain| {
            if is_fixed {
                terrain.biome(region)
            } else {
                self.taste.pick(terrain.themes(), terrain.region_seed(region))
            }
        })?;
        let is_encounter = from.is_some_and(|from| differ_in_theme(ledger, from, region));
        self.taste.meet(ledger.biome(region)?, is_encounter);
        Some(is_encounter)
    }

    pub(super) fn count_cue(&mut self, region: Region, cue: OwnCue) {
        let index = self.cues.iter().position(|&(known, _)| known == region).unwrap_or_else(|| {
            self.cues.drain(..(self.cues.len() + 1).saturating_sub(MAX_CUED_REGIONS));
            self.cues.push((region, Default::default()));
            self.cues.len() - 1
        });
        let count = &mut self.cues[index].1[cue.index()];
        *count = count.saturating_add(1);
    }
}

/// Whether both regions are decided, and have different themes.
pub(super) fn differ_in_theme(ledger: &Ledger, a: Region, b: Region) -> bool {
    match (ledger.biome(a), ledger.biome(b)) {
        (Some(a), Some(b)) => a.theme().name() != b.theme().name(),
        _ => false,
    }
}

/// Two explorers are equal if every turn from now on would teach and decide the same in both.
impl PartialEq for Explorer {
    fn eq(&self, other: &Self) -> bool {
        let Self { taste, watcher, explored, turns, outlook, cues, surroundings: _ } = self;
        (taste, watcher, explored) == (&other.taste, &other.watcher, &other.explored)
            && (turns, outlook, cues) == (&other.turns, &other.outlook, &other.cues)
    }
}

impl Eq for Explorer {}
