//! A mixed model of one signal of difficulty, such as needing a hint or the time to a win.
//!
//! ```text
//! what a player shows on a level = the level's effect - the player's skill + noise
//! a level's effect               = a trend in its rating + scatter
//! ```
//!
//! For a yes-or-no signal this is the Rasch model, in log odds. For times the noise is Student's t, which all but
//! ignores an absurd value. The trend and the variances are estimated from the players (empirical Bayes), so a level
//! is compared with the pack's other levels, and a rating need only be a rough guide.

/// Passes over the data. Each fits the levels, the skills and the trend in turn.
const PASSES: usize = 30;
/// The most Newton steps for one level in one pass, and a step that is small enough to be the last.
const MAX_STEPS: usize = 20;
const TOLERANCE: f64 = 0.01;
/// The degrees of freedom of the noise in times. Four is the usual choice for robust regression.
const NOISE_FREEDOM: f64 = 4.0;
/// The squared scale of that noise, until the data show another.
const PRIOR_NOISE: f64 = 0.5 * 0.5;
/// How many levels or players a prior variance counts for.
const PRIOR_WEIGHT: f64 = 4.0;
/// The variance of an effect about which nothing is assumed. It only keeps the estimate finite when all players fail.
const VAGUE: f64 = 25.0;
/// A level that is more standard deviations than this from the trend has no say in the trend or the scatter.
const OUTLIER: f64 = 3.3;
/// The same for the furthest level. In a short pack, a wall would otherwise widen the scatter enough to hide in it.
const FIRST_OUTLIER: f64 = 2.3;
/// At most one level in this many is an outlier. If more are far from the trend, it is the trend that is wrong.
const LEVELS_PER_OUTLIER: usize = 5;
/// The least that one observation counts for when judging how sure the trend is. Levels on which nobody has trouble
/// do not say how low the trend is, but they do say that it is not high.
const LEAST_INFORMATION: f64 = 0.1;
/// The least share of the players that must be affected for a difference to matter, however sure it is.
const LEAST_SHARE: f64 = 0.1;
/// The points of rating in one unit of the trend's argument.
const RATING_UNIT: f64 = 20.0;
/// The prior precision of the trend's constant, slope and bend.
const RIDGE: [f64; 3] = [0.01, 0.5, 10.0];

/// What the values of a signal are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 1 if the player had trouble, and otherwise 0.
    YesOrNo,
    /// The logarithm of a time.
    LogTime,
}

impl Kind {
    /// The least scatter that is ever assumed, as a variance. No rating predicts better than this, so a pack whose
    /// levels happen to lie close to the trend does not make a small difference look large.
    fn least_scatter(self) -> f64 {
        match self {
            Self::YesOrNo => 0.5 * 0.5,
            Self::LogTime => 0.3 * 0.3,
        }
    }

    /// The variance of the players' skills that is assumed until the data show another.
    fn prior_skill_variance(self) -> f64 {
        match self {
            Self::YesOrNo => 1.0,
            Self::LogTime => 0.5 * 0.5,
        }
    }
}

/// What one player showed on one level. More is harder.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub player: usize,
    pub value: f64,
}

/// The model's view of one level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effect {
    /// What the trend expects of its rating.
    pub expected: f64,
    /// How far the players put it from the trend, in standard deviations of scatter and noise together.
    pub surprise: f64,
    /// The variance of [`Effect::value`].
    pub variance: f64,
    /// The estimate from the players alone.
    raw: f64,
    /// The estimate that is drawn towards the trend, the more so the fewer the players.
    shrunk: f64,
    /// How much the players show of it, as one over a variance.
    information: f64,
    is_outlier: bool,
}

impl Effect {
    /// The estimate. An outlier is not drawn towards the trend, since the trend says nothing about it.
    pub fn value(&self) -> f64 {
        if self.is_outlier { self.raw } else { self.shrunk }
    }
}

