//! The fractional parts that values can have.

/// A fractional part, as its place in [`Classes`].
pub(super) type Class = u16;

/// More classes than this leave most words with one value, and then sorted lists are quicker.
const MAX_CLASSES: usize = 40_000;

/// Every fraction in `0..1` that a search can meet. Those that need fewer divisions come first.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    /// Numerators and denominators, in lowest terms. Those with one denominator stand together, ascending.
    fractions: Vec<(i32, i32)>,
    /// Each denominator, and its first class. Ascending.
    denominators: Vec<(i32, usize)>,
    divisible: usize,
}

impl Classes {
    pub const WHOLE: Class = 0;

    /// The classes after up to `divisions` divisions by `tiles` of a value with the denominator `start`, or `None` if
    /// they are over `most`.
    pub fn new(start: i32, tiles: &[i32], divisions: usize, most: usize) -> Option<Self> {
        let most = most.min(MAX_CLASSES);
        let mut classes = Self { fractions: Vec::new(), denominators: Vec::new(), divisible: 0 };
        classes.add_divisors(start, most)?;
        for _ in 0..divisions {
            classes.divisible = classes.len();
            for (known, _) in classes.denominators.clone() {
                tiles.iter().try_for_each(|tile| classes.add_divisors(known.checked_mul(tile.abs())?, most))?;
            }
        }
        Some(classes)
    }

    fn add_divisors(&mut self, number: i32, most: usize) -> Option<()> {
        // A denominator is listed with all of its divisors, and together they have as many classes as it is large.
        if self.find(number).is_ok() {
            return Some(());
        } else if number as usize > most {
            return None;
        }
        for divisor in (1..=number).filter(|divisor| number % divisor == 0) {
            if let Err(place) = self.find(divisor) {
                self.denominators.insert(place, (divisor, self.len()));
                self.fractions.extend((0..divisor).filter(|&top| gcd(top, divisor) == 1).map(|top| (top, divisor)));
            }
        }
        (self.len() <= most).then_some(())
    }

    fn find(&self, denominator: i32) -> Result<usize, usize> {
        self.denominators.binary_search_by_key(&denominator, |&(known, _)| known)
    }

    pub fn len(&self) -> usize {
        self.fractions.len()
    }

    /// The numerator and denominator of each class.
    pub fn fractions(&self) -> &[(i32, i32)] {
        &self.fractions
    }

    /// The fractions that a value can have while a division is still to come.
    pub fn divisible(&self) -> &[(i32, i32)] {
        &self.fractions[..self.divisible]
    }

    /// The fractional and whole parts of a number that the search can meet.
    pub fn split(&self, numerator: i64, denominator: i32) -> (Class, i32) {
        let rest = numerator.rem_euclid(denominator.into()) as i32;
        let common = gcd(rest, denominator);
        let (top, bottom) = (rest / common, denominator / common);
        let first = self.denominators[self.find(bottom).expect("every denominator is listed")].1;
        let before = self.fractions[first..].partition_point(|&(other, under)| under == bottom && other < top);
        ((first + before) as Class, numerator.div_euclid(denominator.into()) as i32)
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
