//! Players whose intent is plain, and players who have none. Single games are judged as well as means.

use tile_world::Direction;
use tile_world::game::Action;
use tile_world::taste::Feeling;
use tile_world::terrain::Region;
use tile_world::theme::Biome;
use tile_world::{Position, Rect};

use super::*;

/// Returns the share of games with no strong verdict at encounter 50, and the share whose odds are all near even.
pub fn blind(seeds: Seeds, persona: Persona) -> (f64, f64) {
    let runs = seeds.play(|seed| Run::new(seed, persona.clone()).until(50).game.beliefs().themes);
    let quiet = fraction(&runs, |themes| themes.iter().all(|t| !matches!(t.feeling, Feeling::Loves | Feeling::Avoids)));
    let even = fraction(&runs, |themes| themes.iter().all(|theme| (0.10..=0.25).contains(&theme.odds)));
    println!("{persona}: no verdict in {quiet:.3} of games, all odds within 10-25% in {even:.3}");
    (quiet, even)
}

pub fn a_walker_with_no_eye_for_themes_gets_no_verdict(seeds: Seeds) {
    let results = [Persona::Straight, Persona::Spiral, Persona::Walls].map(|persona| blind(seeds, persona));
    assert!(results.iter().all(|&(quiet, even)| quiet >= 0.95 && even >= 0.9));
}

pub fn a_wanderer_gets_no_verdict(seeds: Seeds) {
    let results = [Persona::Wander, Persona::Indifferent, Persona::Linger].map(|persona| blind(seeds, persona));
    assert!(results.iter().all(|&(quiet, _)| quiet >= 0.9));
}

/// Returns a theme's mean odds, and the share of games in which they pass.
fn odds_at(seeds: Seeds, encounters: u64, persona: fn(String) -> Persona, passes: fn(f64) -> bool) -> (f64, f64) {
    let runs = seeds.play(|seed| Run::new(seed, persona(theme(seed).into())).until(encounters).odds(theme(seed)));
    let (odds, games) = (mean(&runs, |&odds| odds), fraction(&runs, |&odds| passes(odds)));
    println!("{}: mean odds {odds:.3} at encounter {encounters}, and {games:.3} of games pass", persona("X".into()));
    (odds, games)
}

pub fn an_avoided_theme_is_rare_in_single_games(seeds: Seeds) {
    let (odds, games) = odds_at(seeds, 50, Persona::Avoid, |odds| odds < 0.08);
    assert!(odds < 0.08 && games >= 0.9);
}

pub fn a_straight_walker_proves_much_by_turning_back_three_times(seeds: Seeds) {
    let runs = seeds.play(|seed| {
        let (mut run, mut turns, mut last) = (Run::new(seed, Persona::TurnBack(theme(seed).into())), 0, (0, 0));
        while turns < 3 {
            let from = run.game.position();
            run.player.step(&mut run.game);
            let way = ((run.game.position().x - from.x).signum(), (run.game.position().y - from.y).signum());
            if way != (0, 0) && ![way, (0, 0)].contains(&std::mem::replace(&mut last, way)) {
                turns += 1;
            }
        }
        run.player.set_persona(Persona::Straight);
        run.player.play(&mut run.game, 100);
        run.odds(theme(seed))
    });
    let (odds, games) = (mean(&runs, |&odds| odds), fraction(&runs, |&odds| odds <= EVEN / 2.0));
    println!("three turns: mean odds {odds:.3}, halved in {games:.3} of games");
    assert!(odds <= EVEN / 2.0 && games > 0.5);
}

/// Returns the share of games in which it does so clearly, which takes many seeds to judge.
pub fn hurrying_where_one_usually_lingers_counts_against_a_theme(seeds: Seeds) -> f64 {
    let (odds, games) = odds_at(seeds, 80, Persona::Hurry, |odds| odds < 0.1);
    assert!(odds < 0.1);
    games
}

