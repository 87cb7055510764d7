//! Writes a recording as the game goes on, to a file or to memory.

use std::io;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use super::game::Game;
use super::recording::{Header, LARGEST, RecordedFile, Step, header_in};
use crate::files;
use crate::input::Input;
use crate::pack::Sources;
use crate::problem::{Problem, ShownPath};

const TICKS_PER_CHECK: usize = 600;
const FLUSH_EVERY: Duration = Duration::from_secs(2);
const FLUSH_BYTES: usize = 32 << 10;

/// A part of a recording in memory.
#[derive(Clone)]
enum Part {
    Compressed(Vec<u8>),
    /// The sources before and after a change. They are encoded only if the recording is asked for.
    Files(Sources, Sources),
}

/// A copy of a recording so far. It is cheap to make, and another thread can encode it.
pub struct Draft(Vec<Part>);

impl Draft {
    /// Returns the bytes of a complete recording that ends with these steps.
    pub fn encode(self, last_steps: impl IntoIterator<Item = Step>) -> io::Result<Vec<u8>> {
        let parts = self.0.into_iter().map(|part| match part {
            Part::Compressed(bytes) => Ok(bytes),
            Part::Files(before, after) => compressed_line(&changed_files(&before, &after)),
        });
        let ending = last_steps.into_iter().chain([Step::End]).map(|step| compressed_line(&step));
        Ok(parts.chain(ending).collect::<io::Result<Vec<_>>>()?.concat())
    }
}

enum Target {
    /// A path and the open file, which is `None` until a game begins. The first write error ends the recording, but
    /// not the game.
    File(PathBuf, Option<io::Result<std::fs::File>>),
    Memory(Vec<Part>),
}

pub struct Recorder {
    target: Target,
    lines: Vec<u8>,
    flushed: Instant,
    known: Sources,
    playing: Option<(u32, Vec<Input>)>,
    has_checksums: bool,
    tick_checksums: Vec<u8>,
}

fn compressed(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn compressed_line(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    compressed((serde_json::to_string(value)? + "\n").as_bytes())
}

/// Replaces the file at `path` with a header and the first lines, and opens it for appending.
fn begin_file(path: &Path, lines: &[u8]) -> io::Result<std::fs::File> {
    files::replace(path, &[compressed_line(&Header::current())?, compressed(lines)?].concat())?;
    std::fs::OpenOptions::new().append(true).open(path)
}

fn is_recording(file: std::fs::File) -> bool {
    let mut line = Vec::new();
    _ = BufReader::new(flate2::read::GzDecoder::new(file).take(1000)).read_until(b'\n', &mut line);
    header_in(&line).is_some()
}

fn changed_files(before: &Sources, after: &Sources) -> Step {
    let with_file = |key: String| (key.clone(), after.files.get(&key).map(|file| RecordedFile::of(file)));
    Step::Files(after.changed_since(before).into_iter().map(with_file).collect())
}

impl Recorder {
    fn new(target: Target) -> Self {
        let (lines, known, playing, tick_checksums) = Default::default();
        Self { target, lines, flushed: Instant::now(), known, playing, has_checksums: true, tick_checksums }
    }

    /// Checks that the path can be written. An existing file is left untouched until a game begins.
    pub fn create(path: &Path) -> Result<Self, Problem> {
        // A mistake such as `--record levels/1.lua` must not destroy a file.
        let has_content = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
        if has_content && !std::fs::File::open(path).is_ok_and(is_recording) {
            let message = "this file is not a recording, so it is not overwritten; choose another name";
            return Err(Problem::new(path.shown(), None, message));
        }
        files::check_replaceable(path).map_err(|error| Problem::io(path, "write it", &error))?;
        Ok(Self::new(Target::File(path.to_owned(), None)))
    }

    pub fn in_memory() -> Self {
        Self::new(Target::Memory(Vec::new()))
    }

    /// Returns a recorder in memory that spends no time on hashing the game.
    pub fn without_checksums() -> Self {
        Self { has_checksums: false, ..Self::in_memory() }
    }

    pub fn is_in_memory(&self) -> bool {
        matches!(self.target, Target::Memory(_))
    }

    fn end_play_step(&mut self) {
        if let Some((ticks, inputs)) = self.playing.take() {
            self.put(&Step::Play(ticks, inputs));
        }
    }

    pub fn put(&mut self, step: &Step) {
        self.end_play_step();
        _ = serde_json::to_writer(&mut self.lines, step);
        self.lines.push(b'\n');
        let is_due = self.lines.len() > FLUSH_BYTES || self.flushed.elapsed() > FLUSH_EVERY;
        let has_begun = !matches!(self.target, Target::File(_, None));
        if matches!(step, Step::Start(_)) || has_begun && (is_due || matches!(step, Step::End)) {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if self.lines.is_empty() {
            return;
        }
        let lines = std::mem::take(&mut self.lines);
        match &mut self.target {
            Target::Memory(parts) => parts.extend(compressed(&lines).map(Part::Compressed)),
            Target::File(path, open) => {
                *open = Some(match open.take() {
                    None => begin_file(path, &lines),
                    Some(file) => file.and_then(|mut file| file.write_all(&compressed(&lines)?).map(|()| file)),
                })
            }
        }
        self.flushed = Instant::now();
    }

    pub fn files(&mut self, sources: &Sources) {
        if sources.changed_since(&self.known).is_empty() {
            return;
        }
        let before = std::mem::replace(&mut self.known, sources.clone());
        if !self.is_in_memory() {
            return self.put(&changed_files(&before, sources));
        }
        self.end_play_step();
        self.flush();
        if let Target::Memory(parts) = &mut self.target {
            parts.push(Part::Files(before, sources.clone()));
        }
    }

    pub fn tick(&mut self, game: &Game, inputs: &[Input]) {
        match &mut self.playing {
            Some((ticks, _)) if inputs.is_empty() => *ticks += 1,
            _ => {
                self.end_play_step();
                self.playing = Some((1, inputs.to_vec()));
            }
        }
        self.tick_checksums.extend(self.has_checksums.then(|| game.vm.tick_checksum()));
        if self.tick_checksums.len() >= TICKS_PER_CHECK || game.is_over() {
            self.check(game);
        }
    }

    pub fn check(&mut self, game: &Game) {
        if !self.tick_checksums.is_empty()
            && let Ok(hash) = game.hash()
        {
            let ticks = BASE64.encode(std::mem::take(&mut self.tick_checksums));
            self.put(&Step::Check { hash: format!("{hash:016x}"), ticks });
        }
    }

    /// Returns a copy of the recording so far, without ending this one.
    pub fn draft(&mut self) -> io::Result<Draft> {
        self.end_play_step();
        self.flush();
        Ok(Draft(match &self.target {
            Target::File(path, _) => vec![Part::Compressed(files::read(path, LARGEST)?)],
            Target::Memory(parts) => [&[Part::Compressed(compressed_line(&Header::current())?)], &parts[..]].concat(),
        }))
    }

    /// Returns a complete recording of the game so far and of some last steps, without ending this one.
    pub fn copy(&mut self, last_steps: impl IntoIterator<Item = Step>) -> io::Result<Vec<u8>> {
        self.draft()?.encode(last_steps)
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        self.put(&Step::End);
        let Target::File(path, Some(file)) = self.target else { return Ok(()) };
        file.and_then(|file| file.sync_all()).map_err(|error| Problem::io(&path, "write it", &error))
    }
}
