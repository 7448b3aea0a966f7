//! Pausing a round to see what the answer already has, so that the rest can leave out what is
//! [settled](super::settled).
//!
//! A *stage* makes the table of one ending, and so of all that end with it. What has gone through their exits then
//! joins the answer. Each stage's ending is the last part of the one before, whose tables wait in the cache, so nothing
//! is made twice. And since what is settled changes only between stages, the work does not depend on the threads.

use super::plan::{NodeId, Plan};

/// A stage has at least this many times the trails of the one before. More stages would settle little more.
const GROWTH: usize = 3;

/// At most `most` endings, each the commonest of its length that ends with the next. The last is the root.
pub(super) fn stages(plan: &Plan, most: usize) -> Vec<NodeId> {
    let mut stages = vec![Plan::ROOT];
    for node in std::iter::successors(Some(Plan::ROOT), |&node| Some(plan.node(node).children.last()?.1)) {
        if stages.len() < most && plan.node(node).trails * GROWTH < plan.node(stages[0]).trails {
            stages.insert(0, node);
        }
    }
    stages
}
