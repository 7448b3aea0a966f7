//! A trie of words, which remembers the paths that spell each.

use std::iter::successors;

use super::paths::Turns;
use super::puzzle::Letter;
use crate::Stop;
use crate::budget::meter::Meter;
use crate::budget::pausable::Lease;

/// Ends a linked list.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub letter: Letter,
    /// How many letters lead here.
    pub depth: u8,
    /// How many paths spell the word that ends here.
    pub paths: u32,
    last_path: u32,
    first_child: u32,
    /// Siblings are in the order of their letters.
    next_sibling: u32,
}

/// The root is branch 0, and every branch comes after its parent.
#[derive(Debug)]
pub(super) struct Words<'a> {
    branches: Vec<Branch>,
    /// Each path, with the one before it that spells the same word.
    paths: Vec<(Turns, u32)>,
    lease: Lease<'a>,
}

impl<'a> Words<'a> {
    pub fn new(meter: &'a Meter) -> Result<Self, Stop> {
        let mut words = Self { branches: Vec::new(), paths: Vec::new(), lease: Lease::new(meter) };
        words.sprout(0, 0, NONE)?;
        Ok(words)
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    pub fn path_count(&self) -> usize {
        self.paths.len()
    }

    #[inline]
    pub fn children(&self, branch: usize) -> impl Iterator<Item = usize> {
        successors(link(self.branches[branch].first_child), |&child| link(self.branches[child].next_sibling))
    }

    /// Adds a path, and returns how many branches that looked at.
    #[inline]
    pub fn insert(&mut self, word: impl Iterator<Item = Letter>, turns: Turns) -> Result<u64, Stop> {
        let (mut at, mut looks) = (0, 0);
        for letter in word {
            let (mut before, mut next) = (None, self.branches[at].first_child);
            while let Some(smaller) = link(next).filter(|&next| self.branches[next].letter < letter) {
                (before, next) = (Some(smaller), self.branches[smaller].next_sibling);
                looks += 1;
            }
            if link(next).is_none_or(|next| self.branches[next].letter != letter) {
                next = self.sprout(letter, self.branches[at].depth + 1, next)?;
                match before {
                    Some(before) => self.branches[before].next_sibling = next,
                    None => self.branches[at].first_child = next,
                }
            }
            at = next as usize;
            looks += 1;
        }
        self.lease.reserve(&mut self.paths, 1)?;
        let end = &mut self.branches[at];
        self.paths.push((turns, end.last_path));
        (end.paths, end.last_path) = (end.paths + 1, self.paths.len() as u32 - 1);
        Ok(looks)
    }

    /// The paths that spell a word of the trie.
    pub fn spelling(&self, word: impl Iterator<Item = Letter>) -> impl Iterator<Item = Turns> {
        let child = |at, letter| self.children(at).find(|&child| self.branches[child].letter == letter);
        let end = word.fold(0, |at, letter| child(at, letter).expect("the word is in the trie"));
        successors(link(self.branches[end].last_path), |&path| link(self.paths[path].1)).map(|path| self.paths[path].0)
    }

    fn sprout(&mut self, letter: Letter, depth: u8, next_sibling: u32) -> Result<u32, Stop> {
        self.lease.reserve(&mut self.branches, 1)?;
        self.branches.push(Branch { letter, depth, paths: 0, last_path: NONE, first_child: NONE, next_sibling });
        Ok(self.branches.len() as u32 - 1)
    }
}

#[inline]
fn link(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}
