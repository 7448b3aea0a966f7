//! Worlds that are kept in a store.

mod database;
mod encoding;
mod model;

use arbitrary::Unstructured;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_operations_and_failures_agree_with_a_map(bytes in prop::collection::vec(any::<u8>(), 0..1500)) {
        model::run(Unstructured::new(&bytes));
    }
}
