//! Runs Windows programs under Wine.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::desktop::Display;
use super::{Ran, TestDir, finish, own};

/// Rust's standard library imports this function, and Wine 8 lacks its DLL.
const PROCESS_PRNG: &str = "
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(void *, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T length) { return SystemFunction036(data, length); }";

/// A running Wine. Its programs share one prefix and one display, so only one may exist at a time.
pub struct Wine {
    display: String,
    pub prefix: PathBuf,
}

impl Wine {
    pub fn start(display: &Display, dir: &TestDir) -> Self {
        let wine = Self { display: display.name.clone(), prefix: own("target/dist/wine").into() };
        std::fs::create_dir_all(&wine.prefix).unwrap();
        // The server and its services would keep a test's pipes open, so they start here without any.
        for (program, argument) in [("wineserver", "-p"), ("wineboot", "-i")] {
            let mut command = wine.tool(program, dir);
            assert!(command.arg(argument).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        }
        dir.write("prng.c", PROCESS_PRNG);
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.args(["-shared", "prng.c", "-ladvapi32", "-o"]).current_dir(dir.path(""));
        assert_eq!(finish(compiler.arg(wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll"))).code, 0);
        wine
    }

    fn tool(&self, program: &str, dir: &TestDir) -> Command {
        let mut command = Command::new(program);
        command.current_dir(dir.path("")).env("DISPLAY", &self.display).env("WINEPREFIX", &self.prefix);
        // Wine's Direct3D 12 is too old for wgpu, which then uses Vulkan.
        command.env("WINEDLLOVERRIDES", "d3d12,mscoree,mshtml=d").env("WINEDEBUG", "-all");
        command.env("LC_ALL", "C.UTF-8").env("XDG_RUNTIME_DIR", dir.path("")).stdin(Stdio::null());
        command
    }

    pub fn command(&self, dir: &TestDir, args: &[&str]) -> Command {
        let mut command = self.tool("wine", dir);
        command.args(args);
        command
    }

    pub fn run(&self, dir: &TestDir, args: &[&str]) -> Ran {
        finish(&mut self.command(dir, args))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for flag in ["-k", "-w"] {
            _ = Command::new("wineserver").arg(flag).env("WINEPREFIX", &self.prefix).status();
        }
    }
}
