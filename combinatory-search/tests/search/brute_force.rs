//! The obviously right search: play every legal route, by the rules alone.

use std::collections::BTreeSet;

use combinatory_core::{Error, Game, Value};

/// Calls `visit` wherever a route through this position may finish, in the order of [`Game::moves`].
pub fn for_each_finish(game: &mut Game, visit: &mut impl FnMut(&Game)) -> Result<(), Error> {
    if game.may_finish() {
        visit(game);
    }
    for next in game.moves().collect::<Vec<_>>() {
        game.play(next)?;
        let below = for_each_finish(game, visit);
        game.undo();
        below?;
    }
    Ok(())
}

/// Every value that a route through this position may finish on.
pub fn values(game: &Game) -> Result<BTreeSet<Value>, Error> {
    let mut values = BTreeSet::new();
    for_each_finish(&mut game.clone(), &mut |game| {
        values.insert(game.value());
    })?;
    Ok(values)
}
