//! Memory that counts against a search's budget for as long as it is held.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::Stop;
use crate::budget::meter::{Meter, bytes_of};

/// A vector that grows only within the budget, and fails rather than aborts when the system refuses.
pub(crate) struct Held<'m, T> {
    items: Vec<T>,
    meter: &'m Meter,
}

impl<'m, T> Held<'m, T> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { items: Vec::new(), meter }
    }

    pub fn with_capacity(meter: &'m Meter, capacity: usize) -> Result<Self, Stop> {
        let mut held = Self::new(meter);
        held.reserve(capacity)?;
        Ok(held)
    }

    #[inline]
    pub fn reserve(&mut self, more: usize) -> Result<(), Stop> {
        self.meter.reserve(&mut self.items, more)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Stop> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }

    pub fn resize_with(&mut self, len: usize, item: impl FnMut() -> T) -> Result<(), Stop> {
        self.reserve(len.saturating_sub(self.items.len()))?;
        self.items.resize_with(len, item);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    /// Gives back the room that it does not use.
    pub fn shrink_to_fit(&mut self) {
        let before = bytes_of(&self.items);
        self.items.shrink_to_fit();
        self.meter.release(before - bytes_of(&self.items));
    }

    /// Hands the items to the caller, whose memory they then are.
    pub fn into_vec(mut self) -> Vec<T> {
        self.meter.release(bytes_of(&self.items));
        std::mem::take(&mut self.items)
    }
}

impl<'m, T: Clone> Held<'m, T> {
    pub fn filled(meter: &'m Meter, len: usize, item: T) -> Result<Self, Stop> {
        let mut held = Self::new(meter);
        held.resize(len, item)?;
        Ok(held)
    }

    #[inline]
    pub fn resize(&mut self, len: usize, item: T) -> Result<(), Stop> {
        self.reserve(len.saturating_sub(self.items.len()))?;
        self.items.resize(len, item);
        Ok(())
    }

    #[inline]
    pub fn extend_from_slice(&mut self, items: &[T]) -> Result<(), Stop> {
        self.reserve(items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }

    pub fn dedup(&mut self)
    where
        T: PartialEq,
    {
        self.items.dedup();
    }
}

impl<T> Deref for Held<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Held<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Drop for Held<'_, T> {
    fn drop(&mut self) {
        self.meter.release(bytes_of(&self.items));
    }
}

impl<T> fmt::Debug for Held<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Held({} items)", self.items.len())
    }
}

/// The count of memory that lives in many small containers, and as long as this does.
#[derive(Debug)]
pub(crate) struct Loan<'m> {
    bytes: AtomicUsize,
    meter: &'m Meter,
}

impl<'m> Loan<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self { bytes: AtomicUsize::new(0), meter }
    }

    pub fn add(&self, bytes: usize) -> Result<(), Stop> {
        self.meter.hold_piece(bytes)?;
        self.bytes.fetch_add(bytes, Relaxed);
        Ok(())
    }

    /// `len` copies of `item` that this loan covers.
    pub fn filled<T: Copy>(&self, len: usize, item: T) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        self.add(len.saturating_mul(size_of::<T>()))?;
        items.try_reserve_exact(len).map_err(|_| Stop::Memory)?;
        items.resize(len, item);
        Ok(items)
    }

    /// A copy of `items` that this loan covers.
    pub fn copy<T: Copy>(&self, items: &[T]) -> Result<Box<[T]>, Stop> {
        let mut copy = Vec::new();
        if !items.is_empty() {
            self.add(size_of_val(items))?;
            copy.try_reserve_exact(items.len()).map_err(|_| Stop::Memory)?;
            copy.extend_from_slice(items);
        }
        Ok(copy.into_boxed_slice())
    }

    /// Some lists end to end, which this loan covers. Each is freed as soon as it is copied.
    pub fn join<T: Copy>(&self, lists: Vec<Box<[T]>>) -> Result<Box<[T]>, Stop> {
        let len: usize = lists.iter().map(|list| list.len()).sum();
        let mut all = Vec::new();
        self.add(len * size_of::<T>())?;
        all.try_reserve_exact(len).map_err(|_| Stop::Memory)?;
        for list in lists {
            all.extend_from_slice(&list);
        }
        Ok(all.into_boxed_slice())
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.meter.release_pieces(*self.bytes.get_mut());
    }
}
