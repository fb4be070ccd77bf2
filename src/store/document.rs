//! Small files that a mode keeps between games, such as a journal or the last set-up.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Store;
use super::kept::Kept;
use super::notice::Notices;
use super::writer::Job;
use crate::json;
use crate::json::Fault;

/// Give it `#[serde(default)]`, so that fields can be added. When two copies of the game run,
/// structs and maps merge key by key, while a list is replaced whole.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The file's name, such as `arena-journal`.
    const NAME: &'static str;
    /// Raise it when an older version could no longer read the document.
    const FORMAT: u64 = 1;
}

impl Store {
    /// Reads the file on first use.
    pub fn document<D: Document>(&mut self) -> D {
        let value = self.documents.entry(D::NAME).or_insert_with(|| {
            let document = self.folders.document(D::NAME).load(&self.notices, parse::<D>);
            json!(document.unwrap_or_default())
        });
        D::deserialize(&*value).unwrap_or_default()
    }

    pub fn change_document<D: Document>(&mut self, change: impl FnOnce(&mut D)) {
        let mut document = self.document::<D>();
        change(&mut document);
        let after = json!(document);
        let before = self.documents.insert(D::NAME, after.clone());
        if before.as_ref() != Some(&after) {
            self.writer.send(Job::Edit(Edit {
                file: self.folders.document(D::NAME),
                read: |text| parse::<D>(text).and_then(|_| json::parse(text)),
                before: json!({"data": before}),
                after: json!({"format": D::FORMAT, "data": after}),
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
}

impl Edit {
    pub fn write(&self, notices: &Notices) -> Result<(), Fault> {
        self.file.update(notices, self.read, |stored| {
            let mut stored = stored.unwrap_or_default();
            merge(&mut stored, &self.before, &self.after);
            // Two sound changes can add up to an unsound file, such as two variants of one enum.
            let merged = format!("{stored:#}");
            if (self.read)(&merged).is_ok() { merged } else { format!("{:#}", self.after) }
        })
    }
}

fn merge(stored: &mut Value, before: &Value, after: &Value) {
    let (Value::Object(stored), Value::Object(after)) = (&mut *stored, after) else {
        return *stored = after.clone();
    };
    stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
    for (key, value) in after {
        if before.get(key) != Some(value) || !stored.contains_key(key) {
            merge(stored.entry(key).or_insert(Value::Null), &before[key], value);
        }
    }
}
