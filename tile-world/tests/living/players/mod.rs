//! What the engine must learn, and must not, from simulated players who act only through the digger.
//!
//! The theme in question goes round all six, so that none passes by its own physics. The benchmark `taste` runs every check
//! on 200 seeds, and the tests run some on a few.

#![allow(clippy::print_stdout)]

use tile_world::game::{Event, Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::taste::Taste;
use tile_world::theme::{Theme, Themes};

pub mod intent;
pub mod wishes;

const EVEN: f64 = 1.0 / 6.0;

struct Run {
    game: Game,
    player: Player,
}

impl Run {
    fn new(seed: u64, persona: Persona) -> Self {
        Self { game: Setup::new(seed).begin(), player: Player::new(persona, seed) }
    }

    fn until(&mut self, encounters: u64) -> &mut Self {
        assert!(self.player.play_until(&mut self.game, encounters));
        self
    }

    fn odds(&self, name: &str) -> f64 {
        self.game.beliefs().themes.iter().find(|theme| theme.name == name).unwrap().odds
    }

    fn regions_of(&self, name: &str) -> usize {
        self.game.regions().filter(|(_, biome)| biome.theme().name() == name).count()
    }

    /// Each theme's share of the regions decided over encounters 101 to 200.
    fn late_shares(&mut self) -> [f64; 6] {
        let mut count_at = |encounters| {
            self.until(encounters);
            THEMES.map(|name| self.regions_of(name))
        };
        let (before, after) = (count_at(100), count_at(200));
        let total = after.iter().sum::<usize>() - before.iter().sum::<usize>();
        std::array::from_fn(|index| (after[index] - before[index]) as f64 / total as f64)
    }

    /// The theme's odds now, and after the player has turned against it and retreated from it three times.
    fn retreat_thrice(&mut self, name: &str) -> (f64, f64) {
        self.player.set_persona(Persona::Avoid(name.into()));
        let (before, mut retreats) = (self.odds(name), 0);
        while retreats < 3 {
            self.player.step(&mut self.game);
            for &region in self.player.skipped() {
                if self.game.ledger().biome(region).unwrap().theme().name() == name {
                    retreats += 1;
                }
            }
            assert!(self.game.actions() < 1_000_000);
        }
        (before, self.odds(name))
    }
}

const THEMES: [&str; 6] = ["crystal", "desert", "fire", "ice", "rainforest", "reef"];

fn theme(seed: u64) -> &'static str {
    THEMES[(seed % 6) as usize]
}

/// The seeds that a check plays.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: u64,
    pub count: u64,
}

impl Seeds {
    fn play<T>(self, run: impl FnMut(u64) -> T) -> Vec<T> {
        (self.first..self.first + self.count).map(run).collect()
    }
}

fn mean<T>(runs: &[T], value: impl Fn(&T) -> f64) -> f64 {
    runs.iter().map(value).sum::<f64>() / runs.len() as f64
}

fn fraction<T>(runs: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    runs.iter().filter(|run| holds(run)).count() as f64 / runs.len() as f64
}

fn three_retreats_halve_the_odds(seeds: Seeds, after_encounters: u64) {
    let runs = seeds.play(|seed| Run::new(seed, Persona::Keen).until(after_encounters).retreat_thrice(theme(seed)));
    let (before, after) = (mean(&runs, |run| run.0), mean(&runs, |run| run.1));
    println!("three retreats after {after_encounters} encounters: odds {before:.3} to {after:.3}");
    assert!(after <= before / 2.0);
}

pub fn three_retreats_halve_the_odds_in_a_fresh_game(seeds: Seeds) {
    three_retreats_halve_the_odds(seeds, 0);
}

pub fn three_retreats_halve_the_odds_after_100_encounters(seeds: Seeds) {
    three_retreats_halve_the_odds(seeds, 100);
}

pub fn an_avoided_theme_becomes_rare_but_never_vanishes(seeds: Seeds) {
    let runs = seeds.play(|seed| {
        let mut run = Run::new(seed, Persona::Avoid(theme(seed).into()));
        let (mut odds, mut regions, mut last_seen, mut longest_absence) = (0.0, run.regions_of(theme(seed)), 0, 0);
        for encounters in 1..=150 {
            let now = run.until(encounters).regions_of(theme(seed));
            if std::mem::replace(&mut regions, now) < now {
                last_seen = encounters;
            }
            longest_absence = longest_absence.max(encounters - last_seen);
            if encounters == 50 {
                odds = run.odds(theme(seed));
            }
        }
        (odds, longest_absence)
    });
    let (odds, absence) = (mean(&runs, |run| run.0), runs.iter().map(|run| run.1).max().unwrap());
    println!("avoider: odds {odds:.3} at encounter 50, longest absence {absence}");
    assert!(odds < 0.08);
    assert!((55..=60).contains(&absence), "the limit should hold, and be what ends the longest absence");
}

