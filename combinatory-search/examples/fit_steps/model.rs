//! The model player's chance as a function of the weights, and fitting those by gradient descent.

use combinatory_core::Value;
use combinatory_search::internals::{FEATURES, for_each_step};

/// The weights for drawing a player to a step, then those for its ease, then the intercept and slope from difficulty
/// to time.
pub type Weights = [f64; 2 * FEATURES + 2];

/// The pull of each weight towards zero, against the squared error summed over the puzzles.
const RIDGE: f64 = 0.3;
const ROUNDS: usize = 250;

/// Numbers from which 24 can be made, with every step among them.
pub struct Node(Vec<Edge>);

struct Edge {
    /// The features that are not zero, by index.
    features: Vec<(usize, f64)>,
    /// Where it leads, unless that is lost.
    next: Option<Node>,
}

impl Node {
    pub fn new(numbers: &[Value]) -> Option<Self> {
        if let [last] = numbers {
            return (*last == Value::from(24)).then(|| Self(Vec::new()));
        }
        let mut edges = Vec::new();
        for_each_step(numbers, &mut |_, next| edges.push(Edge { features: Vec::new(), next: Self::new(next) }));
        edges.iter().find(|edge| edge.next.is_some())?;
        let mut unfilled = edges.iter_mut();
        for_each_step(numbers, &mut |sum, _| {
            let features = sum.features().into_iter().enumerate().filter(|&(_, feature)| feature != 0.0);
            unfilled.next().expect("the steps are the same as before").features = features.collect();
        });
        Some(Self(edges))
    }

    /// The chance of a win, and its gradient.
    fn chance(&self, weights: &Weights) -> (f64, Weights) {
        let mut gradient = [0.0; _];
        if self.0.is_empty() {
            return (1.0, gradient);
        }
        let dot = |edge: &Edge, from: usize| edge.features.iter().map(|&(at, x)| weights[from + at] * x).sum::<f64>();
        let draws: Vec<f64> = self.0.iter().map(|edge| dot(edge, 0).exp()).collect();
        let all = draws.iter().sum::<f64>();
        let mut won = 0.0;
        for (edge, draw) in self.0.iter().zip(&draws) {
            let Some((onward, slopes)) = edge.next.as_ref().map(|next| next.chance(weights)) else { continue };
            let ease = 1.0 / (1.0 + (-dot(edge, FEATURES)).exp());
            let taken = draw / all * ease;
            won += taken * onward;
            for (sum, slope) in gradient.iter_mut().zip(slopes) {
                *sum += taken * slope;
            }
            for &(at, x) in &edge.features {
                gradient[at] += taken * onward * x;
                gradient[FEATURES + at] += taken * onward * (1.0 - ease) * x;
            }
        }
        for (edge, draw) in self.0.iter().zip(&draws) {
            for &(at, x) in &edge.features {
                gradient[at] -= won * draw / all * x;
            }
        }
        (won, gradient)
    }

    /// The time that the weights predict, on the scale that they were fitted to.
    pub fn predict(&self, weights: &Weights) -> f64 {
        weights[2 * FEATURES] - weights[2 * FEATURES + 1] * self.chance(weights).0.ln()
    }
}

/// The weights that best predict the times, by Adam on the squared error.
pub fn fit(puzzles: &[(&Node, f64)]) -> Weights {
    let (mut weights, mut mean, mut square): (Weights, Weights, Weights) = ([0.0; _], [0.0; _], [0.0; _]);
    weights[2 * FEATURES..].copy_from_slice(&[-4.0, 0.5]);
    for round in 1..=ROUNDS {
        let rate = 0.1 * (1.02 - round as f64 / ROUNDS as f64);
        for (at, slope) in gradient(&weights, puzzles).into_iter().enumerate() {
            mean[at] = 0.9 * mean[at] + 0.1 * slope;
            square[at] = 0.99 * square[at] + 0.01 * slope * slope;
            let unbiased = |average: f64, decay: f64| average / (1.0 - decay.powi(round as i32));
            weights[at] -= rate * unbiased(mean[at], 0.9) / (unbiased(square[at], 0.99).sqrt() + 1e-9);
        }
    }
    weights
}

fn gradient(weights: &Weights, puzzles: &[(&Node, f64)]) -> Weights {
    let (intercept, slope) = (weights[2 * FEATURES], weights[2 * FEATURES + 1]);
    let mut gradient = weights.map(|weight| RIDGE * weight);
    gradient[2 * FEATURES..].fill(0.0);
    for (puzzle, time) in puzzles {
        let (chance, slopes) = puzzle.chance(weights);
        let error = intercept - slope * chance.ln() - time;
        for (sum, each) in gradient.iter_mut().zip(slopes) {
            *sum -= error * slope * each / chance;
        }
        gradient[2 * FEATURES] += error;
        gradient[2 * FEATURES + 1] -= error * chance.ln();
    }
    gradient
}
