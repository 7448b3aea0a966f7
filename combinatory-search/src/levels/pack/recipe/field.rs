//! One key of a recipe, and reading its value.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use combinatory_core::{Band, Op, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::Error;
use crate::levels::rating;

/// A value with its key and its place in the recipe.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub key: &'a str,
    pub value: &'a Spanned<DeValue<'a>>,
}

/// The line, from 1, of the byte at `at`.
pub(super) fn line_of(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// The fields of a table, in the order in which they are written.
pub(super) fn fields<'a>(text: &'a str, table: &'a DeTable<'a>) -> Vec<Field<'a>> {
    let mut fields: Vec<_> = table.iter().map(|(key, value)| Field { text, key: key.get_ref(), value }).collect();
    fields.sort_by_key(|field| field.value.span().start);
    fields
}

impl<'a> Field<'a> {
    pub fn line(&self) -> usize {
        line_of(self.text, self.value.span().start)
    }

    pub fn error(&self, cause: impl Display) -> Error {
        let key: String = self.key.chars().take(40).flat_map(char::escape_debug).collect();
        Error::BadRecipe { line: self.line(), cause: format!("{key}: {cause}") }
    }

    fn expected(&self, what: &str) -> Error {
        self.error(format_args!("expected {what}"))
    }

    pub fn table(&self) -> Result<Vec<Self>, Error> {
        self.value.get_ref().as_table().map(|table| fields(self.text, table)).ok_or_else(|| self.expected("a table"))
    }

    /// The items of an array, or else the value alone.
    pub fn items(&self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..*self }).collect(),
            None => vec![*self],
        }
    }

    pub fn string(&self) -> Result<&'a str, Error> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool, Error> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T, Error> {
        self.string()?.parse().map_err(|error| self.error(error))
    }

    pub fn whole<T: TryFrom<i64>>(&self) -> Result<T, Error> {
        let digits = self.value.get_ref().as_integer().ok_or_else(|| self.expected("a whole number"))?;
        let number = i64::from_str_radix(digits.as_str(), digits.radix()).ok();
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| self.error("the number is out of range"))
    }

    /// A number, or text such as `"7/2"`. A decimal is read from its digits, and so is exact.
    pub fn number(&self) -> Result<Value, Error> {
        match self.value.get_ref() {
            DeValue::Integer(_) => self.whole::<i64>().map(Value::from),
            DeValue::Float(digits) => digits.as_str().parse().map_err(|error| self.error(error)),
            DeValue::String(_) => self.parse(),
            _ => Err(self.expected("a number")),
        }
    }

    /// Whether it is `"none"`, which lifts what the top of the recipe sets.
    pub fn is_none(&self) -> bool {
        self.value.get_ref().as_str() == Some("none")
    }

    /// A number, or `"none"`.
    pub fn bound(&self) -> Result<Option<Value>, Error> {
        if self.is_none() { Ok(None) } else { self.number().map(Some) }
    }

    pub fn ops(&self) -> Result<Vec<Op>, Error> {
        let lists =
            self.items().into_iter().map(|item| Op::parse_list(item.string()?).map_err(|error| item.error(error)));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The first and last of two items, or one item as both.
    fn ends(&self, example: &str) -> Result<(Self, Self), Error> {
        match self.items()[..] {
            [both] => Ok((both, both)),
            [first, last] => Ok((first, last)),
            _ => Err(self.expected(example)),
        }
    }

    pub fn range<T: TryFrom<i64>>(&self) -> Result<RangeInclusive<T>, Error> {
        const EXAMPLE: &str = "a whole number, or the lowest and highest, such as [2, 4]";
        let (first, last) = self.ends(EXAMPLE)?;
        match [first, last].into_iter().find(|end| !end.value.get_ref().is_integer()) {
            Some(end) => Err(end.expected(EXAMPLE)),
            None => Ok(first.whole()?..=last.whole()?),
        }
    }

    /// A band or a rating, or two of them. One rating alone stands for those near it, since few levels hit it.
    pub fn ratings(&self) -> Result<RangeInclusive<u32>, Error> {
        let (first, last) =
            self.ends(r#"a band or a rating, or two of them, such as ["easy", "medium"] or [20, 35]"#)?;
        let read = |end: Self| match end.value.get_ref() {
            DeValue::String(_) => end.parse::<Band>().map(rating::ratings),
            _ => end.whole().map(|rating| rating..=rating),
        };
        Ok(match (*read(first)?.start(), *read(last)?.end()) {
            (low, high) if low == high && high <= rating::MAX => rating::near(low),
            (low, high) => low..=high,
        })
    }
}
