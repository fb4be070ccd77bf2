//! The thread that does the store's slow work, and keeps trying what fails.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::document::Edit;
use super::folders::Folders;
use super::game_file::GameFile;
use super::kept;
use super::mode_id::ModeId;
use super::notice::{Notice, Notices};
use super::record::{GameId, Record};
use super::records::Records;
use super::records_file::{self, Finished, RecordsFile};
use crate::json::{Cause, Fault};

/// Unless asked for sooner, the records are read once the first frame is out.
const START_UP: Duration = Duration::from_millis(300);
const RETRY: Duration = Duration::from_secs(2);

pub enum Job {
    ReadRecords,
    Finish(Finished),
    /// With no game, removes the save.
    Save(ModeId, Option<GameFile>),
    Edit(Edit),
    Flush(Sender<bool>),
}

pub enum Report {
    AllRecords(Records),
    MoreRecords(Vec<Record>),
    Written(GameId),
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
            finished: Vec::new(),
            saves: Vec::new(),
            edits: Vec::new(),
            is_failing: false,
            gave_up: false,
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
    finished: Vec<Finished>,
    saves: Vec<(ModeId, Option<GameFile>)>,
    edits: Vec<Edit>,
    is_failing: bool,
    /// Whether a change was dropped, because its file belongs to a newer version.
    gave_up: bool,
}

impl Desk {
    fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            let pause = match (self.records.is_read(), self.is_failing) {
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
                    Job::Finish(game) => {
                        self.records.note(game.id);
                        self.finished.push(game);
                    }
                    Job::Save(mode, game) => {
                        self.saves.retain(|(other, _)| *other != mode);
                        self.saves.push((mode, game));
                    }
                    Job::Edit(edit) => self.queue_edit(edit),
                    Job::Flush(answer) => waiting.push(answer),
                }
            }
            if must_read {
                let _ = self.outbox.send(self.records.read(&self.folders, &self.notices));
            }
            self.write_all();
            for answer in waiting {
                let _ = answer.send(!self.is_failing && !self.gave_up);
            }
        }
    }

    fn queue_edit(&mut self, edit: Edit) {
        match self.edits.iter_mut().find(|queued| queued.file == edit.file) {
            Some(queued) => queued.after = edit.after,
            None => self.edits.push(edit),
        }
    }

    fn write_all(&mut self) {
        let Self { folders, notices, outbox, finished, saves, edits, gave_up, .. } = self;
        let mut failure = None;
        // Tells whether the work must be tried again.
        let mut fails = |file: PathBuf, result: Result<(), Fault>| match result {
            Ok(()) => false,
            Err(Fault { cause: Cause::Newer { .. }, .. }) => {
                notices.post(Notice::Newer { file });
                *gave_up = true;
                false
            }
            Err(fault) => {
                failure.get_or_insert(Notice::CannotWrite { file, fault });
                true
            }
        };
        finished.retain(|game| {
            let file = folders.game(game.file.mode(), game.id);
            if fails(file.clone(), kept::write_once(&file, game.file.text())) {
                return true;
            }
            let _ = outbox.send(Report::Written(game.id));
            fails(folders.records().path, records_file::append(folders, notices, game))
        });
        saves.retain(|(mode, game)| {
            let kept = folders.save(*mode);
            let result = match game {
                Some(game) => kept.update(notices, GameFile::from_text, |_| game.text().to_owned()),
                // Until its record is safe, the save is all that is left of a finished game.
                None if finished.iter().any(|game| game.file.mode() == *mode) => return true,
                None => kept.remove(notices, GameFile::from_text),
            };
            fails(kept.path, result)
        });
        edits.retain(|edit| fails(edit.file.path.clone(), edit.write(notices)));

        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        match failure {
            Some(notice) if !was_failing => self.notices.post(notice),
            None if was_failing => self.notices.post(Notice::WritingAgain),
            _ => {}
        }
    }
}