pub fn lingering_in_one_theme_counts_for_it(seeds: Seeds) {
    let runs = seeds.play(|seed| {
        let mut run = Run::new(seed, Persona::Dwell(theme(seed).into()));
        let odds = run.until(80).odds(theme(seed));
        (odds, run.until(160).regions_of(theme(seed)) as f64 / run.game.regions().len() as f64)
    });
    let (odds, games) = (mean(&runs, |run| run.0), fraction(&runs, |run| run.0 > 0.3));
    let most = runs.iter().map(|run| run.1).fold(0.0, f64::max);
    println!("dwell: mean odds {odds:.3} at encounter 80, over 30% in {games:.3} of games, most regions {most:.3}");
    assert!(odds > 0.3 && games >= 0.8 && most <= 0.6);
}

/// Walks to a tile, or as near as the ice allows.
fn walk_to(game: &mut Game, to: Position) {
    for _ in 0..600 {
        let (dx, dy) = (to.x - game.position().x, to.y - game.position().y);
        if dx.abs() + dy.abs() <= 2 {
            return;
        }
        let way = Direction::ALL.into_iter().max_by_key(|way| way.delta().0 * dx + way.delta().1 * dy);
        game.act(Action::Go(way.unwrap()));
    }
}

/// Walks east until a region has been passed by, after ten encounters.
fn pass_a_region(game: &mut Game) -> (Region, Biome) {
    loop {
        game.act(Action::Go(Direction::East));
        for event in game.events() {
            if let Event::Received { region, biome, reception, .. } = event
                && reception.is_passed()
                && game.encounters() > 10
            {
                return (*region, biome.clone());
            }
        }
    }
}

pub fn coming_back_to_explore_raises_the_score(seeds: Seeds) {
    let runs = seeds.play(|seed| {
        let mut game = Setup::new(seed).begin();
        let (region, biome) = pass_a_region(&mut game);
        (0..60).for_each(|_| _ = game.act(Action::Go(Direction::East)));
        let before = game.taste().score(biome.theme());
        let scene = game.look(Rect::around(game.position(), 150)).unwrap();
        let tiles = scene.area().positions().filter(|&at| scene.get(at).unwrap().region() == region);
        tiles.filter(|at| at.x % 4 == 0 && at.y % 4 == 0).for_each(|at| walk_to(&mut game, at));
        (0..150).for_each(|_| _ = game.act(Action::Go(Direction::East)));
        (f64::from(before), f64::from(game.taste().score(biome.theme())))
    });
    let (before, after) = (mean(&runs, |run| run.0), mean(&runs, |run| run.1));
    let games = fraction(&runs, |run| run.1 > run.0);
    println!("return: score {before:.0} to {after:.0}, and higher in {games:.3} of games");
    assert!(games >= 0.9);
}

/// The mean of a measure over the regions decided from encounter 30 to 60, for a chaser and for a straight walker.
fn late_regions(seeds: Seeds, chaser: Persona, measure: impl Fn(&Biome) -> Option<f64>) -> (f64, f64, f64) {
    let runs = seeds.play(|seed| {
        [chaser.clone(), Persona::Straight].map(|persona| {
            let mut run = Run::new(seed, persona);
            let early: Vec<_> = run.until(30).game.regions().map(|(region, _)| region).collect();
            let late = run.until(60).game.regions().filter(|(region, _)| !early.contains(region));
            mean(&late.filter_map(|(_, biome)| measure(biome)).collect::<Vec<_>>(), |&value| value)
        })
    });
    let (chased, plain) = (mean(&runs, |run| run[0]), mean(&runs, |run| run[1]));
    let games = fraction(&runs, |run| run[0] > 1.15 * plain);
    println!("{chaser}: {chased:.3} against a straight walker's {plain:.3}, and 15% more in {games:.3} of games");
    (chased, plain, games)
}

pub fn a_miner_gets_richer_ground(seeds: Seeds) {
    let (chased, plain, games) = late_regions(seeds, Persona::Mine, |biome| Some(biome.style().richness.into()));
    assert!(chased > 1.3 * plain && games >= 0.9);
}

pub fn a_chased_item_becomes_common(seeds: Seeds) {
    let share = |biome: &Biome| {
        let total: f64 = biome.drops().map(|(_, weight)| f64::from(weight)).sum();
        biome.drops().find(|(item, _)| item.name() == "relic").map(|(_, weight)| f64::from(weight) / total)
    };
    let (chased, plain, games) = late_regions(seeds, Persona::Chase("relic".into()), share);
    assert!(chased > 1.3 * plain && games >= 0.8);
}
