//! Tests the parsing and importing of LBreakout level sets.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::convert::import;
use super::parse::{COLUMNS, ROWS, Set};
use crate::pack::Pack;
use crate::play::tests::Folder;
use crate::play::{Game, Setup};
use crate::tools::check::in_parallel;
use crate::tools::level_file::LevelFile;

const BRICK_ROWS: [&str; 3] = ["..............", "E#@abcvxyzdefg", "hijk*!FGHIJK.d"];
const BONUS_ROWS: [&str; 3] = ["W.............", "012345g+-lsmbw", "fp?><jdc~!&*}{"];

fn record(author: &str, title: &str) -> String {
    let grid = |rows: [&str; 3]| rows.join("\n") + &"\n..............".repeat(ROWS - 3);
    format!("Level:\n{author}\n{title}\nBricks:\n{}\nBonus:\n{}\n", grid(BRICK_ROWS), grid(BONUS_ROWS))
}

/// Returns each level's two grids, read by line position alone, as the original game reads them.
fn grids_by_position(bytes: &[u8]) -> Vec<[Vec<Vec<u8>>; 2]> {
    let lines: Vec<&[u8]> =
        bytes.split(|byte| *byte == b'\n').skip(usize::from(bytes.starts_with(b"Version:"))).collect();
    let records = lines.chunks_exact(41).take_while(|record| record[0].starts_with(b"Level:"));
    records
        .map(|record| [4, 23].map(|top| record[top..top + ROWS].iter().map(|row| row[..COLUMNS].to_vec()).collect()))
        .collect()
}

/// Imports a set, checks that every brick and bonus is in its cell, and has the bot play each level. Returns the number
/// of levels.
fn try_set(file: &Path, seconds: u64) -> usize {
    let out = Folder::with(&[]);
    let (imported, expected) = (import(file, out.root()).unwrap(), grids_by_position(&std::fs::read(file).unwrap()));
    assert_eq!((imported.levels, imported.damaged), (expected.len(), Vec::new()), "{file:?}");
    let mut game = Game::load(out.pack().scan(), Setup { bot: true, ..Setup::default() }).unwrap();
    game.begin().unwrap();
    for (index, [bricks, bonuses]) in expected.iter().enumerate() {
        game.evaluate("game.lives = 3").unwrap();
        game.go_to(index).unwrap();
        let level = game.sim().level().clone();
        LevelFile::open(&level).unwrap();
        game.evaluate("for row in game.level.data.bonuses:gmatch '%S+' do print(row) end").unwrap();
        let written = game.take_output().printed;
        let written: Vec<&[u8]> = written.split(|byte| *byte == b'\n').collect();
        for (row, col) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |col| (row, col))) {
            let known = |cell: u8, all: [&str; 3]| all.concat().bytes().find(|known| *known == cell && cell != b'.');
            let center = crate::world::Vec2::new(40.0 * col as f64 + 60.0, 20.0 * row as f64 + 30.0);
            let is_there = !game.sim().world.bricks.find(crate::world::Rect::around(center, 0.0), |_| true).is_empty();
            let found = (
                level.map.get(row, col).filter(|_| is_there).map(|cell| cell.as_bytes()[0]),
                written.get(row).and_then(|row| row.get(col)).copied().filter(|cell| *cell != b'.'),
            );
            let wanted = (known(bricks[row][col], BRICK_ROWS), known(bonuses[row][col], BONUS_ROWS));
            assert_eq!(found, wanted, "{file:?}, level {index}, row {row}, column {col}");
        }
        for _ in 0..seconds * 120 {
            if !game.is_over() && game.sim().stage.index == index {
                game.tick(&mut Vec::new()).unwrap_or_else(|problem| panic!("{file:?}: {}", problem.in_full()));
            }
        }
        game.take_output();
    }
    expected.len()
}

#[test]
fn a_set_with_every_character_imports_and_plays() {
    let folder = Folder::with(&[("Set", &format!("Version: 1.2\n{}{}", record("Me", "One"), record("", "")))]);
    assert_eq!(try_set(&folder.path("Set"), 30), 2);
}

