//! Plays the runs, and takes their mean.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use tile_world::game::{Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::taste::Taste;
use tile_world::theme::Themes;

/// The most moments at which the odds are noted after the start: about one for every three pixels of the plot.
const MOMENTS: u64 = 200;
/// Shares are summed in whole millionths, so that the order in which runs finish cannot change the result.
const MILLION: f64 = 1e6;

pub struct Experiment {
    pub themes: Themes,
    pub taste: Taste,
    pub player: Persona,
    pub then: Option<Persona>,
    pub encounters: u64,
    pub runs: u64,
    pub seed: u64,
    pub spiral: bool,
}

/// Means over the runs. Each list has an entry for each theme.
pub struct Outcome {
    /// The odds of being chosen next, after some numbers of encounters from none to all.
    pub history: Vec<(u64, Vec<f64>)>,
    /// The share of the regions that were decided.
    pub regions: Vec<f64>,
    pub first_game: Game,
}

impl Outcome {
    pub fn final_odds(&self) -> &[f64] {
        &self.history[self.history.len() - 1].1
    }
}

/// A sum over runs of one share for each theme.
struct Sums(Vec<AtomicU64>);

impl Sums {
    fn new(themes: &Themes) -> Self {
        Self(themes.iter().map(|_| AtomicU64::new(0)).collect())
    }

    fn add(&self, shares: impl IntoIterator<Item = f64>) {
        for (sum, share) in self.0.iter().zip(shares) {
            sum.fetch_add((share * MILLION).round() as u64, Ordering::Relaxed);
        }
    }

    fn mean(self, runs: u64) -> Vec<f64> {
        self.0.into_iter().map(|sum| (sum.into_inner() / runs) as f64 / MILLION).collect()
    }
}

impl Experiment {
    pub fn title(&self) -> String {
        let then = self.then.as_ref().map(|then| format!(", then {then}")).unwrap_or_default();
        let runs = if self.runs == 1 { "one run".to_owned() } else { format!("mean of {} runs", self.runs) };
        format!("Odds of each theme coming next for the player {}{then} ({runs})", self.player)
    }

    /// The encounter after which the player changes its mind, if it does.
    pub fn halfway(&self) -> Option<u64> {
        self.then.as_ref().map(|_| self.encounters / 2)
    }

    pub fn run(&self, threads: Option<NonZeroUsize>) -> anyhow::Result<Outcome> {
        let mut moments: Vec<u64> = (0..=MOMENTS).map(|moment| moment * self.encounters / MOMENTS).collect();
        moments.dedup();
        let history: Vec<_> = moments.into_iter().map(|moment| (moment, Sums::new(&self.themes))).collect();
        let (regions, first_game, next_run) = (Sums::new(&self.themes), Mutex::new(None), AtomicU64::new(0));
        let progress = ProgressBar::new(self.runs * history.len() as u64).with_finish(ProgressFinish::AndClear);

        let work = || -> anyhow::Result<()> {
            for run in
                std::iter::repeat_with(|| next_run.fetch_add(1, Ordering::Relaxed)).take_while(|&run| run < self.runs)
            {
                let game = self.play(self.seed.wrapping_add(run), &history, &progress)?;
                let count = |theme| game.regions().filter(|(_, biome)| biome.theme().name() == theme).count() as f64;
                regions.add(self.themes.iter().map(|theme| count(theme.name()) / game.regions().len() as f64));
                if run == 0 {
                    *first_game.lock().expect("only one run locks it") = Some(game);
                }
            }
            Ok(())
        };
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            // This thread works too, so a helper that cannot be started only costs time.
            let helpers = 1..threads.map_or(cores, |threads| threads.get().min(cores));
            let helpers: Vec<_> =
                helpers.filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            work()?;
            helpers.into_iter().try_for_each(|helper| helper.join().ok().context("a run crashed")?)
        })?;

        Ok(Outcome {
            history: history.into_iter().map(|(moment, sums)| (moment, sums.mean(self.runs))).collect(),
            regions: regions.mean(self.runs),
            first_game: first_game.into_inner().ok().flatten().context("there were no runs")?,
        })
    }

    fn play(&self, seed: u64, history: &[(u64, Sums)], progress: &ProgressBar) -> anyhow::Result<Game> {
        let mut game = Setup::new(seed).themes(self.themes.clone()).taste(self.taste.clone()).begin();
        let mut player = Player::new(self.player.clone(), seed);
        if self.spiral {
            player = player.circling(game.position());
        }
        for (moment, sums) in history {
            let arrived = player.play_until(&mut game, *moment);
            ensure!(
                arrived,
                "with seed {seed}, the player found no other theme after {} encounters",
                game.encounters()
            );
            sums.add(game.taste().odds(&self.themes));
            if let Some(then) = self.then.as_ref().filter(|_| self.halfway() == Some(*moment)) {
                player.set_persona(then.clone());
            }
            progress.inc(1);
        }
        Ok(game)
    }
}
