//! Changes that merge with those of another copy of the game.

use std::sync::Arc;

use serde_json::Value;

use super::kept::Kept;
use super::notice::Notices;
use crate::json::Fault;

/// A change to a file. Only what it touched is written, so unknown keys and the changes of
/// another copy of the game stay.
pub struct Edit {
    pub file: Kept,
    pub read: fn(&str) -> Result<Value, Fault>,
    pub before: Value,
    pub after: Value,
    /// Whether, of a number that both copies have raised, the higher holds.
    pub has_counts: bool,
    /// Held until the change is written, so that the store knows the file to be behind.
    pub unwritten: Arc<()>,
}

impl Edit {
    pub fn write(&self, notices: &Notices) -> Result<(), Fault> {
        let written = self.file.update(notices, self.read, |stored| {
            let mut stored = stored.unwrap_or_default();
            self.merge(&mut stored, &self.before, &self.after);
            // Two sound changes can add up to an unsound file, such as two variants of one enum.
            let merged = format!("{stored:#}");
            Some(if (self.read)(&merged).is_ok() { merged } else { format!("{:#}", self.after) })
        });
        written.map(drop)
    }

    fn merge(&self, stored: &mut Value, before: &Value, after: &Value) {
        let is_contested = stored != before;
        let has_grown = |list: &[Value]| {
            before.as_array().into_iter().flatten().all(|item| list.contains(item))
                && list.iter().all(Value::is_string)
        };
        match (&mut *stored, after) {
            (Value::Object(stored), Value::Object(after)) => {
                stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
                for (key, value) in after {
                    if before.get(key) != Some(value) || !stored.contains_key(key) {
                        self.merge(stored.entry(key).or_insert(Value::Null), &before[key], value);
                    }
                }
            }
            // Both have added to a set, such as the hints seen.
            (Value::Array(theirs), Value::Array(ours))
                if is_contested && has_grown(theirs) && has_grown(ours) =>
            {
                theirs.retain(|item| !ours.contains(item));
                theirs.extend_from_slice(ours);
            }
            (Value::Number(theirs), Value::Number(ours))
                if is_contested && self.has_counts && theirs.as_u64() > ours.as_u64() => {}
            _ => *stored = after.clone(),
        }
    }
}
