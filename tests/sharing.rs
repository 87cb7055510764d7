//! Tests built-in games, archives and exported programs. Web pages are tested in `web/tests`.

mod common;

use std::io::Write;
use std::process::Command;

use common::{TestDir, finish};
use zip::write::SimpleFileOptions;

const LEVEL: &str = "return Level { map = 'rr*r', on_start = function() print(require 'kit') end }";
const PLAY: [&str; 5] = ["--bot", "--seed", "4", "--ticks", "900"];

fn with_pack() -> TestDir {
    TestDir::with(&[
        ("p/levels/가.lua", LEVEL),
        ("p/scripts/lib/kit.lua", "return 'kit'"),
        ("p/scripts/game.lua", "return Game { title = 'Mine' }"),
        ("p/LICENSE", "Free"),
        ("p/tests/a_test.lua", ""),
        ("p/levels/.hidden.lua", "("),
        ("p/game.hbr", ""),
    ])
}

fn played(dir: &TestDir, pack: &[&str]) -> String {
    let ran = dir.run(&[&["run"], pack, &PLAY].concat());
    assert_eq!((ran.code, &*ran.err), (0, ""));
    ran.out
}

fn zip_of(dir: &TestDir, files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(dir.path("a.zip")).unwrap());
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

fn files_in(dir: &TestDir, name: &str) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(dir.path(name)).unwrap()).unwrap();
    let read = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        std::io::copy(&mut entry, &mut bytes).unwrap();
        Some((entry.name().to_owned(), bytes))
    };
    (0..).map_while(read).collect()
}

#[test]
fn a_built_in_game_starts_by_name_unless_a_path_has_it_and_a_copy_has_its_own_id() {
    let dir = TestDir::with(&[("snake/levels/1.lua", "return Level { name = 'Own' }")]);
    assert!(played(&dir, &["snake"]).contains("\"Own\""));
    assert_ne!(played(&dir, &["--mod", "gravity"]), played(&dir, &[]));
    assert!(dir.run(&["run", "pnog"]).err.contains("`pong` is built in"));
    for name in ["pong", "bounce"] {
        assert_eq!(dir.run(&["new", &format!("my-{name}"), "--from", name]).code, 0);
        assert_eq!(played(&dir, &[&format!("my-{name}")]), played(&dir, &[name]));
        assert_eq!(dir.run(&["test", &format!("my-{name}")]).code, 0);
    }
    dir.run(&["new", "a"]);
    dir.run(&["new", "b"]);
    let id_of = |pack: &str| {
        dir.read(&format!("{pack}/scripts/game.lua")).split("id = \"new-").nth(1).unwrap()[..20].to_owned()
    };
    let ids = std::collections::BTreeSet::from(["my-pong", "my-bounce", "a", "b"].map(id_of));
    assert!(ids.len() == 4 && !dir.read("my-pong/scripts/game.lua").contains("hotbrick.pong"));
    assert!(dir.run(&["new", "x", "--from", "peg"]).err.contains("did you mean `pegs`") && !dir.path("x").exists());
}

#[test]
fn an_exported_pack_is_the_same_each_time_and_plays_on_its_own_stock_scripts() {
    let dir = with_pack();
    let export = |pack, out| assert_eq!(dir.run(&["export", pack, "--as", "pack", "--out", out]).code, 0);
    export("p", "a.hotbrick");
    dir.write("p/LICENSE", "Free");
    export("p", "b.hotbrick");
    export("b.hotbrick", "b.hotbrick");
    assert!(std::fs::read(dir.path("a.hotbrick")).unwrap() == std::fs::read(dir.path("b.hotbrick")).unwrap());
    let mut files = files_in(&dir, "a.hotbrick");
    let own: Vec<&str> =
        files.iter().map(|(name, _)| &**name).filter(|name| !name.starts_with("stock/scripts/")).collect();
    assert_eq!(own, ["LICENSE", "hotbrick.json", "levels/가.lua", "scripts/game.lua", "scripts/lib/kit.lua"]);
    assert_eq!(played(&dir, &["a.hotbrick"]), played(&dir, &["p"]));
    files.retain(|(name, _)| name != "stock/scripts/rules/serve.lua");
    zip_of(&dir, &files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect::<Vec<_>>());
    assert!(played(&dir, &["a.zip"]).contains("\"balls\":0"));
    dir.run(&["export", "p", "--mod", "gravity", "--as", "pack"]);
    assert_eq!(played(&dir, &["p.hotbrick"]), played(&dir, &["p", "--mod", "gravity"]));
}

