//! Whole games by simulated players. The tests play a few seeds of each, and the `vaults` benchmark plays many.

use combinatory_vaults::{Action, Event, Gain, Vault};
use tile_world::Position;

use crate::player::Player;

/// How far from the digger a press can be: half of a phone's screen, or of a laptop's height.
const PRESS_REACH: i64 = 10;

/// Opens each vault that the compass points to. The compass must then point further out. A player who asks for a hint
/// in each meets easy ones, and any other meets ever harder ones.
pub fn run(seed: u64, vaults: usize, asks_for_hints: bool) -> Player {
    let mut player = Player::new(seed);
    for opened in 0..vaults {
        player.enter();
        let depth = player.expedition.current_vault().unwrap().centre().distance_squared(Position::ORIGIN);
        if asks_for_hints {
            player.act(Action::Hint);
        }
        player.win();
        assert!(player.events.contains(&Event::Opened(Gain::after(opened))), "seed {seed}");
        assert!(player.expedition.goal().distance_squared(Position::ORIGIN) > depth, "seed {seed}");
    }
    player
}

/// What came of one vault.
pub struct Outcome {
    pub rating: u32,
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub won: bool,
}

/// Tries this many random routes in each vault, and then walks away from it.
pub fn solve_at_random(seed: u64, vaults: usize, tries: usize) -> Vec<Outcome> {
    let mut player = Player::new(seed);
    let mut outcomes = Vec::new();
    for _ in 0..vaults {
        player.enter();
        let rating = player.expedition.current_vault().unwrap().rating();
        let won = player.try_to_win(tries);
        if !won {
            player.walk_away();
        }
        outcomes.push(Outcome { rating, won });
    }
    outcomes
}

/// Walks away from every vault that it `dislikes`. Says of each vault that it met whether it was one of those.
pub fn avoid(seed: u64, vaults: usize, dislikes: impl Fn(&Vault) -> bool, learning: bool) -> (Vec<bool>, Player) {
    let mut player = Player::new(seed);
    player.expedition.set_learning(learning);
    let mut disliked = Vec::new();
    for _ in 0..vaults {
        player.enter();
        let is_disliked = dislikes(player.expedition.current_vault().unwrap());
        if is_disliked || !player.try_to_win(60) {
            player.walk_away();
        }
        disliked.push(is_disliked);
    }
    (disliked, player)
}

/// What came of a game that was played by presses alone.
#[derive(Debug, Default)]
pub struct Presses {
    pub count: usize,
    /// Those that ended short of the tile, with a reason.
    pub refused: usize,
    /// The actions of the longest walk.
    pub longest: usize,
}

/// Presses tiles on the screen, whatever they hold, until this many vaults are open or it has made `most` presses.
/// Every second press follows the compass, and the others are at random.
pub fn play_by_presses(player: &mut Player, vaults: usize, most: usize) -> Presses {
    let mut presses = Presses::default();
    while player.expedition.opened() < vaults && presses.count < most {
        let from = player.at();
        let offset = if presses.count.is_multiple_of(2) {
            let goal = player.expedition.goal();
            [goal.x - from.x, goal.y - from.y].map(|tiles| tiles.clamp(-PRESS_REACH, PRESS_REACH))
        } else {
            [(); 2].map(|()| player.below(2 * PRESS_REACH as usize + 1) as i64 - PRESS_REACH)
        };
        let actions_before = player.actions.len();
        if player.press(from + (offset[0], offset[1])).is_err() {
            presses.refused += 1;
        }
        presses.count += 1;
        presses.longest = presses.longest.max(player.actions.len() - actions_before);
        if player.expedition.current_vault().is_some() {
            player.win();
        }
    }
    presses
}