pub fn with_learning_off_an_avoided_theme_stays_as_common(seeds: Seeds) {
    let mut off = Taste::new();
    off.set_learning(false);
    let runs = seeds.play(|seed| {
        let mut run = Run::new(seed, Persona::Avoid(theme(seed).into()));
        run.game = Setup::new(seed).taste(off.clone()).begin();
        run.until(50);
        (run.odds(theme(seed)), run.regions_of(theme(seed)) as f64 / run.game.regions().len() as f64)
    });
    let (odds, share) = (mean(&runs, |run| run.0), mean(&runs, |run| run.1));
    println!("avoider, learning off: odds {odds:.3}, share of regions {share:.3}");
    assert!((odds - EVEN).abs() < 1e-5 && (share - EVEN).abs() < 0.015);
}

pub fn a_changed_mind_is_noticed(seeds: Seeds) {
    let runs = seeds.play(|seed| {
        let (old, new) = (theme(seed), theme(seed + 1 + seed / 6 % 5));
        let mut run = Run::new(seed, Persona::Prefer(old.into(), new.into()));
        run.until(100);
        let had_learnt = run.odds(old) > EVEN && run.odds(new) < EVEN;
        run.player.set_persona(Persona::Prefer(new.into(), old.into()));
        run.until(250);
        (had_learnt, run.odds(new) > EVEN && run.odds(old) < EVEN)
    });
    let (learnt, relearnt) = (fraction(&runs, |run| run.0), fraction(&runs, |run| run.1));
    println!("swap: right before in {learnt:.3} of seeds, and after in {relearnt:.3}");
    assert!(learnt >= 0.9 && relearnt >= 0.95);
}

fn indifference_keeps_the_world_varied(seeds: Seeds, persona: Persona) {
    let mut runs = seeds.play(|seed| Run::new(seed, persona.clone()).late_shares());
    let drift = (0..6).map(|index| (mean(&runs, |shares| shares[index]) - EVEN).abs()).fold(0.0, f64::max);
    runs.iter_mut().for_each(|shares| shares.sort_by(f64::total_cmp));
    let varied = fraction(&runs, |shares| shares[4] + shares[5] <= 0.6);
    println!("{persona}: mean shares within {drift:.3} of even, top two at most 60% in {varied:.3} of seeds");
    assert!(drift <= 0.03 && varied >= 0.95);
}

pub fn a_keen_player_keeps_a_varied_world(seeds: Seeds) {
    indifference_keeps_the_world_varied(seeds, Persona::Keen);
}

pub fn a_lukewarm_player_keeps_a_varied_world(seeds: Seeds) {
    indifference_keeps_the_world_varied(seeds, Persona::Lukewarm);
}

pub fn a_hasty_player_keeps_a_varied_world(seeds: Seeds) {
    indifference_keeps_the_world_varied(seeds, Persona::Hasty);
}

pub fn a_loved_theme_grows_but_does_not_take_over(seeds: Seeds) {
    let runs = seeds.play(|seed| Run::new(seed, Persona::Love(theme(seed).into())).late_shares()[(seed % 6) as usize]);
    let (share, most) = (mean(&runs, |&share| share), runs.iter().copied().fold(0.0, f64::max));
    println!("lover: mean share {share:.3}, most {most:.3}");
    assert!((0.35..=0.45).contains(&share) && most <= 0.6);
}

pub fn an_avoided_trait_counts_against_a_theme_never_seen(seeds: Seeds) {
    let unseen = [Theme::new("with").with_traits(["dry", "windy"]), Theme::new("without").with_traits(["windy"])];
    let themes = Themes::built_in().with(&Themes::new(unseen).unwrap()).unwrap();
    let runs = seeds.play(|seed| {
        let odds = Run::new(seed, Persona::AvoidTrait("dry".into())).until(40).game.taste().odds(&themes);
        (odds[6], odds[7])
    });
    let (with, without, below) = (mean(&runs, |r| r.0), mean(&runs, |r| r.1), fraction(&runs, |r| r.0 < r.1));
    println!("trait: odds {with:.3} with it and {without:.3} without, lower in {below:.3} of seeds");
    assert!(with < without && below >= 0.95);
}
