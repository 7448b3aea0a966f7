//! The catalogues that are shipped.

/// The files of one language, joined.
macro_rules! locale {
    ($tag:literal) => {
        locale!($tag: "play", "game", "clues", "chapters", "vaults", "worksheet", "terminal")
    };
    ($tag:literal: $($area:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $tag, "/", $area, ".ftl")), "\n"),*)
    };
}

pub static ENGLISH: &str = locale!("en");

pub static SHIPPED: &[(&str, &str)] =
    &[("en", ENGLISH), ("de", locale!("de")), ("fr", locale!("fr")), ("es", locale!("es"))];

/// The shipped languages, for an error.
pub fn tags() -> String {
    let tags: Vec<_> = SHIPPED.iter().map(|(tag, _)| *tag).collect();
    tags.join(", ")
}
