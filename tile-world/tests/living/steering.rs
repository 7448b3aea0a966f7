use tile_world::Position;
use tile_world::game::{Action, Event, Game, Setup};
use tile_world::theme::Theme;

use super::support::one_theme;

/// Whether the digger slid on its way.
fn walk(game: &mut Game, goal: Position) -> bool {
    let mut has_slid = false;
    for _ in 0..20 {
        let way = game.way_to(goal);
        if way.is_empty() {
            return has_slid;
        }
        for direction in way {
            has_slid |= game.act(Action::Go(direction)).iter().any(|event| matches!(event, Event::Slid(_)));
        }
    }
    panic!("the digger shuttles about {:?}, on its way to {goal:?}", game.position());
}

#[test]
fn a_digger_on_ice_comes_to_rest_on_its_goal() {
    let (mut arrivals, mut slides) = (0, 0);
    for seed in 0..200 {
        let ice = one_theme(Theme::new("ice"), |style| (style.slipperiness, style.light) = (55, 7));
        let mut game = Setup::new(seed).themes(ice).begin();
        let goal = Position::new((seed % 19) as i64 - 9, (seed % 13) as i64 - 6);
        slides += usize::from(walk(&mut game, goal));
        arrivals += usize::from(game.position() == goal);
        assert!(game.position().distance_squared(goal) <= 2, "seed {seed}");
    }
    // On a few tiles no slide can end.
    assert!(arrivals >= 180 && slides >= 100, "{arrivals} arrived, and {slides} slid");
}

#[test]
fn on_endless_ice_the_digger_stops_as_near_as_it_can() {
    let rink = one_theme(Theme::new("rink"), |style| {
        (style.slipperiness, style.light, style.openness, style.pools, style.growth) = (100, 7, 100, 0, 0);
    });
    let mut game = Setup::new(1).themes(rink).begin();
    walk(&mut game, Position::new(4, 0));
    assert_eq!(game.position(), Position::new(3, 0));
}
