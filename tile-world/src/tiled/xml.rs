//! Writing text into Tiled's XML.

use std::fmt;

/// A path, as the value of an attribute.
pub(super) struct PathAttribute<'a>(pub &'a str);

impl fmt::Display for PathAttribute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Tiled would take what comes before a colon for the scheme of a URL.
        if self.0.split('/').next().is_some_and(|first| first.trim_end_matches(':').contains(':')) {
            f.write_str("./")?;
        }
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' | '\t' | '\n' | '\r' => write!(f, "&#{};", u32::from(c)),
            // XML cannot hold these in any form.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_str("\u{fffd}"),
            _ => write!(f, "{c}"),
        })
    }
}

/// A custom property. The names of themes, ores, items and structures hold nothing that XML would obey.
pub(super) fn property(name: &str, value: impl fmt::Display) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}
