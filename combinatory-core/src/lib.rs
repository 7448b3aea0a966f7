//! The rules of a number-tile puzzle: boards, operations, exact values, routes and level files.