/// A model, fitted or being fitted.
#[derive(Debug)]
pub struct Model<'a> {
    /// One for each level.
    pub effects: Vec<Effect>,
    /// The variance of the levels about the trend.
    pub scatter: f64,
    kind: Kind,
    levels: &'a [Vec<Observation>],
    /// For each level, what the trend's coefficients multiply.
    terms: Vec<[f64; 3]>,
    trend: [f64; 3],
    trend_variances: [f64; 3],
    skills: Vec<f64>,
    skill_variance: f64,
    /// For each level, the squared scale of the noise in times. Times vary more on a level that takes many attempts.
    noises: Vec<f64>,
}

/// The first derivative of a log likelihood, and the second with its sign changed.
#[derive(Clone, Copy, Default)]
struct Derivatives {
    slope: f64,
    curvature: f64,
}

impl<'a> Model<'a> {
    /// Fits the observations of each level. Time and memory are linear in their number.
    ///
    /// `check` is called before each pass, and may end the fit with an error.
    pub fn fit<E>(
        kind: Kind,
        levels: &'a [Vec<Observation>],
        ratings: &[f64],
        players: usize,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let typical = typical_effect(kind, levels);
        let mut model = Self {
            effects: vec![Effect { shrunk: typical, raw: typical, ..Effect::default() }; levels.len()],
            scatter: kind.least_scatter(),
            kind,
            levels,
            terms: trend_terms(levels, ratings),
            trend: [typical, 0.0, 0.0],
            trend_variances: [0.0, 1.0 / RIDGE[1], 1.0 / RIDGE[2]],
            skills: vec![0.0; players],
            skill_variance: kind.prior_skill_variance(),
            noises: vec![PRIOR_NOISE; levels.len()],
        };
        for pass in 0..PASSES {
            check()?;
            for level in 0..levels.len() {
                model.effects[level] = model.fit_level(level);
            }
            model.mark_outliers();
            model.fit_trend();
            model.fit_skills();
            if kind == Kind::LogTime {
                model.fit_noises();
            }
            // A wall must stand out first. Otherwise it would widen the scatter, and hide in it.
            if pass >= PASSES / 2 {
                model.fit_scatter();
            }
        }
        Ok(model)
    }

    /// Whether a level is far enough from the trend for players to notice. For times, the least scatter sees to that.
    pub fn difference_matters(&self, level: usize) -> bool {
        if self.kind == Kind::LogTime {
            return true;
        }
        let more_than_expected = self.level_derivatives(level, self.effects[level].expected).slope;
        more_than_expected.abs() >= LEAST_SHARE * self.levels[level].len() as f64
    }

    /// Finds a level's most likely effect, both with the trend's pull and without it.
    fn fit_level(&self, level: usize) -> Effect {
        let expected = self.expected(level);
        let shrunk = self.most_likely(level, self.effects[level].shrunk, self.scatter);
        let raw = self.most_likely(level, self.effects[level].raw, VAGUE);
        // The signed root of a likelihood ratio stays close to normal even for small counts.
        let ratio = self.log_posterior(level, raw, VAGUE) - self.log_posterior(level, shrunk, self.scatter);
        let root = (2.0 * ratio).max(0.0).sqrt().copysign(raw - expected);

        // The trend is unsure too, above all at a rating that few other levels have.
        let information = self.level_derivatives(level, shrunk).curvature;
        let doubt: f64 = self.terms[level].iter().zip(self.trend_variances).map(|(x, variance)| x * x * variance).sum();
        let surprise = root / (1.0 + doubt * self.weight(information)).sqrt();
        let variance = 1.0 / (information + 1.0 / (self.scatter + doubt));
        Effect { shrunk, raw, variance, expected, surprise, information, is_outlier: false }
    }

    /// How much a level says about the trend, as one over a variance.
    fn weight(&self, information: f64) -> f64 {
        information / (1.0 + information * self.scatter)
    }

