//! Carries the game from the host to a guest, as one stream of entries that is cut into chunks.
//!
//! Lua's state cannot be sent, so a guest who comes late gets the whole log of the present game and replays it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::protocol::{Position, decode, encode};
use super::room::{CHUNK, CHUNKS_UNDER_WAY};
use crate::pack::{File, Sources};
use crate::play::{Change, Step};

/// An entry holds at most one asset of the largest size, or one batch of steps.
const LARGEST_ENTRY: usize = 65 << 20;
/// The steps that are kept for latecomers are encoded in batches of this many.
const STEPS_PER_ENTRY: usize = 500;

#[derive(Debug, Serialize, Deserialize)]
pub enum Entry {
    /// A file has changed, or is gone. It takes effect with the next `Start` or `Reload`.
    File(String, Option<SentFile>),
    /// A list of steps in the JSON of recordings.
    Steps(String),
    Position(Position),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SentFile {
    is_stock: bool,
    added_by_mod: bool,
    bytes: bytes::Bytes,
}

impl SentFile {
    /// Returns the file under its key, since a path would reveal details of the host's machine.
    pub fn to_file(&self, key: &str) -> Arc<File> {
        let shown = format!("{}{key}", if self.is_stock { "stock:" } else { "" });
        Arc::new(File::new(crate::problem::printable(&shown), None, Ok(self.bytes.clone()), self.added_by_mod))
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

fn file_entries(before: &Sources, after: &Sources) -> Vec<Rc<Entry>> {
    let sent = |file: &Arc<File>| SentFile {
        is_stock: file.is_stock(),
        added_by_mod: file.added_by_mod,
        bytes: file.content.clone().unwrap_or_default(),
    };
    let entry = |key: String| Entry::File(key.clone(), after.files.get(&key).map(sent)).into();
    after.changed_since(before).into_iter().map(entry).collect()
}

fn steps_entry(steps: &mut Vec<Step>) -> Option<Rc<Entry>> {
    let steps = Some(std::mem::take(steps)).filter(|steps| !steps.is_empty())?;
    Some(Entry::Steps(serde_json::to_string(&steps).ok()?).into())
}

/// Adds a step to a list, in which ticks without inputs only raise a count.
fn append(steps: &mut Vec<Step>, step: Step) {
    match (steps.last_mut(), step) {
        (Some(Step::Play(ticks, _)), Step::Play(more, inputs)) if inputs.is_empty() => *ticks += more,
        (_, step) => steps.push(step),
    }
}

/// The host's log of the present game.
#[derive(Default)]
pub struct Log {
    sources: Sources,
    entries: Vec<Rc<Entry>>,
    /// The steps that follow `entries`.
    steps: Vec<Step>,
}

impl Log {
    /// Adds changes, and returns the entries that tell them to those who have the log so far.
    pub fn add(&mut self, changes: Vec<Change>) -> Vec<Rc<Entry>> {
        let (mut entries, mut steps) = (Vec::new(), Vec::new());
        for change in changes {
            match change {
                Change::Files(sources) => {
                    let files = file_entries(&self.sources, &sources);
                    entries.extend(steps_entry(&mut steps).into_iter().chain(files.clone()));
                    self.entries.extend(steps_entry(&mut self.steps).into_iter().chain(files));
                    self.sources = sources;
                }
                Change::Step(step) => {
                    if matches!(step, Step::Start(_) | Step::End) {
                        (self.entries, self.steps) = (file_entries(&Sources::default(), &self.sources), Vec::new());
                    } else if self.steps.len() >= STEPS_PER_ENTRY {
                        self.entries.extend(steps_entry(&mut self.steps));
                    }
                    append(&mut self.steps, step.clone());
                    append(&mut steps, step);
                }
            }
        }
        entries.extend(steps_entry(&mut steps));
        entries
    }

    /// Returns a writer that begins with the whole log.
    pub fn writer(&mut self) -> LogWriter {
        self.entries.extend(steps_entry(&mut self.steps));
        LogWriter { entries: self.entries.iter().cloned().collect(), ..LogWriter::default() }
    }
}

/// What one guest has yet to be sent.
#[derive(Default)]
pub struct LogWriter {
    entries: VecDeque<Rc<Entry>>,
    bytes: VecDeque<u8>,
    /// The sizes of the chunks that are under way, and the number of those that have arrived.
    under_way: VecDeque<usize>,
    received: u64,
}

impl LogWriter {
    pub fn push(&mut self, entry: Rc<Entry>) {
        // Only the newest position is of any use.
        if self.entries.back().is_some_and(|last| matches!(**last, Entry::Position(_))) {
            self.entries.pop_back();
        }
        self.entries.push_back(entry);
    }

    pub fn note_received(&mut self, chunks: u64) {
        let news = chunks.saturating_sub(self.received).min(self.under_way.len() as u64);
        self.under_way.drain(..news as usize);
        self.received += news;
    }

    pub fn next_chunk(&mut self) -> Option<Vec<u8>> {
        if self.under_way.iter().sum::<usize>() >= CHUNKS_UNDER_WAY * CHUNK {
            return None;
        }
        while self.bytes.len() < CHUNK
            && let Some(entry) = self.entries.pop_front()
        {
            let encoded = encode(&*entry);
            self.bytes.extend((encoded.len() as u32).to_le_bytes().into_iter().chain(encoded));
        }
        let size = Some(self.bytes.len().min(CHUNK)).filter(|size| *size > 0)?;
        self.under_way.push_back(size);
        Some(self.bytes.drain(..size).collect())
    }
}

/// Puts a guest's chunks together again.
#[derive(Default)]
pub struct LogReader {
    bytes: Vec<u8>,
    pub chunks: u64,
}

impl LogReader {
    /// Returns the entries that a chunk completes, or `None` if the stream is damaged.
    pub fn read(&mut self, chunk: &[u8]) -> Option<Vec<Entry>> {
        self.bytes.extend(chunk);
        self.chunks += 1;
        let (mut entries, mut rest) = (Vec::new(), &self.bytes[..]);
        while let Some((size, after)) = rest.split_first_chunk() {
            let size = Some(u32::from_le_bytes(*size) as usize).filter(|size| *size <= LARGEST_ENTRY)?;
            let Some((encoded, after)) = after.split_at_checked(size) else { break };
            entries.push(decode(encoded)?);
            rest = after;
        }
        self.bytes.drain(..self.bytes.len() - rest.len());
        Some(entries)
    }
}
