//! A charm, an encounter or the like: files hold its id, and the game a pointer to its entry.

use std::fmt;
use std::ops::Deref;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::content::{Content, Entry};

/// The newest of the Adventure's rulesets.
pub const NEWEST_RULESET: u32 = 2;

/// An entry that knows the list of its kind.
pub trait Listed: Entry + 'static {
    fn list() -> &'static Content<Self>;
}

/// Two are equal if their ids are, whichever ruleset each comes from.
pub struct Id<T: 'static>(&'static T);

impl<T: Listed> Id<T> {
    pub fn all(ruleset: u32) -> Vec<Self> {
        T::list().of(ruleset).iter().map(Self).collect()
    }

    pub fn find(ruleset: u32, id: &str) -> Option<Self> {
        T::list().find(ruleset, id).map(Self)
    }

    /// The entry of the same id, as that ruleset has it.
    pub fn under(self, ruleset: u32) -> Option<Self> {
        Self::find(ruleset, self.id())
    }

    /// Whether this is the entry that the ruleset has, and not another's of the same id.
    pub fn is_from(self, ruleset: u32) -> bool {
        T::list().of(ruleset).as_ptr_range().contains(&std::ptr::from_ref(self.0))
    }

    /// For an entry that stands inside another.
    pub(super) fn to(entry: &'static T) -> Self {
        Self(entry)
    }

    pub fn id(self) -> &'static str {
        self.0.id()
    }

    pub fn entry(self) -> &'static T {
        self.0
    }

    #[cfg(test)]
    pub fn named(id: &str) -> Self {
        serde_json::from_value(id.into()).unwrap()
    }
}

impl<T> Deref for Id<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T: Listed> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.id() == other.0.id()
    }
}

impl<T: Listed> Eq for Id<T> {}

impl<T: Listed> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.id())
    }
}

impl<T: Listed> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

/// Gives the entry of the first ruleset that has the id. A later one asks for its own with `under`.
impl<'de, T: Listed> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        (1..=NEWEST_RULESET).find_map(|ruleset| Self::find(ruleset, &id)).ok_or_else(|| {
            let known: Vec<_> = T::list().of(NEWEST_RULESET).iter().map(Entry::id).collect();
            D::Error::invalid_value(Unexpected::Str(&id), &known.join(", ").as_str())
        })
    }
}

/// Ties a kind of entry to its list, and names the pointer to one.
macro_rules! listed {
    ($name:ident, $entry:ty, $list:ident) => {
        pub type $name = crate::modes::adventure::rules::id::Id<$entry>;
        pub static $list: crate::game::content::Content<$entry> =
            crate::game::content::Content::new();

        impl crate::modes::adventure::rules::id::Listed for $entry {
            fn list() -> &'static crate::game::content::Content<Self> {
                &$list
            }
        }
    };
}
pub(super) use listed;
