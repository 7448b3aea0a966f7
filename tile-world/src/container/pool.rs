//! A vector with typed indices, whose freed places are used again.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// The place of a `V` in its [`Pool`].
pub(crate) struct Id<V>(u32, PhantomData<fn() -> V>);

impl<V> Id<V> {
    /// An index that no pool hands out.
    pub const NONE: Self = Self(u32::MAX, PhantomData);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The same index into another pool.
    #[inline]
    pub const fn cast<W>(self) -> Id<W> {
        Id(self.0, PhantomData)
    }
}

impl<V> Clone for Id<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Id<V> {}

impl<V> PartialEq for Id<V> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<V> fmt::Debug for Id<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pool<V> {
    values: Vec<V>,
    free: Vec<Id<V>>,
}

impl<V> Pool<V> {
    pub fn new() -> Self {
        Self { values: Vec::new(), free: Vec::new() }
    }

    pub fn insert(&mut self, value: V) -> Id<V> {
        if let Some(id) = self.free.pop() {
            self[id] = value;
            return id;
        }
        // Like a vector's capacity overflow, this takes more than a terabyte to reach.
        assert!(self.values.len() < Id::<V>::NONE.index(), "the arena has run out of indices");
        reserve_gently(&mut self.values, 1);
        self.values.push(value);
        Id(self.values.len() as u32 - 1, PhantomData)
    }

    pub fn remove(&mut self, id: Id<V>) {
        self.free.push(id);
    }

    /// The value, unless `id` is [`Id::NONE`].
    #[inline]
    pub fn get(&self, id: Id<V>) -> Option<&V> {
        self.values.get(id.index())
    }

    /// How many places there are, in use or free.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Every place, in use or free.
    pub fn iter(&self) -> impl Iterator<Item = (Id<V>, &V)> {
        (0..).map(|index| Id(index, PhantomData)).zip(&self.values)
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.values) + heap_bytes(&self.free)
    }
}

impl<V> Index<Id<V>> for Pool<V> {
    type Output = V;

    #[inline]
    fn index(&self, id: Id<V>) -> &V {
        &self.values[id.index()]
    }
}

impl<V> IndexMut<Id<V>> for Pool<V> {
    #[inline]
    fn index_mut(&mut self, id: Id<V>) -> &mut V {
        &mut self.values[id.index()]
    }
}

/// Makes room by growing a quarter at a time. Doubling would let spare capacity alone cost as much as the tiles.
pub(crate) fn reserve_gently<V>(values: &mut Vec<V>, additional: usize) {
    if values.capacity() - values.len() < additional {
        values.reserve_exact(additional.max(values.len() / 4));
    }
}

pub(crate) fn heap_bytes<V>(values: &Vec<V>) -> usize {
    values.capacity() * size_of::<V>()
}
