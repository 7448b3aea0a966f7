//! Saying what to change when no candidate will do.

use super::LevelSpec;
use super::layout::Stranded;
use crate::Deduction;

/// How far the candidates got.
#[derive(Debug, Default)]
pub(super) struct Misses {
    pub stranded: Option<Stranded>,
    pub had_layout: bool,
    pub had_route: bool,
    /// The nearest of the ratings that were out of range.
    pub rating: Option<u32>,
    pub lacked_insight: bool,
    pub had_rival_wins: bool,
    pub needed_too_much_trial: bool,
}

impl Misses {
    /// What stopped the candidates that got furthest, and what to change.
    pub fn advice(&self, spec: &LevelSpec) -> String {
        let (low, high) = spec.rating_range().into_inner();
        match (self.rating, spec.insight, self.stranded) {
            _ if self.had_rival_wins => {
                "no candidate had only one win; allow several wins, or more kinds of operation and tile".to_owned()
            }
            (_, Some(insight), _) if self.lacked_insight => {
                let cure = match insight {
                    Deduction::Factors => "allow * in the bag",
                    Deduction::Multiples | Deduction::Opening => "allow *, + or -, and four moves or more",
                    Deduction::Primes => "allow * and / in the bag, and four moves or more",
                    Deduction::Digits => "keep to tiles that end in 0 or 5, with no /",
                    Deduction::Rules => "set a tighter floor or ceiling",
                    Deduction::Sign => "allow negative tiles",
                    Deduction::Parity => "keep to + and -",
                    Deduction::Meeting | Deduction::Shape => "allow fewer moves",
                    Deduction::Size => "allow more moves",
                };
                format!("no candidate turned on {insight}; {cure}, or ask for another insight")
            }
            _ if self.needed_too_much_trial => "every candidate needed more trial than its band allows; \
                 ask for an easier level, or allow fewer moves or more kinds of operation and tile"
                .to_owned(),
            (Some(nearest), ..) if nearest < low => format!(
                "the hardest candidate was rated {nearest}, under the {low} to {high} asked for; \
                 allow more moves or operations, or ask for an easier level"
            ),
            (Some(nearest), ..) => format!(
                "the easiest candidate was rated {nearest}, over the {low} to {high} asked for; \
                 allow fewer moves or a smaller board, or ask for a harder level"
            ),
            _ if self.had_route => {
                "every candidate had a shorter win, or one with an idle move; allow more kinds of tile, or fewer moves"
                    .to_owned()
            }
            (.., Some(Stranded { tile, start, moves })) if !self.had_layout && spec.sketch.is_some() => format!(
                "no path of {moves} moves from {start} crosses the tile at {tile}; \
                 remove that tile, move the start, or change the number of moves"
            ),
            _ if !self.had_layout && spec.is_square() => {
                "the board has no room for that many moves; allow a larger size, or fewer moves".to_owned()
            }
            _ if !self.had_layout => {
                "no board of those shapes suits that many moves; allow other shapes or moves".to_owned()
            }
            _ if spec.max_factor.is_some() => "no route kept to the rules and the tables without an idle move; \
                                               allow a larger factor, other tiles or operations, or fewer moves"
                .to_owned(),
            _ => match spec.target {
                Some(target) => format!(
                    "no route reached {target} without an idle move; \
                     change the target, fix fewer tiles, or allow other tiles, operations or moves"
                ),
                None => "no route kept to the rules without an idle move; \
                         widen the floor and ceiling, or allow other tiles, operations or fewer moves"
                    .to_owned(),
            },
        }
    }
}
