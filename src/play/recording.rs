//! Writes and reads recordings. A recording is lines of JSON, in gzip members that are appended as the game goes on, so
//! a crash loses only the last few seconds. The first line is the header, and each other line is a `Step`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::recording_v2;
use super::setup::Setup;
use crate::files;
use crate::input::Input;
use crate::pack::migration::upgraded_stock_settings;
use crate::pack::{File, Role, Sources};
use crate::problem::Problem;
use crate::world::SIMULATION;

const FORMAT: &str = "hotbrick recording";
/// The version of the file format.
const VERSION: u32 = 3;
const TICKS_PER_CHECK: usize = 600;
const FLUSH_EVERY: Duration = Duration::from_secs(2);
const FLUSH_BYTES: usize = 32 << 10;
const LARGEST: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    #[serde(default)]
    simulation: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Text(String),
    Base64(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RecordedFile {
    stock: bool,
    added_by_mod: bool,
    #[serde(flatten)]
    content: Content,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The files that have changed or been removed, for the next `Start` or `Reload`.
    Files(BTreeMap<String, Option<RecordedFile>>),
    Start(Box<Setup>),
    Reload,
    /// A number of ticks to play, and the inputs of the first of them.
    Play(u32, Vec<Input>),
    Console(String),
    Rewind(u64),
    Level(usize),
    /// A timer with this serial was dropped, since its outdated code failed.
    Cancel(u64),
    /// The game's hash, and one byte for each tick since the last check. The bytes show at which tick a replay
    /// diverged.
    Check {
        hash: String,
        ticks: String,
    },
    End,
}

impl RecordedFile {
    fn of(file: &File) -> Self {
        let bytes = file.bytes().unwrap_or_default().to_vec();
        let content = String::from_utf8(bytes)
            .map_or_else(|other| Content::Base64(BASE64.encode(other.as_bytes())), Content::Text);
        Self { stock: file.is_stock(), added_by_mod: file.added_by_mod, content }
    }

    /// Returns the recorded file. Its name is its key, because a path would reveal details of the recording machine.
    pub fn to_file(&self, key: &str) -> Arc<File> {
        let content = match &self.content {
            Content::Text(text) => Ok(text.clone().into_bytes()),
            Content::Base64(text) => {
                BASE64.decode(text).map_err(|_| "this file is damaged in the recording".to_owned())
            }
        };
        let is_stock_settings = self.stock && matches!(Role::of(key), Some((Role::Game, _)));
        let upgraded =
            |bytes: Vec<u8>| if is_stock_settings { upgraded_stock_settings(bytes.into()) } else { bytes.into() };
        Arc::new(File::new(
            format!("{}{key}", if self.stock { "stock:" } else { "" }),
            None,
            content.map(upgraded),
            self.added_by_mod,
        ))
    }
}

pub fn decode_ticks(text: &str) -> Vec<u8> {
    BASE64.decode(text).unwrap_or_default()
}

pub struct Recorder {
    path: PathBuf,
    /// The open file, or `None` until a game begins. The first write error ends the recording, but not the game.
    file: Option<std::io::Result<std::fs::File>>,
    lines: Vec<u8>,
    flushed: Instant,
    known: Sources,
    playing: Option<(u32, Vec<Input>)>,
    tick_checksums: Vec<u8>,
}

fn compressed(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// Replaces the file at `path` with a header and the first lines, and opens it for appending.
fn begin_file(path: &Path, lines: &[u8]) -> std::io::Result<std::fs::File> {
    let header = serde_json::to_string(&Header { format: FORMAT.into(), version: VERSION, simulation: SIMULATION })?;
    files::replace(path, &[compressed(format!("{header}\n").as_bytes())?, compressed(lines)?].concat())?;
    std::fs::OpenOptions::new().append(true).open(path)
}

fn header_in(line: &[u8]) -> Option<Header> {
    serde_json::from_slice::<Header>(line).ok().filter(|header| header.format == FORMAT)
}

fn is_recording(file: std::fs::File) -> bool {
    let mut line = Vec::new();
    _ = BufReader::new(flate2::read::GzDecoder::new(file).take(1000)).read_until(b'\n', &mut line);
    header_in(&line).is_some()
}

impl Recorder {
    /// Checks that the path can be written. An existing file is left untouched until a game begins.
    pub fn create(path: &Path) -> Result<Self, Problem> {
        // A mistake such as `--record levels/1.lua` must not destroy a file.
        let has_content = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
        if has_content && !std::fs::File::open(path).is_ok_and(is_recording) {
            let message = "this file is not a recording, so it is not overwritten; choose another name";
            return Err(Problem::new(path.display(), None, message));
        }
        files::check_replaceable(path).map_err(|error| Problem::io(path, "write it", &error))?;
        let (path, known) = (path.to_owned(), Sources::default());
        Ok(Self {
            path,
            file: None,
            lines: Vec::new(),
            flushed: Instant::now(),
            known,
            playing: None,
            tick_checksums: Vec::new(),
        })
    }

    pub fn put(&mut self, step: &Step) {
        let played = self.playing.take().map(|(ticks, inputs)| Step::Play(ticks, inputs));
        for step in played.iter().chain([step]) {
            _ = serde_json::to_writer(&mut self.lines, step);
            self.lines.push(b'\n');
        }
        let is_due = self.lines.len() > FLUSH_BYTES || self.flushed.elapsed() > FLUSH_EVERY;
        if matches!(step, Step::Start(_)) || self.file.is_some() && (is_due || matches!(step, Step::End)) {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if self.lines.is_empty() {
            return;
        }
        let lines = std::mem::take(&mut self.lines);
        self.file = Some(match self.file.take() {
            None => begin_file(&self.path, &lines),
            Some(file) => file.and_then(|mut file| file.write_all(&compressed(&lines)?).map(|()| file)),
        });
        self.flushed = Instant::now();
    }

    pub fn files(&mut self, sources: &Sources) {
        let changed = sources.changed_since(&self.known);
        if !changed.is_empty() {
            self.put(&Step::Files(
                changed
                    .into_iter()
                    .map(|key| (key.clone(), sources.files.get(&key).map(|file| RecordedFile::of(file))))
                    .collect(),
            ));
            self.known = sources.clone();
        }
    }

    pub fn tick(&mut self, game: &Game, inputs: &[Input]) {
        match &mut self.playing {
            Some((ticks, _)) if inputs.is_empty() => *ticks += 1,
            playing => {
                if let Some((ticks, inputs)) = playing.take() {
                    self.put(&Step::Play(ticks, inputs));
                }
                self.playing = Some((1, inputs.to_vec()));
            }
        }
        self.tick_checksums.push(game.vm.tick_checksum());
        if self.tick_checksums.len() >= TICKS_PER_CHECK || game.is_over() {
            self.check(game);
        }
    }

    pub fn check(&mut self, game: &Game) {
        if let (false, Ok(hash)) = (self.tick_checksums.is_empty(), game.hash()) {
            let ticks = BASE64.encode(std::mem::take(&mut self.tick_checksums));
            self.put(&Step::Check { hash: format!("{hash:016x}"), ticks });
        }
    }

    /// Returns a complete recording of the game so far, without ending this one.
    pub fn copy(&mut self) -> std::io::Result<Vec<u8>> {
        self.flush();
        Ok([files::read(&self.path, LARGEST)?, compressed((serde_json::to_string(&Step::End)? + "\n").as_bytes())?]
            .concat())
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        self.put(&Step::End);
        self.file.map_or(Ok(()), |file| file?.sync_all()).map_err(|error| Problem::io(&self.path, "write it", &error))
    }
}

pub struct Recording {
    pub name: String,
    pub simulation: u32,
    pub steps: Vec<Step>,
    pub is_cut_off: bool,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = files::read(path, LARGEST).map_err(|error| Problem::io(path, "read it", &error))?;
        let name = path.display().to_string();
        Self::parse(&bytes)
            .map(|recording| Self { name: name.clone(), ..recording })
            .map_err(|reason| Problem::new(name, None, reason))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut text = Vec::new();
        let failure = flate2::bufread::MultiGzDecoder::new(bytes).take(LARGEST).read_to_end(&mut text).err();
        let mut lines = text.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let header = lines
            .next()
            .and_then(header_in)
            .ok_or("this is not a Hotbrick recording, or its start is damaged; `--record FILE` makes one")?;
        if header.version > VERSION {
            return Err(format!(
                "this recording has format {}, from a newer Hotbrick; this one reads up to format {VERSION}",
                header.version
            ));
        }
        let read_step = |line| match (header.version < 3).then(|| recording_v2::read_play(line)).flatten() {
            Some((ticks, inputs)) => Ok(Step::Play(ticks, inputs)),
            None => serde_json::from_slice(line),
        };
        let steps = lines.map(read_step).collect::<Result<Vec<Step>, _>>().ok();
        let steps = steps.filter(|_| failure.is_none_or(|error| error.kind() == ErrorKind::UnexpectedEof));
        let steps = steps.ok_or("this recording is damaged: its contents do not match their checksum")?;
        if !steps.iter().any(|step| matches!(step, Step::Start(_))) {
            return Err("this recording is cut off before its game begins".into());
        }
        let is_cut_off = !matches!(steps.last(), Some(Step::End));
        Ok(Self { name: String::new(), simulation: header.simulation, steps, is_cut_off })
    }
}
