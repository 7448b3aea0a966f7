//! A miner who plays alone, for `--demo` and the tests.

use tile_world::query::{self, Pathfinder};
use tile_world::{Compass, Direction};

use crate::block::Thing;
use crate::caves::block;
use crate::play::{Command, EMBERS_TO_LIGHT, Play};

pub fn choose(play: &Play) -> Command {
    let state = &play.state;
    let thing = |at| block(&play.caves, at).thing;
    let behind = state.miner + state.facing.opposite();
    let is_chased = state.stalker.position() == Some(behind + state.facing.opposite());
    if is_chased && state.stones > 0 && thing(behind) == Thing::Ground {
        return Command::Build;
    }
    let ore = || query::nearest(state.miner, 30, |at| matches!(thing(at), Thing::Ore { .. }));
    let target = (state.embers < EMBERS_TO_LIGHT).then(ore).flatten().or(play.goal).unwrap_or_default();
    let found = Pathfinder::new(3000).find(state.miner, target, |_, to| match thing(to) {
        _ if state.stalker.position() == Some(to) => None,
        // What is not known yet is taken for rock.
        Thing::Unknown => Some(3),
        Thing::Brazier { .. } if to == target => Some(1),
        _ => block(&play.caves, to).turns_to_enter(),
    });
    let path = found.unwrap_or_else(|failure| failure.into_closest());
    let way = path.steps().first().and_then(|&next| Compass::between(state.miner, next)?.direction());
    Command::Go(way.unwrap_or(Direction::East))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_can_be_won_and_is_the_same_after_every_break() -> anyhow::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("resumed");
        let mut unbroken = Play::open(&folder.path().join("unbroken"), 1)?;
        let mut resumed = Play::open(&path, 1)?;
        let mut was_hunted = false;
        while !unbroken.has_won() {
            let command = choose(&unbroken);
            unbroken.act(command)?;
            resumed.act(command)?;
            if unbroken.state.turn.is_multiple_of(37) {
                resumed.save()?;
                drop(resumed);
                resumed = Play::open(&path, 999)?;
            }
            assert!(unbroken.state == resumed.state && unbroken.explorer == resumed.explorer);
            assert!(unbroken.state.turn < 2000);
            assert!(unbroken.view.positions().all(|at| block(&unbroken.caves, at) == block(&resumed.caves, at)));
            was_hunted |= unbroken.state.stalker.position().is_some_and(|at| unbroken.view.contains(at));
        }
        assert!(was_hunted);
        assert_eq!(resumed.caves.get(resumed.state.lit[0])?.thing, Thing::Brazier { is_lit: true });
        Ok(())
    }
}
