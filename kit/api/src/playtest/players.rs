//! Who played: one player may be in several files, and one file of events holds many players.

use std::collections::{BTreeMap, HashMap};

use crate::play::Tally;

/// What one file, or all of them, says of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// For each level that they opened, by its index in the pack.
    pub tallies: BTreeMap<usize, Tally>,
    /// The level that they played last, if that is known.
    pub current: Option<usize>,
}

impl Player {
    pub fn has_started(&self) -> bool {
        self.tallies.values().any(|tally| tally.started)
    }

    /// Where they stopped: at the level that they were last trying, and otherwise at the furthest that they came.
    pub fn last_level(&self) -> Option<usize> {
        let (&furthest, tally) = self.tallies.iter().rfind(|(_, tally)| tally.started)?;
        if let Some(current) = self.current
            && let Some(in_play) = self.tallies.get(&current)
            && !in_play.won
            && (in_play.started || tally.won)
        {
            return Some(current);
        }
        let has_opened_next = tally.won && self.tallies.contains_key(&(furthest + 1));
        Some(if has_opened_next { furthest + 1 } else { furthest })
    }

    /// The levels that count as evidence: those that were started.
    ///
    /// A file with no times cannot tell a glance from long thought, so there the level that they stopped at counts too.
    pub fn tries(&self) -> impl Iterator<Item = (usize, Tally)> {
        let is_timed = self.tallies.values().any(|tally| tally.ms > 0);
        let stop = if is_timed { None } else { self.last_level() };
        let all = self.tallies.iter().map(|(&level, &tally)| (level, tally));
        all.filter(move |&(level, tally)| tally.started || Some(level) == stop)
    }

    /// It is greater for a later export of the same player.
    fn extent(&self) -> (usize, usize, u128) {
        let won = self.tallies.values().filter(|tally| tally.won).count();
        (won, self.tallies.len(), self.tallies.values().map(|tally| u128::from(tally.ms)).sum())
    }

    /// Adds another account of the same player, and says whether it held anything new.
    fn merge(&mut self, other: &Self) -> bool {
        let mut has_changed = false;
        for (&level, &theirs) in &other.tallies {
            let before = self.tallies.get(&level).copied();
            let own = self.tallies.entry(level).or_default();
            own.merge(theirs);
            has_changed |= before != Some(*own);
        }
        has_changed
    }
}

/// One player, as one file has them.
#[derive(Debug)]
pub struct Account {
    /// Accounts that share any id are of the same player.
    pub ids: Vec<String>,
    pub player: Player,
}

/// What became of a file's accounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// None is of a player who started a level of the pack.
    Foreign,
    /// They add nothing to other files, of which this is one.
    Repeats(usize),
    Counted,
}

/// Joins the accounts in `files` into players, and says what became of each file.
pub fn gather(files: Vec<Vec<Account>>) -> (Vec<Player>, Vec<Use>) {
    let mut uses = vec![Use::Foreign; files.len()];
    let mut accounts = Vec::new();
    let mut groups = Groups::default();
    for (file, found) in files.into_iter().enumerate() {
        for Account { ids, player } in found {
            groups.add(ids);
            accounts.push((file, player));
        }
    }
    let mut by_player: BTreeMap<usize, Vec<(usize, Player)>> = BTreeMap::new();
    for (index, account) in accounts.into_iter().enumerate() {
        by_player.entry(groups.root(index)).or_default().push(account);
    }

    let mut players = Vec::new();
    for mut accounts in by_player.into_values() {
        // The fullest comes first, so that it is the earlier export that is named, in whatever order they were given.
        accounts.sort_by_cached_key(|(_, player)| std::cmp::Reverse(player.extent()));
        if !accounts.iter().any(|(_, player)| player.has_started()) {
            continue;
        }
        let (first_file, mut player) = accounts.remove(0);
        uses[first_file] = Use::Counted;
        for (file, other) in accounts {
            if player.merge(&other) {
                uses[file] = Use::Counted;
            } else if uses[file] == Use::Foreign {
                uses[file] = Use::Repeats(first_file);
            }
        }
        players.push(player);
    }
    (players, uses)
}

/// A union-find of accounts, which are numbered as they are added.
#[derive(Default)]
struct Groups {
    parents: Vec<usize>,
    by_id: HashMap<String, usize>,
}

impl Groups {
    fn add(&mut self, ids: Vec<String>) {
        let account = self.parents.len();
        self.parents.push(account);
        for id in ids {
            let earlier = *self.by_id.entry(id).or_insert(account);
            let theirs = self.root(earlier);
            let own = self.root(account);
            self.parents[own.max(theirs)] = own.min(theirs);
        }
    }

    fn root(&mut self, mut account: usize) -> usize {
        while self.parents[account] != account {
            self.parents[account] = self.parents[self.parents[account]];
            account = self.parents[account];
        }
        account
    }
}
