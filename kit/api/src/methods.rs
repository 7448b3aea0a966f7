//! The list of requests. A new one is a type that implements [`Request`], and a line here.

use crate::schema::Catalogue;
use crate::{Error, Options, Request, entry};

macro_rules! methods {
    ($($(#[$feature:meta])* $request:ty,)*) => {
        /// The name of every method in this build.
        pub const METHODS: &[&str] = &[$($(#[$feature])* <$request>::METHOD,)*];

        pub(crate) fn dispatch(method: &str, params: &str, options: &Options) -> Option<Result<String, Error>> {
            match method {
                $($(#[$feature])* <$request>::METHOD => Some(entry::answer::<$request>(params, options)),)*
                _ => None,
            }
        }

        // Apart from `dispatch`, so that a module which only answers carries no schemas.
        pub(crate) fn describe(catalogue: &mut Catalogue) {
            $($(#[$feature])* catalogue.add::<$request>();)*
        }
    };
}

methods! {
    crate::play::Play,
    crate::play::Map,
    crate::play::MergeProgress,
    crate::play::Today,
    crate::play::OpenDaily,
    crate::play::Calendar,
    crate::play::Endless,
    #[cfg(feature = "tools")] crate::questions::Values,
    #[cfg(feature = "tools")] crate::questions::FindValues,
    #[cfg(feature = "tools")] crate::questions::Solve,
    #[cfg(feature = "tools")] crate::questions::Best,
    #[cfg(feature = "tools")] crate::questions::Replay,
    #[cfg(feature = "tools")] crate::questions::Hint,
    #[cfg(feature = "tools")] crate::questions::Analyze,
    #[cfg(feature = "tools")] crate::questions::Grade,
    #[cfg(feature = "tools")] crate::questions::Explain,
    #[cfg(feature = "tools")] crate::questions::Walkthrough,
    #[cfg(feature = "tools")] crate::questions::Targets,
    #[cfg(feature = "tools")] crate::levels::Examples,
    #[cfg(feature = "tools")] crate::levels::Generate,
    #[cfg(feature = "tools")] crate::levels::Daily,
    #[cfg(feature = "tools")] crate::levels::Share,
    #[cfg(feature = "tools")] crate::levels::Show,
    #[cfg(feature = "tools")] crate::levels::Verify,
    #[cfg(feature = "tools")] crate::levels::Campaign,
    #[cfg(feature = "tools")] crate::levels::Dailies,
    #[cfg(feature = "tools")] crate::levels::PackList,
    #[cfg(feature = "tools")] crate::levels::PackEdit,
    #[cfg(feature = "tools")] crate::levels::Print,
    #[cfg(feature = "tools")] crate::playtest::PackReport,
    #[cfg(feature = "tools")] crate::editor::Open,
    #[cfg(feature = "tools")] crate::editor::Export,
    #[cfg(feature = "tools")] crate::editor::Verdict,
    #[cfg(feature = "world")] crate::world::Region,
}
