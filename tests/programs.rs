//! Tests what an exported program, app or page carries besides its game. `windows.rs` tests those for Windows.
#![cfg(target_os = "linux")]

mod common;

use std::io::Read;
use std::process::Command;

use common::{Ran, TestDir, finish, own};

fn with_game() -> TestDir {
    let dir = TestDir::with(&[
        ("p/levels/1.lua", "return Level { name = 'Mine', map = 'rr' }"),
        (
            "p/scripts/game.lua",
            r#"return Game { id = 'mine', title = '../R&D <"1">', version = 'v2.10-beta3', icon = 'icon.png',
                description = 'Break "it" <b>' }"#,
        ),
        ("p/assets/OFL.txt", "Free to use\r\n\x1b[2J"),
    ]);
    image::RgbImage::from_pixel(8, 8, [200, 30, 90].into()).save(dir.path("p/assets/icon.png")).unwrap();
    dir
}

fn run_program(dir: &TestDir, name: &str, args: &[&str]) -> Ran {
    finish(Command::new(dir.path(name)).args(args).current_dir(dir.path("")))
}

fn export(dir: &TestDir, args: &[&str]) {
    let ran = dir.run(&[&["export", "p", "--as"], args].concat());
    assert_eq!(ran.code, 0, "{}", ran.err);
}

#[test]
fn a_program_plays_after_bytes_are_appended_and_refuses_a_damaged_pack() {
    let dir = with_game();
    export(&dir, &["program"]);
    let whole = std::fs::read(dir.path("p-game")).unwrap();
    let run = |bytes: &[u8]| {
        std::fs::write(dir.path("p-game"), bytes).unwrap();
        run_program(&dir, "p-game", &["run", "--ticks", "1"])
    };
    assert_eq!(run(&[&whole[..], &[7; 5000]].concat()).json()["level"], "Mine");
    let runtime = std::fs::metadata(env!("CARGO_BIN_EXE_hotbrick")).unwrap().len() as usize;
    let mut renamed = whole.clone();
    renamed[memchr::memmem::rfind(&whole, b"levels/1.lua").unwrap()] = b'x';
    for damaged in [&whole[..whole.len() - 100], &whole[..runtime], &renamed] {
        let ran = run(damaged);
        assert_eq!((ran.code, ran.err.trim()), (1, "p-game: this game is damaged or incomplete; download it again"));
    }
}

#[test]
fn a_program_opens_as_a_zip() {
    let dir = with_game();
    export(&dir, &["program", "--out", "game.zip"]);
    assert_eq!(dir.run(&["run", "game.zip", "--ticks", "1"]).json()["level"], "Mine");
}

#[test]
fn licenses_are_those_of_the_game_the_engine_and_its_dependencies() {
    let dir = with_game();
    export(&dir, &["program"]);
    let (engine, game) = (dir.run(&["--licenses"]).out, run_program(&dir, "p-game", &["--licenses"]).out);
    assert!(engine.contains(std::fs::read_to_string(own("LICENSE")).unwrap().trim()));
    for name in
        ["Lua.org, PUC-Rio", "Bitstream", "ggez 0.", "symphonia 0.", "Mozilla Public License", "@codemirror/view"]
    {
        assert!(engine.contains(name), "{name}");
    }
    assert!(game.strip_suffix(&engine) == Some("== assets/OFL.txt ==\n\nFree to use\n\\u{1b}[2J\n\n"));
}

#[test]
fn a_download_builds_on_the_runtimes_beside_it_and_says_when_one_is_missing() {
    let dir = with_game();
    dir.write("download/runtimes/notes", "");
    assert_eq!(finish(Command::new("cp").arg(env!("CARGO_BIN_EXE_hotbrick")).arg(dir.path("download"))).code, 0);
    let export = |system| run_program(&dir, "download/hotbrick", &["export", "p", "--as", "program", "--for", system]);
    assert_eq!(export("linux").out, "wrote p-game\n");
    assert!(export("windows").err.contains("no runtime for windows here; unpack all"));
    assert!(export("macos").err.contains("`make dist` on a Mac"));
    let wrong = dir.run(&["export", "p", "--as", "program", "--for", "windows", "--runtime", "p-game"]);
    assert_eq!(wrong.err, "p-game: this Hotbrick is for linux, and not for windows\n");
    assert_eq!(dir.run(&["export", "p", "--as", "page", "--for", "linux"]).code, 2);
}

