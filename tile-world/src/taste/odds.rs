//! From scores to odds, within bounds that keep a world varied.

use super::tally::weight;

/// Odds are in parts per million.
pub(super) const CERTAIN: u64 = 1_000_000;
/// Shared equally whatever the scores: 2% each for six themes.
const RESERVED: u64 = CERTAIN * 12 / 100;
/// No theme gets more than this many even shares: 40% for six themes.
const CAP: u64 = CERTAIN * 240 / 100;
/// A theme may be absent for this many encounters per theme in the set: 60 for six themes.
const PATIENCE: u64 = 10;

/// The odds of each theme. Rounding down may leave their sum a few millionths short.
pub(super) fn from_scores(scores: &[u16]) -> Vec<u64> {
    let count = scores.len() as u64;
    let (floor, cap) = (RESERVED / count, CAP / count);
    let mut best_first: Vec<usize> = (0..scores.len()).collect();
    best_first.sort_by_key(|&index| std::cmp::Reverse(scores[index]));

    // What the cap takes from a favourite stays in the pot, for those that follow it.
    let (mut pot, mut claims) = (CERTAIN - floor * count, scores.iter().map(|&score| weight(score)).sum::<u64>());
    let mut odds = vec![floor; scores.len()];
    for index in best_first {
        let share = (pot * weight(scores[index]) / claims).min(cap - floor);
        odds[index] += share;
        pot -= share;
        claims -= weight(scores[index]);
    }
    odds
}

/// The theme that must come next, if any, given how many encounters each has been absent for.
///
/// Only one theme can come at a time, so when several near the limit together, their queue starts early.
pub(super) fn overdue(absences: &[u64]) -> Option<usize> {
    let limit = PATIENCE * absences.len() as u64;
    let mut queue: Vec<usize> = (0..absences.len()).collect();
    queue.sort_by_key(|&index| std::cmp::Reverse(absences[index]));
    let is_late = queue.iter().zip(1..).any(|(&index, turn)| absences[index].saturating_add(turn) >= limit);
    is_late.then(|| queue[0])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn six_themes_get_from_2_to_40_percent() {
        assert_eq!(from_scores(&[1024, 0, 0, 0, 0, 0]), [400_000, 120_000, 120_000, 120_000, 120_000, 120_000]);
        // 2% + 88% × 256³ ÷ (256³ + 5 × 1280³)
        assert_eq!(from_scores(&[0, 1024, 1024, 1024, 1024, 1024])[0] / 10, 2140);
        assert_eq!(from_scores(&[0]), [CERTAIN]);
    }

    proptest! {
        #[test]
        fn odds_are_bounded_and_follow_the_scores(scores in prop::collection::vec(0..=1024u16, 1..=64)) {
            let (odds, count) = (from_scores(&scores), scores.len() as u64);
            prop_assert!((CERTAIN - 2 * count..=CERTAIN).contains(&odds.iter().sum()));
            for (a, score) in odds.iter().zip(&scores) {
                prop_assert!((RESERVED / count..=CAP / count).contains(a));
                prop_assert!(odds.iter().zip(&scores).all(|(b, other)| score < other || a + count >= *b));
            }
        }
    }

    #[test]
    fn themes_that_fall_due_together_all_come_in_time() {
        let mut absences = [0; 6];
        for _ in 0..500 {
            let chosen = overdue(&absences).unwrap_or(0);
            absences = absences.map(|absence| absence + 1);
            assert!(absences.iter().all(|&absence| absence <= 60), "{absences:?}");
            absences[chosen] = 0;
        }
    }
}
