//! Weighs guesses by their record. A guess that is steadily wrong in the same way is as good as
//! one that is right: the judge learns the rotation that mends it.

use super::bearing::Bearing;

/// A guess whose log-likelihood is this far behind the best gets no weight.
const NEGLIGIBLE: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    /// The sum of the rotations from each guess to what came.
    fit: Bearing,
    /// The sum of the guesses' squared lengths.
    boldness: f32,
}

#[derive(Clone, Debug)]
pub struct Judge {
    /// How much of a record remains after each turn.
    memory: f32,
    /// Boldness that every record starts with, so that a short one counts for little.
    doubt: f32,
    records: Vec<Record>,
}

impl Judge {
    pub fn new(memory: f32, doubt: f32) -> Self {
        Self { memory, doubt, records: Vec::new() }
    }

    /// Starts out as if the first guess had been right for a while.
    pub fn trusting_first(mut self, boldness: f32) -> Self {
        self.records = vec![Record { fit: Bearing::STRAIGHT * boldness, boldness }];
        self
    }

    pub fn learn(&mut self, guesses: &[Bearing], came: Bearing) {
        self.records.resize(guesses.len(), Record::default());
        for (record, guess) in self.records.iter_mut().zip(guesses) {
            record.fit = record.fit * self.memory + came * guess.mirrored();
            record.boldness = record.boldness * self.memory + guess.length_squared();
        }
    }

    /// The mended guesses, averaged by how well each explains the past.
    pub fn verdict(&self, guesses: &[Bearing]) -> Bearing {
        let evidence =
            |record: &Record| record.fit.length_squared() / (record.boldness + self.doubt);
        let best = self.records.iter().map(evidence).fold(0.0, f32::max);
        let (mut sum, mut total) = (Bearing::default(), f32::MIN_POSITIVE);
        for (record, &guess) in self.records.iter().zip(guesses) {
            let behind = best - evidence(record);
            if behind < NEGLIGIBLE {
                let weight = (-behind).exp();
                sum = sum + guess * record.fit * (weight / (record.boldness + self.doubt));
                total += weight;
            }
        }
        sum * (1.0 / total)
    }
}
