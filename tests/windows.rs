//! Tests the archive for Windows, and the games that are exported for Windows, under Wine.
#![cfg(target_os = "linux")]

mod common;

use std::process::Command;

use common::desktop::{Display, Window, wait_until};
use common::download::unpack;
use common::wine::Wine;
use common::{TestDir, finish, own};

const HOTBRICK: &str = "download/hotbrick.exe";
const PACK: &str = "내 게임 1";
const LEVEL: &str = "return Level { name = 'Mine', map = 'rr',
  on_start = function() game.saved.runs = (game.saved.runs or 0) + 1 print('run ' .. game.saved.runs) end,
  on_key = function(self, key) print('first ' .. key) end }";

fn set_up() -> (TestDir, Display, Wine) {
    let (dir, display) = (TestDir::with(&[(&format!("{PACK}/levels/첫 판.lua"), LEVEL)]), Display::start());
    let id = dir.path("").display().to_string();
    let game =
        format!("return Game {{ id = [[{id}]], title = '벽돌 Game', version = '2.10.3-beta', icon = 'icon.png' }}");
    dir.write(&format!("{PACK}/scripts/game.lua"), &game);
    dir.write(&format!("{PACK}/assets/LICENSE"), "Free");
    image::RgbImage::from_pixel(8, 8, [200, 30, 90].into()).save(dir.path(&format!("{PACK}/assets/icon.png"))).unwrap();
    unpack(&dir, "windows");
    let wine = Wine::start(&display, &dir);
    (dir, display, wine)
}

fn export(dir: &TestDir, out: &str) {
    let ran = dir.run(&["export", PACK, "--as", "program", "--for", "windows", "--out", out]);
    assert_eq!((ran.code, &*ran.err), (0, ""));
}

