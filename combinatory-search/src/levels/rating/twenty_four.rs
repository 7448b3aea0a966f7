//! The Game of 24, on which the model of a step is fitted: join four numbers with `+ - * /`, in any order, to make 24.

use combinatory_core::{Op, Value};
use libm::log;

use super::step::Sum;

/// Calls `visit` with every step that can be taken among `numbers`, and the numbers that it leaves.
pub fn for_each_step(numbers: &[Value], visit: &mut dyn FnMut(Sum, &[Value])) {
    for (first, second) in (0..numbers.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
        let mut rest: Vec<_> = numbers.to_vec();
        let (one, other) = (rest.remove(second), rest.remove(first));
        let (large, small) = (one.max(other), one.min(other));
        let either_way = [Op::Add, Op::Multiply, Op::Subtract, Op::Divide].map(|op| (large, op, small));
        for (left, op, right) in either_way.into_iter().chain([Op::Subtract, Op::Divide].map(|op| (small, op, large))) {
            if let Ok(result) = op.apply(left, right) {
                let next = [&rest[..], &[result]].concat();
                visit(Sum { left, op, right, result, target: Value::from(24), at_hand: &rest }, &next);
            }
        }
    }
}

fn chance(numbers: &[Value]) -> f64 {
    if let [last] = numbers {
        return f64::from(u8::from(*last == Value::from(24)));
    }
    let mut onward = Vec::new();
    for_each_step(numbers, &mut |_, next| onward.push(chance(next)));
    if onward.iter().all(|&chance| chance == 0.0) {
        return 0.0;
    }
    let mut onward = onward.into_iter();
    let mut won = 0.0;
    let mut all = 0.0;
    for_each_step(numbers, &mut |sum, _| {
        let appeal = sum.appeal();
        won += appeal.draw * appeal.ease * onward.next().unwrap_or(0.0);
        all += appeal.draw;
    });
    won / all
}

/// How hard people are expected to find making 24 of four numbers, or `None` if it cannot be done.
///
/// It is minus the logarithm of the chance that one attempt wins, by the same model of a step that rates levels.
///
/// ```
/// use combinatory_search::game_of_24;
///
/// assert!(game_of_24([1, 3, 4, 6]) > game_of_24([1, 1, 4, 6]));
/// assert_eq!(game_of_24([1, 1, 1, 1]), None);
/// ```
pub fn game_of_24(numbers: [impl Into<Value>; 4]) -> Option<f64> {
    let mut numbers = numbers.map(Into::into);
    numbers.sort_unstable();
    Some(chance(&numbers)).filter(|&chance| chance > 0.0).map(|chance| -log(chance))
}
