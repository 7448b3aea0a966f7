//! Pooling: what share of a crowd holds each opinion of each gene. A newcomer starts with that as their prior.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::column::{Column, EVERYONE, Levels, MAX_OPINIONS, Opinion};
use super::{Features, KIND, MAX_COLUMNS};

/// The receptions after which a player has their full say.
const FULL_SAY: usize = 32;
/// A player with an opinion has this many times the say of one with none, who may just not have met what they like.
const OPINIONATED: u64 = 8;
/// The standard deviations, in tenths, by which a feature must stand out within kinds for a vote. It is less than it takes
/// to tell one player, since chance findings do not add up.
const CONTRAST_FOR_VOTE: i64 = 15;

impl Features {
    /// The order of the players changes nothing. One player alone keeps their samples.
    pub fn pool(players: &[&Self]) -> Self {
        if let [only] = players {
            return (*only).clone();
        }
        let mut votes = BTreeMap::<(&str, bool, usize), BTreeMap<Levels, u64>>::new();
        let mut total_say = 0;
        for player in players {
            let experience = if player.has_crowd() { FULL_SAY } else { player.receptions.len().min(FULL_SAY) } as u64;
            let opinions = player.opinions();
            let say = if opinions.is_empty() { experience } else { experience * OPINIONATED };
            total_say += say;
            for (index, opinion) in opinions {
                let column = &player.columns[index];
                let tally = votes.entry((&column.name, column.is_ordered, column.levels.len())).or_default();
                *tally.entry(opinion.excluded).or_default() += say * u64::from(opinion.share);
            }
        }

        let mut columns = Vec::new();
        for ((name, is_ordered, levels), opinions) in votes {
            let opinion =
                |(excluded, votes): (Levels, u64)| Opinion { excluded, share: (votes / total_say.max(1)) as u32 };
            let mut crowd: Vec<Opinion> =
                opinions.into_iter().map(opinion).filter(|opinion| opinion.share > 0).collect();
            crowd.sort_by_key(|opinion| Reverse(opinion.share));
            crowd.truncate(MAX_OPINIONS);
            let mut column = Column { crowd, ..Column::new(name, is_ordered, levels) };
            if 2 * column.crowd_that_cares() > EVERYONE {
                strengthen_majority(&mut column);
                column.excluded = column.crowd[0].excluded;
            }
            columns.push(column);
        }
        if !columns.is_empty() {
            columns.insert(KIND, Column::new("kind", false, 0));
        }
        columns.truncate(MAX_COLUMNS);
        Self { columns, ..Self::default() }
    }

    /// This player's opinions, each with the index of its gene. A share is how sure it is.
    fn opinions(&self) -> Vec<(usize, Opinion)> {
        let likeliest = self.with_likeliest_rule();
        let mut opinions = Vec::new();
        for (index, column) in likeliest.columns.iter().enumerate().skip(KIND + 1) {
            let is_found = || likeliest.is_well_founded() && likeliest.stands_out_in_kinds(index, CONTRAST_FOR_VOTE);
            if self.receptions.is_empty() {
                opinions.extend(column.crowd.iter().map(|&opinion| (index, opinion)));
            } else if column.excluded != 0 && (!column.crowd.is_empty() || is_found()) {
                opinions.push((index, Opinion { excluded: column.excluded, share: likeliest.confidence(index) }));
            }
        }
        opinions
    }
}

/// Squares the odds that a newcomer cares about a gene. Many who are each fairly sure of it are together very sure.
fn strengthen_majority(column: &mut Column) {
    let cares = column.crowd_that_cares();
    let squares = cares.pow(2) + (EVERYONE - cares).pow(2);
    for opinion in &mut column.crowd {
        opinion.share = opinion.share * cares * EVERYONE / squares;
    }
}
