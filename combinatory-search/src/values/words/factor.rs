//! The tables for multiplying and dividing by one number.

use super::classes::{Class, Classes};

/// The size of a tile, `t`. Its sign is seen to by negating a set first.
#[derive(Debug)]
pub(super) struct Factor {
    pub size: i32,
    /// By class: the fractional and whole parts of the fraction times `t`.
    products: Vec<(Class, i32)>,
    /// By class, and then by remainder `r`: the class of `(r + fraction) / t`.
    quotients: Vec<Class>,
}

impl Factor {
    pub fn new(size: i32, classes: &Classes) -> Self {
        let product = |&(top, bottom): &(i32, i32)| classes.split(i64::from(top) * i64::from(size), bottom);
        let quotients = |&(top, bottom): &(i32, i32)| {
            (0..size).map(move |remainder| classes.split((top + remainder * bottom).into(), bottom * size).0)
        };
        Self {
            size,
            products: classes.fractions().iter().map(product).collect(),
            quotients: classes.divisible().iter().flat_map(quotients).collect(),
        }
    }

    /// The entries that [`Factor::new`] makes.
    pub fn entries(size: i32, classes: &Classes) -> usize {
        classes.len() + classes.divisible().len() * size as usize
    }

    #[inline(always)]
    pub fn product(&self, class: Class) -> (Class, i32) {
        self.products[usize::from(class)]
    }

    #[inline(always)]
    pub fn quotients(&self, class: Class) -> &[Class] {
        &self.quotients[usize::from(class) * self.size as usize..][..self.size as usize]
    }
}
