//! What was fitted to people's solving times.
//!
//! The players of 4nums.com made the data, and princeton-nlp/tree-of-thought-llm (MIT) collected it. The example
//! `fit_steps` prints this table from 681 of its 1,362 puzzles. Ratings rest on it, so it is part of the generator's version.

/// Each feature of a step, with its weight for drawing a person to the step, and for the step's ease.
pub const WEIGHTS: [(&str, f64, f64); 30] = [
    ("it adds", -0.08, -0.02),
    ("it subtracts", -0.26, -0.07),
    ("it multiplies", 0.42, -0.08),
    ("it divides", -0.18, -0.59),
    ("it gives a fraction", 0.34, -1.07),
    ("it gives a negative number", -0.11, 0.24),
    ("it gives 0", -1.71, 0.01),
    ("it gives 1", 0.49, 1.29),
    ("it gives the target", 0.66, 0.23),
    ("it gives a factor of the target", 0.33, -0.25),
    ("a sum or difference gives such a factor", 0.74, 0.36),
    ("it gives a multiple of the target", -0.23, -0.07),
    ("the size of the result", -0.65, -0.41),
    ("its size over that of the target", 0.33, -0.23),
    ("its distance from the target", -0.05, -0.09),
    ("the operands are equal", -0.22, 1.95),
    ("it multiplies or divides with 1", -1.33, 1.79),
    ("it uses up a factor of the target", -1.03, 0.13),
    ("an operand is a fraction", 0.63, -1.08),
    ("an operand is negative", 1.07, 0.62),
    ("it carries or borrows", -0.18, -0.56),
    ("the smaller number of a sum", 0.06, -0.32),
    ("the smaller factor of a product", 0.11, -0.35),
    ("a factor of the target is left", -0.27, -0.42),
    ("a 1 is left", -1.08, 1.40),
    ("a number equal to the result is left", 0.39, -0.29),
    ("a sum would then finish", 0.18, -0.33),
    ("a difference would then finish", 0.21, -0.17),
    ("a product would then finish", 0.36, -0.16),
    ("a quotient would then finish", 1.79, -0.32),
];
