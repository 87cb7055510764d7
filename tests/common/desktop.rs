//! Runs the real window under Xvfb, and drives it with xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use super::{TestDir, finish};

/// The timeout for every wait. Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(90);

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn start() -> Self {
        let args = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(args)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("`make test` installs Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    /// Starts a display with a keyboard layout. The test keyboard accepts a layout only after a key has been pressed.
    pub fn with_layout(layout: &str) -> Self {
        let display = Self::start();
        display.xdotool("key shift");
        assert_eq!(finish(Command::new("setxkbmap").arg(layout).env("DISPLAY", &display.name)).code, 0);
        display
    }

    pub fn xdotool(&self, args: &str) -> bool {
        finish(Command::new("xdotool").args(args.split(' ')).env("DISPLAY", &self.name)).code == 0
    }
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < TIMEOUT, "never came: {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub struct Window {
    pub game: Running,
    lines: Receiver<String>,
    pub display: Display,
    pub dir: TestDir,
}

impl Window {
    pub fn open(dir: TestDir, args: &[&str]) -> Self {
        Self::on(Display::start(), dir, args)
    }

    pub fn on(display: Display, dir: TestDir, args: &[&str]) -> Self {
        let command = dir.command(args);
        Self::of(command, display, dir)
    }

    pub fn of(mut command: Command, display: Display, dir: TestDir) -> Self {
        let ((sender, lines), (reader, writer)) = (channel(), std::io::pipe().unwrap());
        let game = Running(
            command
                .env("DISPLAY", &display.name)
                .env("HOME", dir.path(""))
                .stdout(writer.try_clone().unwrap())
                .stderr(writer)
                .spawn()
                .unwrap(),
        );
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let program = std::path::Path::new(command.get_program()).file_name().unwrap().to_str().unwrap();
        let class = if program.ends_with("-game") { program } else { "hotbrick" };
        wait_until("the window", || display.xdotool(&format!("search --onlyvisible --class {class} windowfocus")));
        Self { game, lines, display, dir }
    }

    pub fn act(&self, args: &str) {
        assert!(self.display.xdotool(args));
    }

    pub fn expect(&self, start: &str) {
        let mut seen = Vec::new();
        while !seen.last().is_some_and(|line: &String| line.starts_with(start)) {
            seen.push(self.lines.recv_timeout(TIMEOUT).unwrap_or_else(|_| panic!("no `{start}` after {seen:#?}")));
        }
    }

    /// Sends the game a Unix signal and waits for it to exit. Returns the display and the folder for another window.
    pub fn end_by(mut self, signal: &str) -> (Display, TestDir) {
        finish(Command::new("kill").args([signal, &self.game.0.id().to_string()]));
        assert_eq!(self.game.0.wait().unwrap().code(), Some(0));
        (self.display, self.dir)
    }

    /// Takes a screenshot, and returns the colour at the field's left edge.
    pub fn background(&self) -> [u8; 3] {
        let path = self.dir.path("hotbrick-1.png");
        self.act("key F12");
        wait_until("the screenshot", || path.exists());
        let picture = image::open(&path).unwrap().into_rgb8();
        std::fs::remove_file(path).unwrap();
        picture[(5, picture.height() * 3 / 5)].0
    }
}
