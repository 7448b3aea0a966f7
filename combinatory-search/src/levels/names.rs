//! Reading a choice by the name that it is written with.

use std::fmt::Display;

use crate::Error;

/// The one of `choices` that is written `text`, in any case. `what` says what they are, as in "a shape".
pub(crate) fn find<T: Copy + Display>(what: &str, choices: &[T], text: &str) -> Result<T, Error> {
    choices.iter().copied().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let text: String = text.chars().take(40).collect();
        Error::BadRequest { cause: format!("{text:?} is not {what}; choose {}", list(choices, "or")) }
    })
}

/// Writes `a, b or c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}
