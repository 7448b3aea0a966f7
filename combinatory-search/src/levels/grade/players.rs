//! The simulated players, and how often they win.
//!
//! A player is a rule that gives each legal move a weight. Given every solution, the chance of a win is a sum of
//! products of those weights, with no sampling error. Only a level with too many solutions to list is played at random.

use combinatory_core::{Game, Level, Move, Route, Value};
use smallvec::SmallVec;

use crate::Stop;
use crate::budget::meter::Meter;
use crate::dice::Dice;

/// A player who sees no win follows their judgement this often for each time that they move at random. Without such
/// slips most levels would be won always or never.
const JUDGED_PER_SLIP: u32 = 3;
/// What playing a move, judging it and taking it back costs.
const MOVE_WORK: u64 = 60;

/// A probability, in units of 2⁻⁶³.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chance(u64);

impl Chance {
    const CERTAIN: Self = Self(1 << 63);

    fn times(self, numerator: u32, denominator: u32) -> Self {
        Self((u128::from(self.0) * u128::from(numerator) / u128::from(denominator)) as u64)
    }

    /// How often certainty must be halved to come down to it, in sixteenths. The logarithm is taken as a straight line
    /// between powers of two, which needs no floating point.
    pub fn sixteenths_of_bits(self) -> u32 {
        let zeros = self.0.max(1).leading_zeros();
        let fraction = ((self.0.max(1) << zeros) >> 59) as u32 - 16;
        zeros * 16 - fraction
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::CERTAIN.0 as f64
    }
}

/// How good a position looks. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Won,
    Off(Value),
    Lost,
}

type Weights = SmallVec<[(Move, u32); 16]>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Player {
    /// How many moves ahead they see. At 0 they move at random.
    sight: u32,
    /// How many games a sample has. Those who think longer win more often, and so need fewer.
    games: u32,
}

impl Player {
    pub const RANDOM: Self = Self { sight: 0, games: 4096 };
    pub const GREEDY: Self = Self { sight: 1, games: 1024 };
    pub const LOOKAHEAD: Self = Self { sight: 2, games: 256 };

    /// The exact chance of a win, given all of the level's solutions in order.
    pub fn chance(self, level: &Level, solutions: &[Route], meter: &Meter) -> Result<Chance, Stop> {
        self.chance_from(&mut Game::new(level), solutions, meter)
    }

    fn chance_from(self, game: &mut Game, solutions: &[Route], meter: &Meter) -> Result<Chance, Stop> {
        if game.is_won() {
            return Ok(Chance::CERTAIN);
        }
        let (depth, weights) = (game.steps().len(), self.weights(game, meter)?);
        let total = weights.iter().map(|&(_, weight)| weight).sum();
        let mut sum = 0;
        for branch in solutions.chunk_by(|one, other| one[depth] == other[depth]) {
            let next = branch[0][depth];
            if let Some(&(_, weight)) = weights.iter().find(|&&(weighed, _)| weighed == next)
                && game.play(next).is_ok()
            {
                sum += self.chance_from(game, branch, meter)?.times(weight, total).0;
                game.undo();
            }
        }
        Ok(Chance(sum))
    }

    /// The share of a fixed series of games that they win. `finished` sees the end of each game.
    pub fn sample(self, level: &Level, meter: &Meter, mut finished: impl FnMut(&Game)) -> Result<Chance, Stop> {
        let (mut dice, mut game, mut wins) = (Dice::new(&[self.sight.into()]), Game::new(level), 0);
        for _ in 0..self.games {
            while !game.is_won() {
                let weights = self.weights(&mut game, meter)?;
                let mut roll = dice.below(weights.iter().map(|&(_, weight)| weight).sum());
                let chosen =
                    weights.iter().find(|(_, weight)| roll.checked_sub(*weight).map(|rest| roll = rest).is_none());
                if chosen.is_none_or(|&(next, _)| game.play(next).is_err()) {
                    break;
                }
            }
            wins += u32::from(game.is_won());
            finished(&game);
            while game.undo().is_some() {}
        }
        Ok(Chance::CERTAIN.times(wins, self.games))
    }

    /// Every legal move, with a weight in proportion to how often they choose it.
    fn weights(self, game: &mut Game, meter: &Meter) -> Result<Weights, Stop> {
        let mut weights: Weights = game.moves().map(|next| (next, 1)).collect();
        let moves = weights.len() as u32;
        meter.spend(MOVE_WORK * u64::from(moves).pow(self.sight).max(2))?;
        if self.sight == 0 {
            return Ok(weights);
        }
        let outlooks: SmallVec<[_; 16]> = weights.iter().map(|&(next, _)| outlook(game, next, self.sight)).collect();
        let best = outlooks.iter().copied().min();
        let ties = outlooks.iter().filter(|&&outlook| Some(outlook) == best).count() as u32;
        let slip = if best == Some(Outlook::Won) { 0 } else { ties };
        for ((_, weight), outlook) in weights.iter_mut().zip(outlooks) {
            *weight = slip + if Some(outlook) == best { JUDGED_PER_SLIP * moves } else { 0 };
        }
        Ok(weights)
    }
}

/// The best position that `next` leads to within `sight` moves. A move that overflows loses.
fn outlook(game: &mut Game, next: Move, sight: u32) -> Outlook {
    let Ok(value) = game.play(next) else { return Outlook::Lost };
    let found = if game.is_won() {
        Outlook::Won
    } else if sight == 1 {
        let gap = game.level().target().and_then(|target| target.checked_sub(value));
        gap.map_or(Outlook::Lost, |gap| Outlook::Off(if gap.numerator() < 0 { -gap } else { gap }))
    } else {
        let replies: SmallVec<[_; 16]> = game.moves().collect();
        replies.into_iter().map(|reply| outlook(game, reply, sight - 1)).min().unwrap_or(Outlook::Lost)
    };
    game.undo();
    found
}

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Op};

    use super::*;
    use crate::Options;
    use crate::budget::pausable::PausableMeter;
    use crate::levels::grade::wins::Wins;

    #[test]
    fn halvings_are_counted_in_sixteenths() {
        let bits = |numerator, denominator| Chance::CERTAIN.times(numerator, denominator).sixteenths_of_bits();
        assert_eq!([bits(1, 1), bits(3, 4), bits(1, 2), bits(1, 1024), bits(0, 1)], [0, 8, 16, 160, 63 * 16]);
    }

    #[test]
    fn played_games_agree_with_the_exact_chance() {
        let board = Board::from_rows([[1, 4, 2], [3, 5, 6], [0, 2, 7]]).unwrap();
        let pace = PausableMeter::new(&Options::new());
        for target in [3, 12, 22, 31] {
            let level = Level::new(board.clone(), Cell::new(1, 1), Op::parse_list("++-*").unwrap()).unwrap();
            let level = level.with_target(target);
            let Wins::All(solutions) = Wins::find(&level, &pace).unwrap() else { panic!("there are few") };
            for player in [Player::RANDOM, Player::GREEDY, Player::LOOKAHEAD] {
                let exact = player.chance(&level, &solutions, &pace.meter).unwrap().to_f64();
                let played = Player { games: 5000, ..player }.sample(&level, &pace.meter, |_| {}).unwrap().to_f64();
                let deviation = (exact * (1.0 - exact) / 5000.0).sqrt();
                assert!(
                    exact > 0.0 && (played - exact).abs() <= 4.0 * deviation + 1e-9,
                    "{player:?}: {played} {exact}"
                );
            }
        }
    }
}
