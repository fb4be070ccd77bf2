//! The thread that does the store's slow work, and keeps trying what fails.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::edit::Edit;
use super::folders::Folders;
use super::game_file::GameFile;
use super::kept::{self, Kept};
use super::notice::{Notice, Notices, Unsaved};
use super::record::GameId;
use super::records_file::{self, Finished, RecordsFile, Report};
use super::slot::{SharedSlot, Slot};
use crate::json::Cause;

/// Unless asked for sooner, the records are read once the first frame is out.
const START_UP: Duration = Duration::from_millis(300);
const RETRY: Duration = Duration::from_secs(2);

pub enum Job {
    ReadRecords,
    /// The store has this game's records already.
    Note(GameId),
    Save(SharedSlot, Change),
    Edit(Edit),
    Flush(Sender<Option<Unsaved>>),
}

pub enum Change {
    Write(GameFile),
    Finish(Finished),
    Clear,
}

pub struct Writer {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
}

impl Writer {
    pub fn start(folders: Folders, notices: Notices) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let file = folders.records().path;
        let desk = Desk {
            folders,
            notices: notices.clone(),
            outbox,
            records: RecordsFile::default(),
            saves: Vec::new(),
            edits: Vec::new(),
            failure: None,
            given_up: None,
        };
        let thread = std::thread::Builder::new().name("store".to_owned());
        if let Err(error) = thread.spawn(move || desk.run(&inbox)) {
            notices.post(Notice::CannotWrite { file, fault: error.into() });
        }
        Self { jobs, reports }
    }

    pub fn send(&self, job: Job) {
        // Without the thread the player has been told, and `flush` answers no.
        let _ = self.jobs.send(job);
    }

    pub fn poll(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    pub fn wait(&self) -> Option<Report> {
        self.reports.recv().ok()
    }
}

struct Desk {
    folders: Folders,
    notices: Notices,
    outbox: Sender<Report>,
    records: RecordsFile,
    saves: Vec<(SharedSlot, Change)>,
    edits: Vec<Edit>,
    failure: Option<Unsaved>,
    /// A change that was dropped, because its file belongs to a newer version.
    given_up: Option<Unsaved>,
}

impl Desk {
    fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            let pause = match (self.records.is_read(), self.failure.is_some()) {
                (false, _) => START_UP,
                (true, true) => RETRY,
                (true, false) => Duration::MAX,
            };
            let first = match inbox.recv_timeout(pause) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut must_read = first.is_none() && !self.records.is_read();
            let mut waiting = Vec::new();
            for job in first.into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::ReadRecords => must_read = true,
                    Job::Note(id) => self.records.note(id),
                    Job::Save(slot, change) => {
                        self.saves.retain(|(other, _)| !other.is(&slot));
                        self.saves.push((slot, change));
                    }
                    Job::Edit(edit) => self.queue_edit(edit),
                    Job::Flush(answer) => waiting.push(answer),
                }
            }
            self.write_all();
            if must_read {
                let _ = self.outbox.send(self.records.read(&self.folders, &self.notices));
            }
            for answer in waiting {
                let _ = answer.send(self.failure.clone().or_else(|| self.given_up.clone()));
            }
        }
    }

    fn queue_edit(&mut self, edit: Edit) {
        match self.edits.iter_mut().find(|queued| queued.file == edit.file) {
            Some(queued) => (queued.after, queued.unwritten) = (edit.after, edit.unwritten),
            None => self.edits.push(edit),
        }
    }

    fn write_all(&mut self) {
        let was_failing = self.failure.take().is_some();
        // What a game has unlocked goes first, as nothing would bring it back after the record.
        for edit in std::mem::take(&mut self.edits) {
            let result = edit.write(&self.notices).map_err(|fault| edit.file.unsaved(fault));
            if self.must_retry(result) {
                self.edits.push(edit);
            }
        }
        for (slot, change) in std::mem::take(&mut self.saves) {
            let result = match &change {
                Change::Write(file) => slot.lock().write(file, &self.folders, &self.notices),
                Change::Finish(game) => self.finish(&mut slot.lock(), game),
                Change::Clear => slot.lock().clear(&self.notices),
            };
            if self.must_retry(result) {
                self.saves.push((slot, change));
            }
        }
        match self.failure.clone() {
            Some(Unsaved { file, fault }) if !was_failing => {
                self.notices.post(Notice::CannotWrite { file, fault });
            }
            None if was_failing => self.notices.post(Notice::WritingAgain),
            _ => {}
        }
    }

    /// Each step can be repeated, so it doesn't matter where a kill or a failure comes.
    fn finish(&self, slot: &mut Slot, game: &Finished) -> Result<(), Box<Unsaved>> {
        let Self { folders, notices, .. } = self;
        let stored = Kept::new(folders.game(game.file.mode(), game.id), 0);
        if slot.seen.is_some() {
            slot.write(&game.marked().map_err(|fault| stored.unsaved(fault))?, folders, notices)?;
        }
        // Two copies that played one save to the same end have played one game.
        if !(slot.is_shared && folders.has_twin(game.id, &game.file)) {
            kept::write_once(&stored.path, game.file.text())
                .map_err(|fault| stored.unsaved(fault))?;
            let _ = self.outbox.send(Report::Written(game.id));
            records_file::append(folders, notices, game)
                .map_err(|it| folders.records().unsaved(it))?;
        }
        slot.clear(notices)
    }

    fn must_retry(&mut self, result: Result<(), Box<Unsaved>>) -> bool {
        let Err(Unsaved { file, fault }) = result.map_err(|it| *it) else { return false };
        if matches!(fault.cause, Cause::Newer { .. }) {
            self.notices.post(Notice::Newer { file: file.clone() });
            self.given_up = Some(Unsaved { file, fault });
            return false;
        }
        self.failure.get_or_insert(Unsaved { file, fault });
        true
    }
}
