//! Defines and reads recordings. A recording is lines of JSON, in gzip members that are appended as the game goes on, so
//! a crash loses only the last few seconds. The first line is the header, and each other line is a `Step`.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::recording_v2;
use super::setup::Setup;
use crate::files;
use crate::input::Input;
use crate::pack::migration::upgraded_stock_settings;
use crate::pack::{File, Role};
use crate::problem::{Problem, ShownPath};
use crate::world::SIMULATION;

const FORMAT: &str = "hotbrick recording";
/// The version of the file format.
const VERSION: u32 = 3;
pub(super) const LARGEST: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: String,
    version: u32,
    #[serde(default)]
    simulation: u32,
}

impl Header {
    pub fn current() -> Self {
        Self { format: FORMAT.into(), version: VERSION, simulation: SIMULATION }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Text(String),
    Base64(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedFile {
    stock: bool,
    added_by_mod: bool,
    #[serde(flatten)]
    content: Content,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    /// A script failed here for a player, with this message.
    Failure(String),
    End,
}

impl RecordedFile {
    pub(super) fn of(file: &File) -> Self {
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

pub(super) fn header_in(line: &[u8]) -> Option<Header> {
    serde_json::from_slice::<Header>(line).ok().filter(|header| header.format == FORMAT)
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
        let name = path.shown();
        Self::parse(&bytes)
            .map(|recording| Self { name: name.clone(), ..recording })
            .map_err(|reason| Problem::new(name, None, reason))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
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