#[test]
fn a_folder_zipped_by_hand_is_a_pack_or_a_mod() {
    let dir = with_pack();
    for top in ["", "./", "My game/", "a\\b\\"] {
        let [level, kit] = ["levels/\u{1100}\u{1161}.lua", "scripts/lib/kit.LUA"].map(|name| format!("{top}{name}"));
        zip_of(
            &dir,
            &[
                (&level, LEVEL.as_bytes()),
                (&kit, b"return 'kit'"),
                ("__MACOSX/x/levels/._1.lua", b"\0"),
                (".DS_Store", b""),
            ],
        );
        assert_eq!(played(&dir, &["a.zip"]), played(&dir, &["p"]), "{top}");
    }
    zip_of(&dir, &[("m/scripts/lib/kit.lua", b"return 'modded'")]);
    assert!(played(&dir, &["p", "--mod", "a.zip"]).starts_with("modded\n"));
}

#[test]
fn a_faulty_archive_is_refused_with_its_cause() {
    let dir = TestDir::with(&[("a.zip", "PK")]);
    let assert_refused = |words: &str| {
        let ran = dir.run(&["run", "a.zip"]);
        assert!(ran.code == 1 && ran.err.starts_with("a.zip") && ran.err.contains(words), "{words}: {}", ran.err);
    };
    assert_refused("cannot read this zip archive");
    let many: Vec<String> = (0..20_001).map(|number| format!("levels/{number}")).collect();
    for (files, words) in [
        (vec![("levels/../../1.lua", &b""[..])], "leads out"),
        (vec![("/levels/1.lua", b"")], "leads out"),
        (vec![("C:\\levels\\1.lua", b"")], "leads out"),
        (vec![("notes.txt", b"")], "not a pack"),
        (vec![("a/levels/1.lua", b""), ("b/levels/1.lua", b"")], "several packs"),
        (vec![("levels/1.lua", b"\n(")], "a.zip/levels/1.lua:2: "),
        (vec![("levels/1.lua", b""), ("hotbrick.json", b"{\"version\":2}")], "newer"),
        (many.iter().map(|name| (&**name, &b""[..])).collect(), "20,000"),
    ] {
        zip_of(&dir, &files);
        assert_refused(words);
    }
    // The size that a file claims is 24 bytes into its entry in the directory.
    for (size, words) in [(600_u32 << 20, "512 MiB"), (5, "not as large as it claims")] {
        zip_of(&dir, &[("levels/1.lua", &[b' '; 9000])]);
        let mut bytes = std::fs::read(dir.path("a.zip")).unwrap();
        let entry = bytes.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        std::fs::write(dir.path("a.zip"), bytes).unwrap();
        assert_refused(words);
    }
}

#[test]
fn an_export_that_fails_leaves_every_file_as_it_was() {
    let dir = with_pack();
    let export = |args: &[&str]| {
        finish(dir.command(&[&["export", "p", "--as"], args].concat()).env("HOTBRICK_PLAYERS", "nowhere"))
    };
    assert!(export(&["page"]).err.contains("`make web`") && !dir.path("p.html").exists());
    assert!(
        export(&["program", "--out", "p/LICENSE"]).err.contains("not overwritten") && dir.read("p/LICENSE") == "Free"
    );
    assert!(export(&["program", "--runtime", "p/LICENSE"]).err.contains("not a Hotbrick"));
    assert_eq!([export(&["pack", "--edit"]).code, export(&["pack"]).code], [2, 0]);
    let before = files_in(&dir, "p.hotbrick");
    dir.write("p/scripts/lib/kit.lua", "\n(");
    assert!(export(&["pack"]).err.starts_with("p/scripts/lib/kit.lua:2: ") && files_in(&dir, "p.hotbrick") == before);
}

#[test]
fn an_exported_program_plays_without_its_pack() {
    let dir = with_pack();
    let expected = played(&dir, &["p"]);
    assert_eq!(dir.run(&["export", "pong", "--as", "program", "--out", "first"]).code, 0);
    assert_eq!(dir.run(&["export", "p", "--as", "program", "--runtime", "first", "--out", "game"]).code, 0);
    std::fs::remove_dir_all(dir.path("p")).unwrap();
    assert_eq!(finish(Command::new(dir.path("game")).arg("run").args(PLAY).env_clear()).out, expected);
}