fn tool(dir: &TestDir, line: &str) -> String {
    let ran = finish(Command::new("sh").args(["-c", line]).current_dir(dir.path("")));
    assert_eq!(ran.code, 0, "{line}: {}{}", ran.out, ran.err);
    ran.out
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn games_and_recordings_have_the_hashes_that_they_have_here() {
    let (dir, _display, wine) = set_up();
    let numbers = "print(1e15, 1e100, -0.0, 1/0, 0/0, 5e-324, tonumber '0x1.8p1', tonumber '0.1e-320', ('%a %.3g %5.1f %e'):format(0.1, 1e-7, 0.25, 1))";
    let library = format!("local seed = 7 do {} end {numbers}", include_str!("differential.lua"));
    dir.write("library.lua", &format!("return Level {{ map = 'r', on_start = function() {library} end }}"));
    let examples = std::fs::read_dir(own("examples")).unwrap().map(|entry| entry.unwrap().path());
    let games = examples
        .filter(|path| path.join("levels").is_dir())
        .map(|path| path.file_name().unwrap().display().to_string());
    for game in games.chain([own(""), own("tests/fairground.lua"), "library.lua".into()]) {
        let args = ["run", &game, "--bot", "--seed", "5", "--ticks", "3000"];
        let here = dir.run(&args);
        assert_eq!((here.code, wine.run(&dir, &[&[HOTBRICK], &args[..]].concat()).out), (0, here.out), "{game}");
    }
    for name in ["format-1-edited", "format-2-pegs", "format-2-rogue", "release-1-stock"] {
        let ran = wine.run(&dir, &[HOTBRICK, "replay", &own(&format!("tests/recordings/{name}.hbr")), "--verify"]);
        assert_eq!(ran.code, 0, "{}", ran.err);
    }
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn the_archive_alone_makes_checks_and_exports_a_pack() {
    let (dir, _display, wine) = set_up();
    let run = |args: &[&str]| {
        let ran = wine.run(&dir, &[&[HOTBRICK], args].concat());
        assert_eq!((ran.code, &*ran.err), (0, ""), "{args:?}");
        ran.out
    };
    assert!(run(&["new", "새 게임"]).contains("hotbrick \"새 게임\""));
    run(&["check", "새 게임", "--seeds", "1"]);
    let played = run(&["run", PACK, "--seed", "1", "--ticks", "60", "--record", "한 판.hbr"]);
    assert_eq!(dir.run(&["replay", "한 판.hbr", "--verify"]).out, played);
    run(&["replay", "한 판.hbr", "--video", "한 판.gif"]);
    assert_eq!(tool(&dir, "identify -format '%wx%h' '한 판.gif[0]'"), "640x480");
    for form in [&["pack"][..], &["page"], &["program"], &["program", "--for", "linux"]] {
        run(&[&["export", PACK, "--as"], form].concat());
    }
    assert!(dir.read(&format!("{PACK}.html")).contains("<title>벽돌 Game</title>"));
    assert_eq!(run(&["run", &format!("{PACK}.hotbrick"), "--seed", "1", "--ticks", "60"]), played);
    assert_eq!(wine.run(&dir, &[&format!("{PACK}.exe"), "run", "--seed", "1", "--ticks", "60"]).out, played);
    assert_eq!(tool(&dir, &format!("chmod +x '{PACK}-game' && './{PACK}-game' run --seed 1 --ticks 60")), played);
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn messages_are_in_the_terms_of_windows() {
    let (dir, _display, wine) = set_up();
    dir.write("my/levels/1.lua", "return Level { on_start = function() while true do end end }");
    dir.write("my/scripts/rules/a.lua", "return (");
    let message = || wine.run(&dir, &[HOTBRICK, "run", "./my"]).err;
    assert!(message().starts_with(r".\my\scripts\rules\a.lua:1: "), "{}", message());
    std::fs::remove_file(dir.path("my/scripts/rules/a.lua")).unwrap();
    assert!(message().starts_with(r".\my\levels\1.lua:1: "), "{}", message());
    let no_driver = finish(wine.command(&dir, &[HOTBRICK, "--mute"]).env("VK_ICD_FILENAMES", "none")).err;
    assert!(no_driver.contains("DirectX 12 or Vulkan") && !no_driver.contains("apt"), "{no_driver}");
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn a_game_has_its_icon_title_and_version_and_prints_only_where_it_is_started() {
    let (dir, display, wine) = set_up();
    export(&dir, "game.exe");
    let about = tool(&dir, "exiftool -s3 -Subsystem -ProductName -ProductVersion -FileVersionNumber game.exe");
    assert_eq!(about, "Windows GUI\n벽돌 Game\n2.10.3-beta\n2.10.3.0\n");
    tool(
        &dir,
        "wrestool -x -t 14 game.exe > game.ico && convert 'game.ico[0]' large.png && convert 'game.ico[5]' small.png",
    );
    for (name, side) in [("large.png", 256), ("small.png", 16)] {
        let icon = image::open(dir.path(name)).unwrap().into_rgba8();
        assert_eq!((icon.width(), icon[(9, 9)].0), (side, [200, 30, 90, 255]));
    }
    assert!(wine.run(&dir, &["game.exe", "--licenses"]).out.starts_with("== assets/LICENSE ==\n\nFree\n"));
    // `script` gives Wine a terminal, from which it makes a console for `cmd`.
    dir.write("test.bat", "@game.exe --version\r\n@game.exe run --ticks 1 > out.txt\r\n");
    let mut terminal = Command::new("script");
    terminal.args(["-qec", "wine cmd /c test.bat", "/dev/null"]).current_dir(dir.path(""));
    let shown =
        finish(terminal.envs(wine.command(&dir, &[]).get_envs().filter_map(|(key, value)| Some((key, value?))))).out;
    assert!(shown.contains(env!("CARGO_PKG_VERSION")) && !shown.contains("Mine"), "{shown:?}");
    assert!(dir.read("out.txt").contains("\"level\":\"Mine\""));
    // Without a terminal, an error appears in a box that is named after the program.
    let whole = std::fs::read(dir.path("game.exe")).unwrap();
    std::fs::write(dir.path("cut.exe"), &whole[..whole.len() - 500]).unwrap();
    let quiet = std::process::Stdio::null;
    wine.command(&dir, &["start", "cut.exe"]).stdout(quiet()).stderr(quiet()).status().unwrap();
    wait_until("the message box", || display.xdotool("search --onlyvisible --name ^cut.exe$"));
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn a_signature_covers_the_pack_and_the_signed_game_plays() {
    let (dir, _display, wine) = set_up();
    export(&dir, "game.exe");
    tool(
        &dir,
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=Test -addext extendedKeyUsage=codeSigning -keyout key -out cert",
    );
    tool(&dir, "osslsigncode sign -certs cert -key key -in game.exe -out signed.exe");
    tool(&dir, "osslsigncode verify -CAfile cert -in signed.exe");
    assert_eq!(wine.run(&dir, &["signed.exe", "run", "--ticks", "1"]).json()["level"], "Mine");
    let mut changed = std::fs::read(dir.path("signed.exe")).unwrap();
    let at = memchr::memmem::rfind(&changed, "첫 판.lua".as_bytes()).unwrap();
    changed[at + 3] = b'_';
    std::fs::write(dir.path("changed.exe"), changed).unwrap();
    assert!(tool(&dir, "! osslsigncode verify -CAfile cert -in changed.exe 2>&1").contains("MISMATCH"));
    let ran = wine.run(&dir, &["changed.exe", "run", "--ticks", "1"]);
    assert!(ran.code == 1 && ran.err.contains("this game is damaged"), "{}", ran.err);
    assert!(dir.run(&["export", PACK, "--as", "program", "--runtime", "signed.exe"]).err.contains("is signed"));
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn the_window_takes_keys_and_reloads_and_its_data_is_stored() {
    let (dir, display, wine) = set_up();
    let open = |display, dir| Window::of(wine.command(&dir, &[HOTBRICK, PACK, "--level", "1", "--mute"]), display, dir);
    let mut window = open(display, dir);
    window.expect("run 1");
    window.act("key x");
    window.expect("first x");
    let edited = LEVEL
        .replace("first", "second")
        .replace("map =", "on_tick = function() if not state then print 'reloaded' state = 1 end end, map =");
    window.dir.write(&format!("{PACK}/levels/첫 판.lua"), &format!("local state {edited}"));
    window.expect("reloaded");
    window.act("key z");
    window.expect("second z");
    assert_eq!(wine.run(&window.dir, &["taskkill", "/im", "hotbrick.exe"]).code, 0);
    assert_eq!(window.game.0.wait().unwrap().code(), Some(0));
    open(window.display, window.dir).expect("run 2");
}

#[test]
#[ignore = "needs Wine and the archives; `make test-windows` runs it"]
fn a_game_goes_on_while_its_window_is_dragged() {
    let (dir, display, wine) = set_up();
    let ticking = "local n = 0 return Level { rules = {}, on_tick = function() n = n + 1 print('tick ' .. n) end }";
    dir.write("ticking.lua", ticking);
    // In a desktop of its own, Wine draws the title bar and moves the window as Windows does. The bot leaves the mouse free.
    let mut command = wine.command(
        &dir,
        &[
            "explorer",
            "/desktop=hotbrick,1280x800",
            "cmd",
            "/c",
            r"download\hotbrick.exe ticking.lua --mute --bot > ticks.txt",
        ],
    );

    let _desktop = common::desktop::Running(command.spawn().unwrap());
    let ticks = || std::fs::read_to_string(dir.path("ticks.txt")).unwrap_or_default().lines().count();
    wait_until("the first ticks", || ticks() > 60);
    assert!(display.xdotool(
        "mousemove 400 12 sleep 0.3 mousedown 1 sleep 0.3 mousemove 450 40 sleep 0.3 mousemove 500 52 sleep 0.5"
    ));
    wait_until("the window to move", || {
        tool(&dir, &format!("import -display {} -window root desktop.png", display.name));
        let desktop = image::open(dir.path("desktop.png")).unwrap().into_rgb8();
        desktop[(50, 400)] == desktop[(1250, 400)]
    });
    let before = ticks();
    wait_until("ticks during the drag", || ticks() > before + 240);
    assert!(display.xdotool("mouseup 1"));
    let before = ticks();
    wait_until("ticks after the drag", || ticks() > before + 60);
}
