use super::Persona;
use super::footprints::Footprints;
use super::persona::KEEN;
use super::spiral::Spiral;
use super::visits::Visits;
use super::walker::Walker;
use crate::dice::Dice;
use crate::game::{Action, Event, Game};
use crate::terrain::{Kind, Region};
use crate::theme::Biome;
use crate::{Direction, Position};

/// The percentage of actions that are a step in a random direction, whatever lies there.
const WHIMSY: u64 = 15;
/// The actions after which a player gives up on a region that it cannot get through, and on a heading that leads nowhere.
const PATIENCE: u32 = 150;
/// The actions without an encounter after which a hemmed-in player makes straight for new ground, across anything.
const DESPERATION: u32 = 4 * PATIENCE;
/// A bound on the actions that one encounter may take. It is reached only where there is nothing to encounter:
/// a wanderer, who is the slowest, may go over old ground for ten thousand.
const ACTIONS_PER_ENCOUNTER: u64 = 100_000;
/// Straight lines of travel that are neither along the grid nor at 45°, so that no two runs retrace the same rows.
const HEADINGS: [(i64, i64); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// A simulated player of one game. It goes into each region that it encounters until it has had its fill, keeps out of
/// those that its [`Persona`] avoids, and otherwise travels on. 15% of its actions are random.
///
/// The personas from [`Persona::Straight`] on are *walkers*: they keep to one plain habit, and do nothing at random.
#[derive(Clone, Debug)]
pub struct Player {
    persona: Persona,
    dice: Dice,
    /// The regions that it means to explore.
    goals: Vec<Goal>,
    visits: Visits,
    heading: (i64, i64),
    spiral: Option<Spiral>,
    /// The way that it is digging or wading.
    pushing: Option<Direction>,
    footprints: Footprints,
    walker: Walker,
    /// The last tile that it stood on outside the themes that it avoids.
    refuge: Option<Position>,
    since_encounter: u32,
}

#[derive(Clone, Debug)]
struct Goal {
    region: Region,
    /// A tile that is known to be in it.
    door: Position,
    appetite: u8,
    visited: u8,
    actions_spent: u32,
}

impl Player {
    /// A player whose whims follow from `seed`.
    pub fn new(persona: Persona, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            persona,
            heading: HEADINGS[dice.below(HEADINGS.len() as u64) as usize],
            spiral: None,
            dice,
            goals: Vec::new(),
            visits: Visits::default(),
            pushing: None,
            footprints: Footprints::new(),
            walker: Walker::new(seed),
            refuge: None,
            since_encounter: 0,
        }
    }

    /// Has it travel in a widening spiral around `centre` rather than away, which leaves a map with few gaps.
    #[must_use]
    pub fn circling(self, centre: Position) -> Self {
        Self { spiral: Some(Spiral::around(centre)), ..self }
    }

    /// What it likes.
    pub fn persona(&self) -> &Persona {
        &self.persona
    }

    /// Changes its mind, from the next encounter on.
    pub fn set_persona(&mut self, persona: Persona) {
        self.persona = persona;
    }

    /// Takes one action, and returns what came of it.
    pub fn step<'g>(&mut self, game: &'g mut Game) -> &'g [Event] {
        let direction = if !self.persona.is_walker() && self.dice.chance(WHIMSY) {
            Direction::ALL[self.dice.below(4) as usize]
        } else {
            let direction = self.pushing.or_else(|| self.walker.decide(&self.persona, game));
            let direction = direction.unwrap_or_else(|| self.decide(game));
            self.pushing = Some(direction);
            direction
        };
        let before = game.position();
        game.act(Action::Go(direction));
        if self.walker.react(&self.persona, game) || game.position() != before {
            self.pushing = None;
        }
        self.visits.update(game, before);
        self.take_in(game);
        game.events()
    }

    /// The regions that its last step left behind unvisited. This is the player's own count, apart from what the taste infers.
    pub fn skipped(&self) -> &[Region] {
        &self.visits.skipped
    }

    /// Takes this many actions.
    pub fn play(&mut self, game: &mut Game, actions: u64) {
        for _ in 0..actions {
            self.step(game);
        }
    }

    /// Plays until the game has had this many encounters in all. Returns false if it gave up for want of any, as it
    /// must in a world of one theme.
    pub fn play_until(&mut self, game: &mut Game, encounters: u64) -> bool {
        while game.encounters() < encounters {
            if u64::from(self.since_encounter) >= ACTIONS_PER_ENCOUNTER {
                return false;
            }
            self.step(game);
        }
        true
    }

    fn take_in(&mut self, game: &Game) {
        self.footprints.add(game.position());
        self.since_encounter = self.since_encounter.saturating_add(1);
        if !self.shuns(game.biome()) {
            self.refuge = Some(game.position());
        }
        for event in game.events() {
            match event {
                Event::Encounter { region, biome, at } => {
                    self.since_encounter = 0;
                    if let Some(range) = self.persona.appetite(biome.theme()) {
                        let appetite = range.start() + self.dice.below(range.len() as u64) as u8;
                        self.goals.push(Goal { region: *region, door: *at, appetite, visited: 0, actions_spent: 0 });
                    }
                }
                Event::Edge => self.turn(),
                _ => {}
            }
        }
        self.goals.retain(|goal| self.visits.tiles_in(goal.region).is_some());
        let here = game.region_at(game.position()).0;
        if let Some(goal) = self.goals.iter_mut().find(|goal| goal.region == here) {
            goal.door = game.position();
            goal.visited = self.visits.tiles_in(here).unwrap_or(0) as u8;
        }
        if let Some(index) = self.goal(game.position()) {
            self.goals[index].actions_spent += 1;
        }
        self.goals.retain(|goal| goal.visited < goal.appetite && goal.actions_spent < PATIENCE);
        if let Some(spiral) = &mut self.spiral {
            self.heading = spiral.heading_from(game.position());
        } else if self.since_encounter % PATIENCE == PATIENCE - 1 && self.since_encounter < DESPERATION {
            self.turn();
        }
    }

    fn shuns(&self, biome: &Biome) -> bool {
        // A spiral passes much that it has seen already, so it takes longer to be sure of being hemmed in.
        let limit = if self.spiral.is_some() { 5 * DESPERATION } else { DESPERATION };
        self.since_encounter < limit && self.persona.appetite(biome.theme()).is_none()
    }

    fn turn(&mut self) {
        self.heading = HEADINGS[self.dice.below(HEADINGS.len() as u64) as usize];
        self.pushing = None;
    }

    /// The goal in hand: one that it is keen on before any other, and of those the one that it stands in or is nearest.
    fn goal(&self, from: Position) -> Option<usize> {
        let distance = |door: Position| door.x.abs_diff(from.x).saturating_add(door.y.abs_diff(from.y));
        let rank = |goal: &Goal| (goal.appetite < *KEEN.end(), distance(goal.door));
        (0..self.goals.len()).min_by_key(|&index| rank(&self.goals[index]))
    }

    /// The best of the four ways, judged by the tile there.
    fn decide(&mut self, game: &Game) -> Direction {
        let from = game.position();
        let goal = self.goal(from).map(|index| &self.goals[index]);
        let is_inside = goal.is_some_and(|goal| goal.region == game.region_at(from).0);
        let (mut best, mut most) = (Direction::North, i64::MIN);
        for direction in Direction::ALL {
            let Ok(to) = from.step(direction) else { continue };
            let ((region, biome), kind) = (game.region_at(to), game.ground_at(to).kind());
            let (dx, dy) = direction.delta();
            let (hx, hy) = self.heading;
            let mut appeal = self.dice.below(8) as i64 - 2 * i64::from(game.cost(kind, biome));
            let others = self.goals.iter().filter(|other| other.region != region);
            let towards = |place: Position| dx * place.x.cmp(&from.x) as i64 + dy * place.y.cmp(&from.y) as i64;
            appeal += match goal {
                // A slide or a random step has taken it where it did not want to go.
                _ if let Some(refuge) = self.refuge.filter(|&refuge| refuge != from) => 30 * towards(refuge),
                // Keeping near the next goal keeps it in sight, and its encounter open.
                Some(goal) if goal.region == region => match others.min_by_key(|next| next.appetite < *KEEN.end()) {
                    Some(next) => 40 + 8 * towards(next.door),
                    None => 40 + dx * hx + dy * hy,
                },
                Some(goal) if !is_inside => 14 * towards(goal.door),
                _ => 5 * (dx * hx + dy * hy),
            };
            if matches!(kind, Kind::Ore | Kind::Item) {
                appeal += 12;
            }
            if self.footprints.has(to) {
                appeal -= 16;
            }
            if self.shuns(biome) {
                appeal -= 100;
            }
            if appeal > most {
                best = direction;
                most = appeal;
            }
        }
        best
    }
}
