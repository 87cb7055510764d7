//! Watches a pack's files on a separate thread. File system events only trigger a scan, and a change is reported only
//! if the contents differ.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::app::host::Watcher;
use crate::pack::archive::is_archive;
use crate::pack::{AssetKind, Pack, Sources, is_script};

/// A save is taken to be over after this long without an event.
const QUIET: Duration = Duration::from_millis(4);
/// The scan starts after this long without an event, so that it overlaps the rest of the `QUIET` wait.
const SCAN_DELAY: Duration = Duration::from_millis(1);
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// The time that a deleted or emptied file gets to come back. Many editors delete or empty a file as they save it.
const GRACE: Duration = Duration::from_millis(300);
const POLL: Duration = Duration::from_millis(700);

enum Hint {
    Rescan,
    Stop,
}

pub struct FileWatcher {
    changes: Receiver<Sources>,
    hints: Sender<Hint>,
}

impl FileWatcher {
    /// Starts watching a pack, and reports its sources whenever they change. The first scan is compared with `known`.
    pub fn start(pack: Pack, known: Sources) -> Self {
        Self::with_events(pack, known, true)
    }

    /// Starts watching a pack. If `use_events` is false, only polling finds changes.
    pub fn with_events(pack: Pack, known: Sources, use_events: bool) -> Self {
        let (report, changes) = channel();
        let (hints, inbox) = channel();
        let hint = hints.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            let matters = |path: &std::path::PathBuf| {
                is_script(path)
                    || is_archive(path)
                    || AssetKind::of(path).is_some()
                    || path.extension().is_none_or(|it| it == "po")
            };
            if !event.is_ok_and(|event| !event.paths.is_empty() && !event.paths.iter().any(matters)) {
                _ = hint.send(Hint::Rescan);
            }
        };
        std::thread::spawn(move || {
            // The default mask reports reads too, so each reload would trigger the next.
            let config = Config::default().with_event_kinds(EventKindMask::CORE);
            let events = use_events.then(|| RecommendedWatcher::new(on_event, config).ok()).flatten();
            watch(pack, known, events, &inbox, &report)
        });
        Self { changes, hints }
    }

    #[cfg(test)]
    pub fn wait(&self, longest: Duration) -> Option<Sources> {
        self.changes.recv_timeout(longest).ok()
    }
}

impl Watcher for FileWatcher {
    fn poll(&self) -> Option<Sources> {
        self.changes.try_iter().last()
    }
}

impl Drop for FileWatcher {
    fn drop(&mut self) {
        _ = self.hints.send(Hint::Stop);
    }
}

/// Waits for a file event, and returns whether one came in time. Returns `None` if the thread must stop.
fn hinted(inbox: &Receiver<Hint>, within: Duration) -> Option<bool> {
    match inbox.recv_timeout(within) {
        Ok(Hint::Rescan) => Some(true),
        Err(RecvTimeoutError::Timeout) => Some(false),
        Ok(Hint::Stop) | Err(RecvTimeoutError::Disconnected) => None,
    }
}

/// Waits for the current save to finish, and returns the pack's sources. Returns `None` if the thread must stop.
fn scan_after_save(pack: &mut Pack, inbox: &Receiver<Hint>) -> Option<Sources> {
    let start = Instant::now();
    loop {
        while hinted(inbox, SCAN_DELAY)? && start.elapsed() < LONGEST_BURST {}
        let (lull, found) = (Instant::now(), pack.scan());
        if start.elapsed() >= LONGEST_BURST || !hinted(inbox, QUIET.saturating_sub(SCAN_DELAY + lull.elapsed()))? {
            return Some(found);
        }
    }
}

fn watch(
    mut pack: Pack,
    mut known: Sources,
    mut events: Option<RecommendedWatcher>,
    inbox: &Receiver<Hint>,
    report: &Sender<Sources>,
) -> Option<()> {
    let mut doubtful_since: Option<Instant> = None;
    let (mut has_watches, mut is_saving) = (false, false);
    loop {
        let folders = pack.folders().clone();
        let found = if is_saving { scan_after_save(&mut pack, inbox)? } else { pack.scan() };
        let changed = found.changed_since(&known);
        let is_missing_or_empty = |key: &String| {
            found.files.get(key).is_none_or(|file| !file.content.as_ref().is_ok_and(|bytes| !bytes.is_empty()))
        };
        let mut wait = POLL;
        if changed.is_empty() || !pack.is_there() {
            doubtful_since = None;
        } else if changed.iter().any(is_missing_or_empty)
            && doubtful_since.get_or_insert_with(Instant::now).elapsed() < GRACE
        {
            wait = GRACE / 6;
        } else {
            doubtful_since = None;
            report.send(found.clone()).ok()?;
            known = found;
        }
        // Deleting a folder ends its watch, so every watch is set again. If that fails, polling still covers the
        // folder.
        if let Some(events) = &mut events {
            pack.folders().iter().for_each(|folder| _ = events.watch(folder, RecursiveMode::NonRecursive));
        }
        if !std::mem::replace(&mut has_watches, true) || *pack.folders() != folders {
            wait = QUIET;
        }
        is_saving = hinted(inbox, wait)?;
    }
}
