//! Finds and reads the Hotbrick executable on which a game is built.

use std::fs::File;
use std::hint::black_box;
use std::io;
use std::path::{Path, PathBuf};

use memchr::memmem;

use super::windows;
use crate::pack::program::{System, can_carry, range_by_trailer, write_program};
use crate::problem::{Problem, ShownPath};
use crate::tools::export::exported_pack::ExportedPack;
use crate::{files, terminal};

const LARGEST: u64 = 1 << 30;

/// A Hotbrick executable without a pack.
pub struct Runtime {
    pub(super) bytes: Vec<u8>,
    pub system: System,
}

fn own_path() -> Result<PathBuf, Problem> {
    let path = std::env::current_exe().map_err(|error| Problem::io(Path::new("hotbrick"), "find it", &error))?;
    Ok(files::whole(&path))
}

impl Runtime {
    pub fn own() -> Result<Self, Problem> {
        Self::read(&own_path()?, None)
    }

    /// Reads an executable, which must be for the `wanted` system if one is given.
    pub fn read(path: &Path, wanted: Option<System>) -> Result<Self, Problem> {
        let refusal = |reason: &str| Err(Problem::new(path.shown(), None, reason));
        let mut bytes = files::read(path, LARGEST).map_err(|error| Problem::io(path, "read it", &error))?;
        let Some(system) = System::of(&bytes).filter(|_| can_carry(&bytes)) else {
            return refusal("this is not a Hotbrick program that can carry a game");
        };
        if let Some(wanted) = wanted.filter(|wanted| *wanted != system) {
            return refusal(&format!("this Hotbrick is for {}, and not for {}", system.name(), wanted.name()));
        } else if system == System::Windows {
            windows::check(&bytes).map_err(|reason| Problem::new(path.shown(), None, reason))?;
        }
        if let Some(archive) = range_by_trailer(io::Cursor::new(&bytes)) {
            bytes.truncate(archive.start as usize);
        }
        Ok(Self { bytes, system })
    }

    /// Returns the runtime that `make dist` has built for a system. A downloaded Hotbrick is such a runtime itself, and
    /// has the others beside it. One that was compiled in the usual way may need the newest libraries of its system.
    pub fn of_system(system: System) -> Result<Self, Problem> {
        let beside = own_path()?.with_file_name("runtimes");
        let is_download = beside.is_dir();
        if is_download && system.name() == std::env::consts::OS {
            return Self::own();
        }
        let folder =
            if is_download { beside } else { Path::new(env!("CARGO_MANIFEST_DIR")).join("target/dist/runtimes") };
        let path = folder.join(system.name()).join(if system == System::Windows { "hotbrick.exe" } else { "hotbrick" });
        let advice = match system {
            System::MacOs => "run `make dist` on a Mac, and give its `hotbrick` as `--runtime FILE`",
            _ if is_download => "unpack all of Hotbrick's archive again",
            _ => "run `make dist` in Hotbrick's repository",
        };
        if !path.is_file() {
            let message = format!("there is no runtime for {} here; {advice}", system.name());
            return Err(Problem::new("hotbrick", None, message));
        }
        let runtime = Self::read(&path, Some(system))?;
        if memmem::find(&runtime.bytes, black_box(env!("HOTBRICK_ENGINE")).as_bytes()).is_none() {
            let message = format!("this runtime is of another version, and may play differently; {advice}");
            terminal::warn(&Problem::new(path.shown(), None, message));
        }
        Ok(runtime)
    }

    /// Writes the game as one executable.
    pub fn write_with(self, game: &ExportedPack, out: &mut File) -> io::Result<()> {
        let bytes = if self.system == System::Windows { windows::branded(self.bytes, game)? } else { self.bytes };
        write_program(&bytes, &game.files, out)
    }
}