#[test]
fn a_macos_app_has_its_runtime_unchanged_and_finds_its_pack() {
    let dir = with_game();
    let runtime = b"\xcf\xfa\xed\xfe hotbrick program, hotbricklocate/1 and the rest of its data";
    std::fs::write(dir.path("mac"), runtime).unwrap();
    (0..2).for_each(|_| export(&dir, &["program", "--for", "macos", "--runtime", "mac"]));
    let mut zip = zip::ZipArchive::new(std::fs::File::open(dir.path("p-macos.zip")).unwrap()).unwrap();
    let inside = |path: &str| format!(r#"R&D <"1">.app/Contents/{path}"#);
    let executable = inside(r#"MacOS/R&D <"1">"#);
    assert_eq!(zip.len(), 4);
    assert_eq!(zip.by_name(&executable).unwrap().unix_mode().unwrap() & 0o777, 0o755);
    let icons = icns::IconFamily::read(zip.by_name(&inside("Resources/icon.icns")).unwrap()).unwrap();
    assert_eq!(icons.get_icon_with_type(icns::IconType::RGBA32_512x512).unwrap().data()[..4], [200, 30, 90, 255]);
    let mut info = String::new();
    zip.by_name(&inside("Info.plist")).unwrap().read_to_string(&mut info).unwrap();
    assert!(info.contains("<key>CFBundleExecutable</key><string>R&#38;D &#60;&#34;1&#34;&#62;</string>"), "{info}");
    assert!(info.contains("<key>CFBundleShortVersionString</key><string>2.10.0</string>"), "{info}");
    zip.extract(dir.path("")).unwrap();
    assert_eq!(std::fs::read(dir.path(&executable)).unwrap(), runtime);
    // The search for the pack is the same code on every system.
    assert_eq!(finish(Command::new("cp").arg(env!("CARGO_BIN_EXE_hotbrick")).arg(dir.path(&executable))).code, 0);
    assert_eq!(run_program(&dir, &executable, &["run", "--ticks", "1"]).json()["level"], "Mine");
    std::fs::remove_file(dir.path(&inside("Resources/game.hotbrick"))).unwrap();
    assert!(run_program(&dir, &executable, &["run", "--ticks", "1"]).err.contains("damaged"));
}

#[test]
fn a_page_begins_with_its_link_preview() {
    let dir = with_game();
    dir.write("players/player.html", &std::fs::read_to_string(own("web/page.html")).unwrap());
    let head = |flags: &[&str]| {
        let mut command = dir.command(&[&["export", "p", "--as", "page", "--out", "site/index.html"], flags].concat());
        assert_eq!(finish(command.env("HOTBRICK_PLAYERS", "players")).code, 0);
        dir.read("site/index.html").split_once("<link rel=\"icon\" href=\"data:image/png").unwrap().0.to_owned()
    };
    let plain = head(&[]);
    assert!(plain.contains(r#"<meta property="og:title" content="../R&#38;D &#60;&#34;1&#34;&#62;" />"#), "{plain}");
    assert!(
        plain.contains(r#""og:description" content="Break &#34;it&#34; &#60;b&#62;""#) && !plain.contains("og:image")
    );
    for url in ["https://example.com/mine", "https://example.com/mine/", "https://example.com/mine/index.html"] {
        let head = head(&["--url", url]);
        let name =
            head.split_once("\"og:image\" content=\"https://example.com/mine/").unwrap().1.split('"').next().unwrap();
        assert_eq!(image::open(dir.path("site").join(name)).unwrap().into_rgb8()[(500, 500)].0, [200, 30, 90]);
    }
}
