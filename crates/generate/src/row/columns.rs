//! Declares a row's fields once, for both the Rust type and every description and export of a dataset.

use undertext_base::terms::{Action, Label, Role, Split};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    Integer,
    Flag,
    /// A list of plants, whose fields are all text.
    Plants,
}

pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
    /// What a dataset's card says of it.
    pub meaning: String,
}

/// A type that a column can have.
pub(super) trait Cell {
    const KIND: Kind = Kind::Text;

    /// A column that has a fixed set of values is described by listing them.
    fn values() -> Vec<&'static str> {
        Vec::new()
    }
}

impl Cell for String {}

impl Cell for u64 {
    const KIND: Kind = Kind::Integer;
}

impl Cell for bool {
    const KIND: Kind = Kind::Flag;
}

macro_rules! listed {
    ($($vocabulary:ty),+) => {
        $(impl Cell for $vocabulary {
            fn values() -> Vec<&'static str> {
                Self::ALL.iter().map(|value| value.name()).collect()
            }
        })+
    };
}
listed!(Action, Label, Role, Split);

impl Column {
    pub(super) fn of<T: Cell>(name: &'static str, doc: &str) -> Self {
        let meaning = match T::values().split_last() {
            Some((last, others)) => format!("{} or {last}", others.join(", ")),
            None => doc.trim().trim_end_matches('.').into(),
        };
        Self { name, kind: T::KIND, meaning }
    }
}

/// Defines a struct and the list of its columns. The first line of each field's doc comment goes into datasets' cards.
macro_rules! columns {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident listed in $list:ident {
            $(#[doc = $meaning:literal] $(#[doc = $more:literal])* $(#[serde($how:ident)])? pub $field:ident: $type:ty,)+
        }
    ) => {
        $(#[$attribute])*
        pub struct $name {
            $(#[doc = $meaning] $(#[doc = $more])* $(#[serde($how)])? pub $field: $type,)+
        }

        pub static $list: std::sync::LazyLock<Vec<Column>> =
            std::sync::LazyLock::new(|| vec![$(Column::of::<$type>(stringify!($field), $meaning)),+]);
    };
}
pub(super) use columns;
