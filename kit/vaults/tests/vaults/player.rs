//! A simulated player, which acts only as a person could.

use combinatory_core::{Game, Move, Route};
use combinatory_search::{Options, solve};
use combinatory_vaults::{Action, Event, Expedition, NoWay};
use tile_world::query::Pathfinder;
use tile_world::terrain::{Kind, Visibility};
use tile_world::{Compass, Direction, Position};

/// Many times what the longest way between two vaults takes.
const PATIENCE: usize = 3000;

pub struct Player {
    pub expedition: Expedition,
    pub actions: Vec<Action>,
    pub events: Vec<Event>,
    luck: u64,
}

impl From<Expedition> for Player {
    fn from(expedition: Expedition) -> Self {
        Self { luck: expedition.world().seed(), expedition, actions: Vec::new(), events: Vec::new() }
    }
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Expedition::new(seed).into()
    }

    /// In the first vault.
    pub fn inside(seed: u64) -> Self {
        let mut player = Self::new(seed);
        player.enter();
        player
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        let events = self.expedition.act(action).to_vec();
        self.actions.push(action);
        self.events.extend(events.iter().cloned());
        events
    }

    pub fn play(&mut self, moves: &[Move]) {
        for action in moves.iter().flat_map(|&next| Action::to_play(next)) {
            self.act(action);
        }
    }

    pub fn at(&self) -> Position {
        self.expedition.world().position()
    }

    pub fn game(&self) -> Game {
        self.expedition.round().expect("the digger is in a vault").game().clone()
    }

    /// Follows the compass into a vault.
    pub fn enter(&mut self) {
        self.walk(|expedition| expedition.current_vault().is_none().then(|| expedition.goal()), true);
    }

    /// Leaves the vault that it is in, and goes on until the compass finds another.
    pub fn walk_away(&mut self) {
        let goal = self.expedition.goal();
        self.act(Action::Leave);
        let (x, y) = (self.at().x - goal.x, self.at().y - goal.y);
        let far = goal + (12 * x, 12 * y);
        self.walk(|expedition| (expedition.goal() == goal).then_some(far), false);
    }

    pub fn walk_to(&mut self, goal: Position) {
        self.walk(|expedition| (expedition.world().position() != goal).then_some(goal), false);
    }

    /// Walks as the browser does after a press on `goal`, until it is there or in a vault.
    pub fn press(&mut self, goal: Position) -> Result<(), NoWay> {
        let limit = self.actions.len() + PATIENCE;
        loop {
            let moves = self.expedition.way_to(goal)?;
            if moves.is_empty() {
                assert_eq!(self.at(), goal, "the walk stopped short, and gave no reason");
                return Ok(());
            }
            for way in moves {
                self.act(Action::Go(way));
                if self.expedition.current_vault().is_some() {
                    return Ok(());
                }
            }
            assert!(
                self.actions.len() < limit,
                "seed {}: no end to the walk to {goal}",
                self.expedition.world().seed()
            );
        }
    }

    pub fn times_hurt(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Hurt(..))).count()
    }

    pub fn solution(&self) -> Route {
        solve(self.game(), &Options::new()).unwrap().solved().expect("every vault can be won")
    }

    pub fn win(&mut self) {
        self.play(&self.solution()[self.game().steps().len()..]);
        assert!(self.expedition.current_vault().is_none());
    }

    /// Tries routes at random, but for a last move that wins, which anybody sees. It knows nothing of ratings.
    pub fn try_to_win(&mut self, tries: usize) -> bool {
        let start = self.game();
        let Some(route) = (0..tries).find_map(|_| self.guess(start.clone())) else { return false };
        self.play(&route);
        true
    }

    fn guess(&mut self, mut game: Game) -> Option<Route> {
        loop {
            let moves: Vec<_> = game.moves().collect();
            for &next in &moves {
                if game.play(next).is_ok() && game.is_won() {
                    return Some(game.route());
                }
                game.undo();
            }
            game.play(*moves.get(self.below(moves.len().max(1)))?).unwrap();
        }
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.luck = self.luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.luck >> 33) as usize % limit
    }

    fn walk(&mut self, goal: impl Fn(&Expedition) -> Option<Position>, may_enter: bool) {
        let limit = self.actions.len() + PATIENCE;
        let mut stood = Vec::new();
        while let Some(goal) = goal(&self.expedition) {
            assert!(self.actions.len() < limit, "seed {}: stuck at {}", self.expedition.world().seed(), self.at());
            let path = self.plan(goal, may_enter);
            let is_seen = |at: &&Position| self.expedition.world().tile(**at).visibility() == Visibility::InSight;
            let mut way = self.expedition.way_to(*path.iter().take_while(is_seen).last().unwrap()).unwrap_or_default();
            // Where going round hazards leads nowhere new, the way is through them.
            if way.is_empty() || stood.contains(&self.at()) {
                let straight = Compass::between(self.at(), path[0]).and_then(Compass::direction).unwrap();
                way = vec![if self.below(4) == 0 { Direction::ALL[self.below(4)] } else { straight }];
            }
            stood.push(self.at());
            for way in way {
                self.act(Action::Go(way));
                if self.expedition.current_vault().is_some() {
                    break;
                }
            }
            if self.expedition.current_vault().is_some_and(|vault| !may_enter || vault.centre() != goal) {
                self.act(Action::Leave);
            }
        }
    }

    /// It takes what it has not seen for plain rock.
    fn plan(&self, goal: Position, may_enter: bool) -> Vec<Position> {
        let (expedition, world) = (&self.expedition, self.expedition.world());
        let cost = |_, to: Position| {
            let shut = expedition.vaults(to.into()).find(|vault| !vault.is_open());
            if shut.is_some_and(|vault| !may_enter || vault.centre() != goal) {
                return None;
            } else if to.distance_squared(world.position()) > 400 {
                return Some(2);
            }
            match world.tile(to) {
                tile if tile.visibility() == Visibility::Unexplored || tile.kind() == Kind::Unknown => Some(2),
                tile if expedition.hazard(tile).is_some() => Some(20),
                tile => world.cost_to_enter(tile).map(u32::from),
            }
        };
        let path = Pathfinder::new(5000).with_least_cost(2).find(world.position(), goal, cost);
        path.unwrap_or_else(|none| none.into_closest()).steps().to_vec()
    }
}
