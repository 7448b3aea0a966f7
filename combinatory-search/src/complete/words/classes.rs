//! The fractional parts that values can have, and what multiplying and dividing do to them.

use combinatory_core::Value;
use smallvec::SmallVec;

/// More classes than this leave most words with one value, and then sorted lists are quicker.
const MAX_CLASSES: usize = 40_000;
/// Holds the tables of all tiles to a few milliseconds of set-up.
const MAX_LANDINGS: usize = 1 << 20;

/// A fractional part, and the denominator that it has in lowest terms. Both are places in [`Classes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Class {
    pub id: u16,
    pub denominator: u16,
}

/// A number, as its fractional and whole parts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub class: Class,
    pub whole: i32,
}

/// Every fraction in `0..1` that a search can meet. Those that need fewer divisions come first.
#[derive(Debug)]
pub(super) struct Classes {
    denominators: Vec<i32>,
    /// For each number of divisions, how many of the denominators it can give.
    within: Vec<usize>,
    /// Each class, with its numerator.
    fractions: Vec<(Class, i32)>,
}

impl Classes {
    /// The classes after up to `divisions` divisions of `start` by `tiles`, or `None` if they are too many, or if
    /// their tables would have over `most_landings` entries.
    pub fn new(start: Value, tiles: &[i32], divisions: usize, most_landings: usize) -> Option<Self> {
        let mut classes = Self { denominators: Vec::new(), within: Vec::new(), fractions: Vec::new() };
        let sum_of_tiles = tiles.iter().map(|tile| tile.unsigned_abs() as usize).sum::<usize>();
        let mut landings = 0;
        classes.add_divisors(start.denominator().try_into().ok()?)?;
        classes.within.push(classes.denominators.len());
        for _ in 0..divisions {
            landings =
                classes.len().checked_mul(sum_of_tiles).filter(|&size| size <= most_landings.min(MAX_LANDINGS))?;
            for known in 0..classes.denominators.len() {
                for tile in tiles {
                    classes.add_divisors(classes.denominators[known].checked_mul(tile.abs())?)?;
                }
            }
            classes.within.push(classes.denominators.len());
        }
        (landings + classes.len() * tiles.len() <= most_landings.min(MAX_LANDINGS)).then_some(classes)
    }

    fn add_divisors(&mut self, number: i32) -> Option<()> {
        // The divisors of a denominator are all listed with it, and their classes are as many as it is large.
        if self.denominators.contains(&number) {
            return Some(());
        } else if number as usize > MAX_CLASSES {
            return None;
        }
        for divisor in (1..=number).filter(|divisor| number % divisor == 0) {
            if !self.denominators.contains(&divisor) {
                let denominator = self.denominators.len() as u16;
                self.denominators.push(divisor);
                for numerator in (0..divisor).filter(|&numerator| gcd(numerator, divisor) == 1) {
                    let id = Some(self.fractions.len()).filter(|&id| id < MAX_CLASSES)? as u16;
                    self.fractions.push((Class { id, denominator }, numerator));
                }
            }
        }
        Some(())
    }

    pub fn len(&self) -> usize {
        self.fractions.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Class> {
        self.fractions.iter().map(|&(class, _)| class)
    }

    /// How many denominators a value can have while `left` divisions are still to come.
    pub fn denominators_with(&self, left: usize) -> usize {
        self.within[self.within.len() - 1 - left]
    }

    /// The numerator and denominator of a class.
    pub fn fraction(&self, class: Class) -> (i32, i32) {
        (self.fractions[usize::from(class.id)].1, self.denominators[usize::from(class.denominator)])
    }

    /// Splits a number that the search can meet.
    pub fn split(&self, numerator: i64, denominator: i32) -> Landing {
        let rest = numerator.rem_euclid(denominator.into()) as i32;
        let common = gcd(rest, denominator);
        let lowest = self.denominators.iter().position(|&known| known == denominator / common);
        let key = (lowest.expect("every denominator is listed") as u16, rest / common);
        let place = self.fractions.binary_search_by_key(&key, |&(class, numerator)| (class.denominator, numerator));
        let class = self.fractions[place.expect("every fraction is listed")].0;
        Landing { class, whole: numerator.div_euclid(denominator.into()) as i32 }
    }

    /// What `tile` does to each class.
    pub fn effect_of(&self, tile: i32) -> Effect {
        let size = tile.abs();
        // Negating `whole + f` gives `!whole + (1 - f)`. The kernels see to the whole part.
        let signed = |class| {
            let (top, bottom) = self.fraction(class);
            (i64::from(if tile < 0 { bottom - top } else { top }), bottom)
        };
        let products = self.iter().map(signed).map(|(top, bottom)| self.split(top * i64::from(size), bottom)).collect();

        let divisible = if self.within.len() > 1 { self.denominators_with(1) } else { 0 };
        let (mut quotients, mut quotient_denominators) = (Vec::new(), vec![SmallVec::new(); divisible]);
        for class in self.iter().take_while(|class| usize::from(class.denominator) < divisible) {
            let ((top, bottom), seen) = (signed(class), &mut quotient_denominators[usize::from(class.denominator)]);
            for remainder in 0..size {
                let landing = self.split(top + i64::from(remainder * bottom), bottom * size);
                quotients.push(landing);
                if !seen.contains(&landing.class.denominator) {
                    seen.push(landing.class.denominator);
                }
            }
        }
        let mut effect = Effect { tile, products, quotients, product_denominators: Vec::new(), quotient_denominators };
        effect.product_denominators.resize(self.denominators.len(), 0);
        for (class, product) in self.iter().zip(&effect.products) {
            effect.product_denominators[usize::from(class.denominator)] = product.class.denominator;
        }
        effect
    }
}

/// What one tile does to fractional parts.
#[derive(Debug)]
pub(super) struct Effect {
    pub tile: i32,
    /// By class: the fraction times the tile.
    pub products: Vec<Landing>,
    /// By class, and then by what the tile leaves of the whole part: that plus the fraction, over the tile.
    pub quotients: Vec<Landing>,
    /// By denominator: that of the product.
    pub product_denominators: Vec<u16>,
    /// By denominator: those that the quotient can have.
    pub quotient_denominators: Vec<SmallVec<[u16; 8]>>,
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
