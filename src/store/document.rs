//! Small files that a mode keeps between games, such as a journal or the last set-up.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Store;
use super::kept::Kept;
use super::notice::Notices;
use super::writer::Job;
use crate::json;
use crate::json::Fault;

/// Give it `#[serde(default)]`, so that fields can be added. Each use reads the file afresh, so a
/// change builds on whatever another copy of the game has counted or unlocked.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The file's name, such as `arena-journal`.
    const NAME: &'static str;
    /// Raise it when an older version could no longer read the document.
    const FORMAT: u64 = 1;
}

/// A document as this copy last had it.
pub struct Held {
    value: Value,
    unwritten: Arc<()>,
}

impl Store {
    pub fn document<D: Document>(&mut self) -> D {
        let kept = self.folders.document(D::NAME);
        let held = self.documents.entry(D::NAME).or_insert_with(|| {
            let value = json!(kept.load(&self.notices, parse::<D>).unwrap_or_default());
            Held { value, unwritten: Arc::default() }
        });
        if Arc::strong_count(&held.unwritten) == 1
            && let Some(fresh) = kept.peek(parse::<D>)
        {
            held.value = json!(fresh);
        }
        D::deserialize(&held.value).unwrap_or_default()
    }

    pub fn change_document<D: Document>(&mut self, change: impl FnOnce(&mut D)) {
        let mut document = self.document::<D>();
        change(&mut document);
        let after = json!(document);
        if let Some(held) = self.documents.get_mut(D::NAME).filter(|held| held.value != after) {
            self.writer.send(Job::Edit(Edit {
                file: self.folders.document(D::NAME),
                read: |text| parse::<D>(text).and_then(|_| json::parse(text)),
                before: json!({"data": std::mem::replace(&mut held.value, after.clone())}),
                after: json!({"format": D::FORMAT, "data": after}),
                has_counts: true,
                unwritten: Arc::clone(&held.unwritten),
            }));
        }
    }
}

fn parse<D: Document>(text: &str) -> Result<D, Fault> {
    #[derive(Deserialize)]
    struct Wrapped<D> {
        data: D,
    }
    json::require_format(text, D::FORMAT)?;
    Ok(json::parse::<Wrapped<D>>(text)?.data)
}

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