#[test]
fn an_export_gives_an_id_to_a_pack_without_one_and_says_so_once() {
    let dir = with_pack();
    let export = |pack: &str| dir.run(&["export", pack, "--as", "pack", "--out", "a.hotbrick"]).out;
    let manifest = || {
        String::from_utf8(files_in(&dir, "a.hotbrick").into_iter().find(|it| it.0 == "hotbrick.json").unwrap().1)
            .unwrap()
    };
    assert!(export("p").starts_with("gave the game an id in p/scripts/game.lua"));
    let source = dir.read("p/scripts/game.lua");
    assert!(source.starts_with("return Game { id = \"") && source.ends_with("\", title = 'Mine' }"), "{source}");
    assert!(!export("p").contains("an id") && dir.read("p/scripts/game.lua") == source && !manifest().contains("id"));

    dir.write("p/scripts/game.lua", "local settings = {} return Game(settings)");
    let ids = ["p", "p", "p/levels/가.lua"].map(|pack| (export(pack).contains("an id"), manifest()));
    assert!(ids.iter().all(|(says, manifest)| *says && manifest.contains("\"id\"")), "{ids:?}");
    assert!(ids[0] == ids[1] && ids[0] != ids[2]);
}

#[test]
fn an_export_takes_the_notices_and_lists_what_it_leaves_out() {
    let dir = with_pack();
    let kept = ["LICENSES/MIT.txt", "README.md", "assets/CREDITS.txt", "cover.png", "scripts/lib/kit/LICENSE"];
    let private = ["README.md.bak", "assets/passwords.txt", "game.hbr", "license.key"];
    kept.iter().chain(&private).for_each(|name| dir.write(&format!("p/{name}"), "text"));
    dir.write("p/cover.png", &"x".repeat(5 << 20));
    let said = dir.run(&["export", "p", "--as", "pack"]).out;
    let names: Vec<String> = files_in(&dir, "p.hotbrick").into_iter().map(|(name, _)| name).collect();
    assert!(kept.iter().all(|name| names.iter().any(|it| it == name)), "{names:?}");
    assert!(private.iter().all(|name| names.iter().all(|it| it != name)), "{names:?}");
    let listed: Vec<&str> = said.lines().filter_map(|line| line.strip_prefix("left out p/")).collect();
    assert_eq!(listed, [&private[..], &["tests/"]].concat());
}

#[test]
fn a_zip_loads_or_says_what_to_do_whichever_program_made_it() {
    let dir = TestDir::with(&[]);
    let run_with = |edit: &dyn Fn(&mut Vec<u8>)| {
        zip_of(&dir, &[("levels/QQQQQQ.lua", b"return Level { map = 'rrr' }")]);
        let mut bytes = std::fs::read(dir.path("a.zip")).unwrap();
        edit(&mut bytes);
        std::fs::write(dir.path("a.zip"), bytes).unwrap();
        let ran = dir.run(&["run", "a.zip", "--ticks", "1"]);
        ran.out + &ran.err
    };
    let renamed = |name: &[u8]| {
        run_with(&|bytes| {
            while let Some(at) = bytes.windows(6).position(|six| six == b"QQQQQQ") {
                bytes[at..at + 6].copy_from_slice(name);
            }
        })
    };
    assert!(renamed("벽돌".as_bytes()).contains("\"level\":\"벽돌\""));
    assert!(renamed(b"\xba\xae\xb5\xb9ab").contains("is not UTF-8"));
    // The method is 10 bytes into an entry of the directory. Short data is the same in Deflate and in Deflate64.
    let by_method = |method: u8| {
        run_with(&|bytes| {
            let entry = bytes.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
            bytes[entry + 10] = method;
        })
    };
    assert!(by_method(9).contains("\"bricks\":3") && by_method(98).contains("unpack it"), "{}", by_method(98));
    let mut zip = zip::ZipWriter::new(std::fs::File::create(dir.path("b.zip")).unwrap());
    zip.start_file("levels/1.lua", SimpleFileOptions::default().compression_method(zip::CompressionMethod::Bzip2))
        .unwrap();
    zip.write_all(b"return Level { map = 'rr' }").unwrap();
    zip.finish().unwrap();
    assert_eq!(dir.run(&["run", "b.zip", "--ticks", "1"]).json()["bricks"], 2);
    for (name, start, format) in
        [("a.7z", &b"7z\xbc\xaf\x27\x1c"[..], "7-Zip"), ("a.rar", b"Rar!\x1a\x07", "RAR"), ("c.zip", b"Rar!", "RAR")]
    {
        std::fs::write(dir.path(name), start).unwrap();
        let said = dir.run(&["run", name]).err;
        assert!(said.contains(format) && said.contains("unpack it"), "{said}");
    }
}
