//! Many games of one simulated player, and their mean.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::{Persona, Player};
use crate::game::{Game, Setup};
use crate::taste::Taste;
use crate::theme::Themes;

/// The most moments at which the odds are noted after the start: about one for every three pixels of the plot.
const MOMENTS: u64 = 200;
/// Shares are summed in whole millionths, so that the order in which runs finish cannot change the result.
const MILLION: f64 = 1e6;

/// Who plays, in what world, and for how long.
///
/// ```
/// use tile_world::simulate::Experiment;
///
/// let mut experiment = Experiment::new("avoid:desert".parse()?);
/// experiment.encounters = 40;
/// experiment.runs = 3;
/// let outcome = experiment.run(std::num::NonZeroUsize::MIN, |_| {})?;
/// assert!(outcome.final_odds()[1] < 0.1 && experiment.plot(&outcome).starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Experiment {
    /// The world's themes.
    pub themes: Themes,
    /// What is known of the player at the start.
    pub taste: Taste,
    /// Who plays.
    pub player: Persona,
    /// Who the player turns into, halfway through.
    pub then: Option<Persona>,
    /// The length of each run.
    pub encounters: u64,
    /// The runs. There is always at least one.
    pub runs: u64,
    /// The seed of the first run. Each takes the next.
    pub seed: u64,
    /// Whether the player is [circling](Player::circling) the start.
    pub spiral: bool,
}

/// Means over the runs. Each list has an entry for each theme.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The odds of being chosen next, after some numbers of encounters from none to all.
    pub history: Vec<(u64, Vec<f64>)>,
    /// The share of the regions that were decided.
    pub regions: Vec<f64>,
    /// The game of the first run.
    pub first_game: Game,
}

/// A player could not go on, for want of anything to encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("with seed {seed}, the player found no other theme after {encounters} encounters")]
pub struct Stuck {
    seed: u64,
    encounters: u64,
}

impl Outcome {
    /// The odds at the end.
    pub fn final_odds(&self) -> &[f64] {
        self.history.last().map_or(&[], |(_, odds)| odds)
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
    /// Twenty runs of 100 encounters among the built-in themes, from seed 0, for a player of whom nothing is known.
    pub fn new(player: Persona) -> Self {
        let themes = Themes::built_in();
        let taste = Taste::new();
        Self { themes, taste, player, then: None, encounters: 100, runs: 20, seed: 0, spiral: false }
    }

    /// A heading for its outcome.
    pub fn title(&self) -> String {
        let then = self.then.as_ref().map(|then| format!(", then {then}")).unwrap_or_default();
        let runs = if self.runs <= 1 { "one run".to_owned() } else { format!("mean of {} runs", self.runs) };
        format!("Odds of each theme coming next for the player {}{then} ({runs})", self.player)
    }

    /// The encounter after which the player changes its mind, if it does.
    pub(super) fn halfway(&self) -> Option<u64> {
        self.then.as_ref().map(|_| self.encounters / 2)
    }

    /// Plays the runs, `threads` at once, which changes no result. With one, it starts no thread.
    ///
    /// `progress` is called with each number of encounters just played. They add up to `runs × encounters`.
    pub fn run(&self, threads: NonZeroUsize, progress: impl Fn(u64) + Sync) -> Result<Outcome, Stuck> {
        let moment = |index: u64| (u128::from(index) * u128::from(self.encounters) / u128::from(MOMENTS)) as u64;
        let mut moments: Vec<u64> = (0..=MOMENTS).map(moment).collect();
        moments.dedup();
        let history: Vec<_> = moments.into_iter().map(|moment| (moment, Sums::new(&self.themes))).collect();
        let regions = Sums::new(&self.themes);
        let first_game = OnceLock::new();
        let next_run = AtomicU64::new(0);
        let runs = self.runs.max(1);

        let work = || {
            for run in std::iter::repeat_with(|| next_run.fetch_add(1, Ordering::Relaxed)).take_while(|&run| run < runs)
            {
                let game = self.play(self.seed.wrapping_add(run), &history, &progress)?;
                let count = |theme| game.regions().filter(|(_, biome)| biome.theme().name() == theme).count() as f64;
                regions.add(self.themes.iter().map(|theme| count(theme.name()) / game.regions().len() as f64));
                if run == 0 {
                    first_game.get_or_init(|| game);
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            // This thread works too, so one that cannot be started only costs time.
            let others: Vec<_> =
                (1..threads.get()).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            work()?;
            others
                .into_iter()
                .try_for_each(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;

        Ok(Outcome {
            history: history.into_iter().map(|(moment, sums)| (moment, sums.mean(runs))).collect(),
            regions: regions.mean(runs),
            first_game: first_game.into_inner().expect("there is always a first run"),
        })
    }

    fn play(&self, seed: u64, history: &[(u64, Sums)], progress: &impl Fn(u64)) -> Result<Game, Stuck> {
        let mut game = Setup::new(seed).themes(self.themes.clone()).taste(self.taste.clone()).begin();
        let mut player = Player::new(self.player.clone(), seed);
        let mut played = 0;
        if self.spiral {
            player = player.circling(game.position());
        }
        for (moment, sums) in history {
            if !player.play_until(&mut game, *moment) {
                return Err(Stuck { seed, encounters: game.encounters() });
            }
            sums.add(game.taste().odds(&self.themes));
            if let Some(then) = self.then.as_ref().filter(|_| self.halfway() == Some(*moment)) {
                player.set_persona(then.clone());
            }
            progress(moment - std::mem::replace(&mut played, *moment));
        }
        Ok(game)
    }
}