#[test]
#[ignore = "needs a folder of sets: make lbreakout SETS=DIR"]
fn a_folder_of_sets_imports_and_plays() {
    let folder = std::fs::read_dir(std::env::var_os("HOTBRICK_SETS").unwrap()).unwrap();
    let sets: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    let levels: usize = in_parallel(&sets, &ProgressBar::new(sets.len() as u64), |set| try_set(set, 30)).iter().sum();
    assert!(levels > 0);
    println!("{} sets and {levels} levels imported and played", sets.len());
}

#[test]
fn a_set_is_the_same_however_it_was_saved() {
    let plain = record("Zoë", "Level: one") + &record("", "Two");
    let expected = Set::parse(plain.as_bytes()).levels;
    assert_eq!(
        (expected.len(), &*expected[0].author, &*expected[0].title, &*expected[1].title),
        (2, "Zoë", "Level: one", "Two")
    );
    let forms: [Vec<u8>; 10] = [
        format!("\u{feff}Version: 1\n\n{plain}\n\n").into(),
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").into(),
        plain.trim_end().into(),
        plain.chars().map(|c| c as u8).collect(),
        plain.replace("\n..............", "\n").into(),
        plain.replace("W.............", "W").replace("defg", "defgddd").into(),
        plain
            .replace("Bonus:", "\n\n BONUS: here")
            .replace("Bricks:", "bricks:\n")
            .replace("Level:\n", "\nlevel:\n")
            .into(),
        plain.replace('.', " ").into(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (number, form) in forms.iter().enumerate() {
        let set = Set::parse(form);
        assert_eq!((&set.levels, &set.damaged, &set.warnings), (&expected, &Vec::new(), &Vec::new()), "form {number}");
    }
}

#[test]
fn a_damaged_level_is_reported_and_the_rest_import() {
    let whole = record("a", "b");
    for (damaged, line, reason) in [
        (whole.replace("Level:", "Levle:"), 45, "`Level:` is missing"),
        (whole.replace("Bricks:", "Brcks:"), 64, "`Bricks:` is missing"),
        (whole.replace("Bonus:\n", ""), 82, "`Bonus:` is missing"),
        (whole.replace("E#@abcvxyzdefg\n", ""), 45, "17 rows"),
        (whole.replace("E#@", "ddd\nE#@"), 64, "more than 18 rows"),
        ("Level:\n".into(), 43, "`Bricks:` is missing"),
    ] {
        let set = Set::parse(format!("{whole}{damaged}{whole}").as_bytes());
        assert_eq!(set.levels.iter().map(|level| level.number).collect::<Vec<_>>(), [1, 3], "{reason}");
        assert!(
            matches!(&set.damaged[..], [(at, message)] if *at == line && message.contains(reason)),
            "{:?}",
            set.damaged
        );
    }
    for length in 6..whole.len() - 15 {
        assert_eq!(Set::parse(&whole.as_bytes()[..length]).damaged.len(), 1);
    }
}

#[test]
fn a_title_stays_text() {
    let title = "../\"a\" ]] \\ $(b)\x1b 가";
    let folder = Folder::with(&[("it's \"mine\"", &record("]=] --", title))]);
    import(&folder.path("it's \"mine\""), &folder.path("out")).unwrap();
    assert!(folder.path("out/levels/01_a_b_가.lua").is_file());
    let game = Game::load(Pack::open(Some(&folder.path("out")), &[]).unwrap().scan(), Setup::default()).unwrap();
    let program = game.program();
    let level = &program.levels[0];
    assert_eq!(
        (&*program.title, &*level.title, level.def.fields.get("author").str()),
        ("it's \"mine\"", title, "]=] --")
    );
}

#[test]
fn nothing_is_overwritten_and_another_file_is_no_set() {
    let folder = Folder::with(&[("Set", &record("a", "b")), ("levels/01_b.lua", "mine"), ("notes", "Dear diary")]);
    assert!(import(&folder.path("Set"), folder.root()).unwrap_err().message.contains("nothing is overwritten"));
    assert_eq!((folder.read("levels/01_b.lua").as_str(), folder.path("scripts").exists()), ("mine", false));
    assert!(
        import(&folder.path("notes"), &folder.path("out")).unwrap_err().message.contains("not an LBreakout level set")
    );
}