    fn mark_outliers(&mut self) {
        let played = self.levels.iter().filter(|observations| !observations.is_empty()).count();
        let surprise = |level: usize| self.effects[level].surprise.abs();
        let mut outliers: Vec<_> = (0..self.levels.len()).filter(|&level| surprise(level) > FIRST_OUTLIER).collect();
        outliers.sort_by(|&one, &other| surprise(other).total_cmp(&surprise(one)));
        let clear = outliers.partition_point(|&level| surprise(level) > OUTLIER);
        outliers.truncate(clear.max(1).min(played.div_ceil(LEVELS_PER_OUTLIER)));
        for level in outliers {
            let information = self.level_derivatives(level, self.effects[level].raw).curvature;
            self.effects[level].variance = 1.0 / (information + 1.0 / VAGUE);
            self.effects[level].is_outlier = true;
        }
    }

    fn most_likely(&self, level: usize, mut effect: f64, prior_variance: f64) -> f64 {
        for _ in 0..MAX_STEPS {
            let before = effect;
            effect = step(effect, self.level_derivatives(level, effect), self.expected(level), prior_variance);
            if (effect - before).abs() < TOLERANCE {
                break;
            }
        }
        effect
    }

    /// Weighted least squares, a coefficient at a time.
    fn fit_trend(&mut self) {
        for (term, precision) in RIDGE.into_iter().enumerate() {
            let mut sum = Derivatives::default();
            let mut support = precision;
            for (level, effect) in self.effects.iter().enumerate() {
                if effect.is_outlier {
                    continue;
                }
                let weight = self.weight(effect.information);
                let pull = (effect.shrunk - effect.expected) / self.scatter;
                let moved = self.expected(level) - effect.expected;
                sum.slope += self.terms[level][term] * (pull - weight * moved);
                sum.curvature += self.terms[level][term].powi(2) * weight;
                let least = LEAST_INFORMATION * self.levels[level].len() as f64;
                support += self.terms[level][term].powi(2) * self.weight(effect.information.max(least));
            }
            self.trend[term] = step(self.trend[term], sum, 0.0, 1.0 / precision);
            self.trend_variances[term] = 1.0 / support;
        }
    }

    fn fit_skills(&mut self) {
        let mut sums = vec![Derivatives::default(); self.skills.len()];
        for (level, observations) in self.levels.iter().enumerate() {
            for observation in observations {
                let one = self.derivatives(level, observation, self.effects[level].value());
                sums[observation.player].slope -= one.slope;
                sums[observation.player].curvature += one.curvature;
            }
        }
        let mut spread = Spread::new(self.kind.prior_skill_variance());
        for (skill, sum) in self.skills.iter_mut().zip(sums) {
            *skill = step(*skill, sum, 0.0, self.skill_variance);
            spread.add(*skill, sum.curvature, self.skill_variance);
        }
        self.skill_variance = spread.variance();
    }

    /// Each level's own noise, drawn towards that of all the levels.
    fn fit_noises(&mut self) {
        let mut squares = vec![0.0; self.levels.len()];
        let mut count = 0;
        for (level, observations) in self.levels.iter().enumerate() {
            for &Observation { player, value } in observations {
                let squared = (value - self.effects[level].value() + self.skills[player]).powi(2);
                squares[level] += squared * (NOISE_FREEDOM + 1.0) / (NOISE_FREEDOM + squared / self.noises[level]);
            }
            count += observations.len();
        }
        let pooled = (squares.iter().sum::<f64>() + PRIOR_WEIGHT * PRIOR_NOISE) / (count as f64 + PRIOR_WEIGHT);
        for (level, observations) in self.levels.iter().enumerate() {
            self.noises[level] = (squares[level] + PRIOR_WEIGHT * pooled) / (observations.len() as f64 + PRIOR_WEIGHT);
        }
    }

    fn fit_scatter(&mut self) {
        // Where trouble is rare the data say little about the scatter, so the prior is well above the least.
        let mut spread = Spread::new(2.0 * self.kind.least_scatter());
        for effect in self.effects.iter().filter(|effect| !effect.is_outlier) {
            spread.add(effect.shrunk - effect.expected, effect.information, self.scatter);
        }
        self.scatter = spread.variance().max(self.kind.least_scatter());
    }

