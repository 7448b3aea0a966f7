//! From scores to odds, within bounds that keep a world varied.

use super::tally::weight;

/// Odds are in parts per million.
pub(super) const CERTAIN: u64 = 1_000_000;
/// Shared by weight whatever the scores: 2% each for six equal themes.
const RESERVED: u64 = CERTAIN * 12 / 100;
/// No theme gets more than this many times its share by weight: 40% for six equal themes.
const CAP: u64 = CERTAIN * 240 / 100;
/// A theme may be absent for this many times as long as its weight would have it: 60 encounters for six equal themes.
const PATIENCE: u64 = 10;

fn total(weights: &[u16]) -> u64 {
    weights.iter().copied().map(u64::from).sum()
}

pub(super) fn as_fractions(odds: Vec<u64>) -> Vec<f64> {
    odds.into_iter().map(|odds| odds as f64 / CERTAIN as f64).collect()
}

/// The odds of each theme where taste has no say.
pub(super) fn from_weights(weights: &[u16]) -> Vec<u64> {
    let total = total(weights);
    weights.iter().map(|&weight| CERTAIN * u64::from(weight) / total).collect()
}

/// The odds of each theme. Rounding down may leave their sum a few millionths short.
pub(super) fn from_scores(scores: &[u16], weights: &[u16]) -> Vec<u64> {
    let total = total(weights);
    let part = |whole: u64, index: usize| whole * u64::from(weights[index]) / total;
    let claim = |index: usize| weight(scores[index]) * u64::from(weights[index]);
    let mut best_first: Vec<usize> = (0..scores.len()).collect();
    best_first.sort_by_key(|&index| std::cmp::Reverse(scores[index]));

    // What the cap takes from a favourite stays in the pot, for those that follow it.
    let mut odds: Vec<u64> = (0..scores.len()).map(|index| part(RESERVED, index)).collect();
    let mut pot = CERTAIN - odds.iter().sum::<u64>();
    let mut claims = (0..scores.len()).map(claim).sum::<u64>();
    for index in best_first {
        let share = (pot * claim(index) / claims).min(part(CAP, index) - odds[index]);
        odds[index] += share;
        pot -= share;
        claims -= claim(index);
    }
    odds
}

/// The theme that must come next, if any, given how many encounters each has been absent for.
///
/// Only one theme can come at a time, so when several near their limits together, their queue starts early.
pub(super) fn overdue(absences: &[u64], weights: &[u16]) -> Option<usize> {
    let total = total(weights);
    let grace = |index: usize| i128::from(PATIENCE * total / u64::from(weights[index])) - i128::from(absences[index]);
    let mut queue: Vec<(i128, usize)> = (0..absences.len()).map(|index| (grace(index), index)).collect();
    queue.sort_unstable();
    queue.iter().zip(1..).any(|(&(grace, _), turn)| grace <= turn).then(|| queue[0].1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn six_themes_get_from_2_to_40_percent() {
        assert_eq!(
            from_scores(&[1024, 0, 0, 0, 0, 0], &[100; 6]),
            [400_000, 120_000, 120_000, 120_000, 120_000, 120_000]
        );
        // 2% + 88% × 256³ ÷ (256³ + 5 × 1280³)
        assert_eq!(from_scores(&[0, 1024, 1024, 1024, 1024, 1024], &[100; 6])[0] / 10, 2140);
        assert_eq!(from_scores(&[0], &[1]), [CERTAIN]);
    }

    proptest! {
        #[test]
        fn odds_are_bounded_and_follow_the_scores(scores in prop::collection::vec(0..=1024u16, 1..=64)) {
            let (odds, count) = (from_scores(&scores, &vec![100; scores.len()]), scores.len() as u64);
            prop_assert!((CERTAIN - 2 * count..=CERTAIN).contains(&odds.iter().sum()));
            for (a, score) in odds.iter().zip(&scores) {
                prop_assert!((RESERVED / count..=CAP / count).contains(a));
                prop_assert!(odds.iter().zip(&scores).all(|(b, other)| score < other || a + count >= *b));
            }
        }

        #[test]
        fn bounds_follow_the_weights(rows in prop::collection::vec((0..=1024u16, 1..=1000u16), 1..=64)) {
            let (scores, weights): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            let odds = from_scores(&scores, &weights);
            let shares = from_weights(&weights);
            let count = scores.len() as u64;
            prop_assert!((CERTAIN - 3 * count..=CERTAIN).contains(&odds.iter().sum()));
            prop_assert!(odds.iter().zip(&shares).all(|(&odds, share)| (share * 12 / 100..=(share + 1) * 240 / 100).contains(&odds)));
            let level = from_scores(&vec![512; weights.len()], &weights);
            prop_assert!(level.iter().zip(&shares).all(|(odds, &share)| odds.abs_diff(share) <= 2 * count));
        }
    }

    #[test]
    fn themes_that_fall_due_together_all_come_in_time() {
        let mut absences = [0; 6];
        for _ in 0..500 {
            let chosen = overdue(&absences, &[100; 6]).unwrap_or(0);
            absences = absences.map(|absence| absence + 1);
            assert!(absences.iter().all(|&absence| absence <= 60), "{absences:?}");
            absences[chosen] = 0;
        }
    }
}
