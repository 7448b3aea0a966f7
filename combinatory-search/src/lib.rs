//! Complete, exact search for a number-tile puzzle: list values, solve, hint, grade and generate.