    fn expected(&self, level: usize) -> f64 {
        self.terms[level].iter().zip(self.trend).map(|(term, coefficient)| term * coefficient).sum()
    }

    fn log_posterior(&self, level: usize, effect: f64, prior_variance: f64) -> f64 {
        let mut sum = -(effect - self.expected(level)).powi(2) / prior_variance / 2.0;
        for &Observation { player, value } in &self.levels[level] {
            let predicted = effect - self.skills[player];
            sum += match self.kind {
                Kind::YesOrNo => value * predicted - predicted.exp().ln_1p(),
                Kind::LogTime => {
                    let squared = (value - predicted).powi(2) / self.noises[level];
                    -(NOISE_FREEDOM + 1.0) / 2.0 * (squared / NOISE_FREEDOM).ln_1p()
                }
            };
        }
        sum
    }

    fn level_derivatives(&self, level: usize, effect: f64) -> Derivatives {
        let mut sum = Derivatives::default();
        for observation in &self.levels[level] {
            let one = self.derivatives(level, observation, effect);
            sum.slope += one.slope;
            sum.curvature += one.curvature;
        }
        sum
    }

    fn derivatives(&self, level: usize, observation: &Observation, effect: f64) -> Derivatives {
        let predicted = effect - self.skills[observation.player];
        match self.kind {
            Kind::YesOrNo => {
                let chance = 1.0 / (1.0 + (-predicted).exp());
                Derivatives { slope: observation.value - chance, curvature: chance * (1.0 - chance) }
            }
            // The true curvature is negative far out. The weight of reweighted least squares stands in for it.
            Kind::LogTime => {
                let residual = observation.value - predicted;
                let weight = (NOISE_FREEDOM + 1.0) / (NOISE_FREEDOM * self.noises[level] + residual.powi(2));
                Derivatives { slope: weight * residual, curvature: weight }
            }
        }
    }
}

/// One Newton step from `at`, under a normal prior. It is cut short, since a flat likelihood would send it too far.
fn step(at: f64, likelihood: Derivatives, prior_mean: f64, prior_variance: f64) -> f64 {
    let slope = likelihood.slope - (at - prior_mean) / prior_variance;
    let curvature = likelihood.curvature + 1.0 / prior_variance;
    at + (slope / curvature).clamp(-1.0, 1.0)
}

/// Where the fit begins: the median of the levels' averages, each counted once for each of its players.
fn typical_effect(kind: Kind, levels: &[Vec<Observation>]) -> f64 {
    let mut averages = Vec::new();
    for observations in levels {
        let count = observations.len() as f64;
        let sum: f64 = observations.iter().map(|observation| observation.value).sum();
        let average = match kind {
            Kind::YesOrNo => ((sum + 0.5) / (count - sum + 0.5)).ln(),
            Kind::LogTime => sum / count,
        };
        averages.extend(std::iter::repeat_n(average, observations.len()));
    }
    averages.sort_by(f64::total_cmp);
    averages.get(averages.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}

/// For each level: 1, its rating and the square of that. Ratings are measured from the average of those played.
fn trend_terms(levels: &[Vec<Observation>], ratings: &[f64]) -> Vec<[f64; 3]> {
    let mut sum = 0.0;
    let mut count = 0;
    for (observations, rating) in levels.iter().zip(ratings) {
        sum += rating * observations.len() as f64;
        count += observations.len();
    }
    let centre = sum / count.max(1) as f64;
    ratings.iter().map(|rating| (rating - centre) / RATING_UNIT).map(|x| [1.0, x, x * x]).collect()
}

/// Estimates a variance from values that have been drawn towards zero. Each counts for as much as its data decided it.
struct Spread {
    squares: f64,
    count: f64,
}

impl Spread {
    fn new(prior: f64) -> Self {
        Self { squares: PRIOR_WEIGHT * prior, count: PRIOR_WEIGHT }
    }

    fn add(&mut self, value: f64, information: f64, variance: f64) {
        self.squares += value * value;
        self.count += information / (information + 1.0 / variance);
    }

    fn variance(&self) -> f64 {
        self.squares / self.count
    }
}
