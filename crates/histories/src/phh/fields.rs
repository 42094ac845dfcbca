//! Typed access to one hand's TOML fields, with errors that name the field.

use toml::{Table, Value};

use crate::{Cause, amount};

pub(super) struct Fields(pub Table);

/// A kind of TOML value: how an error describes it, alone and in a list, and how it is read.
pub(super) struct Kind<T>(&'static str, &'static str, fn(&Value) -> Option<T>);

pub(super) const TEXT: Kind<String> =
    Kind("text in quotes", "a list of texts in quotes", |value| value.as_str().map(Into::into));
pub(super) const FLAG: Kind<bool> =
    Kind("true or false", "a list of true or false", Value::as_bool);
pub(super) const WHOLE: Kind<i64> =
    Kind("a whole number", "a list of whole numbers", Value::as_integer);
/// Kept as text until the hand's number of decimals is known.
pub(super) const AMOUNT: Kind<String> =
    Kind("a number", "a list of numbers", |value| match value {
        Value::Integer(whole) => Some(whole.to_string()),
        Value::Float(decimal) => Some(amount::without_float_noise(&decimal.to_string())),
        _ => None,
    });

impl Fields {
    pub fn optional<T>(
        &self,
        field: &'static str,
        Kind(expected, _, read): Kind<T>,
    ) -> Result<Option<T>, Cause> {
        self.0
            .get(field)
            .map(|value| read(value).ok_or(Cause::WrongType { field, expected }))
            .transpose()
    }

    pub fn required<T>(&self, field: &'static str, kind: Kind<T>) -> Result<T, Cause> {
        self.optional(field, kind)?.ok_or(Cause::Missing(field))
    }

    /// A whole number that must fit in `T`.
    pub fn count<T: TryFrom<i64>>(&self, field: &'static str) -> Result<Option<T>, Cause> {
        let out_of_range = Cause::WrongType { field, expected: "a whole number within its range" };
        self.optional(field, WHOLE)?
            .map(|whole| T::try_from(whole).map_err(|_| out_of_range))
            .transpose()
    }

    pub fn list<T>(
        &self,
        field: &'static str,
        Kind(_, expected, read): Kind<T>,
    ) -> Result<Option<Vec<T>>, Cause> {
        let read_all =
            |value: &Value| value.as_array()?.iter().map(read).collect::<Option<Vec<T>>>();
        self.0
            .get(field)
            .map(|value| read_all(value).ok_or(Cause::WrongType { field, expected }))
            .transpose()
    }

    /// A list with one entry for each player.
    pub fn by_player<T>(
        &self,
        field: &'static str,
        kind: Kind<T>,
        players: usize,
    ) -> Result<Option<Vec<T>>, Cause> {
        match self.list(field, kind)? {
            Some(list) if list.len() != players => {
                Err(Cause::WrongLength { field, found: list.len(), players })
            }
            list => Ok(list),
        }
    }
}
