//! Tests that recordings play back in full, and that a faulty one reports what is wrong.

use std::io::{Read, Write};
use std::path::Path;

use super::{Folder, Rig};
use crate::play::replay::Replay;
use crate::play::setup::Setup;
use crate::play::summary::Summary;
use crate::play::{Recorder, Recording};

/// Records a game with everything in it that a player can do.
fn record(path: &Path) -> Summary {
    let folder = Folder::with(&[
        ("levels/1.lua", include_str!("../../../tests/restless.lua")),
        ("levels/2.lua", "return Level { map = 'rrr', on_tick = function() game.score = game.high_score end }"),
    ]);
    let mut rig = Rig::in_folder(folder, Setup { seed: 5, high_score: 777, ..Setup::default() });
    rig.session.record_with(Recorder::create(path).unwrap());
    rig.play("5 press fire\n200 press left\n230 release left\n300 mouse 500 300", 700);
    rig.edit("levels/1.lua", "yyyyyyyy", "bb*bb*bb");
    rig.eval("powerups.grant('multiball') powerups.grant('shield')");
    rig.run(900);
    rig.session.rewind_to(650).unwrap();
    rig.session.end_rewind().unwrap();
    rig.play("660 stick -0.5", 1400);
    rig.session.go_to(1).unwrap();
    rig.run(10);
    rig.session.take_recorder().unwrap().finish().unwrap();
    rig.session.game.summary().unwrap()
}

pub fn verify(path: &Path) -> Result<Summary, String> {
    let run = || {
        let mut replay = Replay::start(Recording::read(path)?)?;
        while replay.advance()? {}
        replay.difference.map_or(replay.session.game.summary(), Err)
    };
    run().map_err(|problem| problem.message.clone())
}

fn rewrite(path: &Path, from: &str, to: &str) {
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(std::fs::File::open(path).unwrap()).read_to_string(&mut text).unwrap();
    assert!(text.contains(from));
    let mut encoder = flate2::write::GzEncoder::new(std::fs::File::create(path).unwrap(), flate2::Compression::fast());
    encoder.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
}

#[test]
fn a_recording_replays_without_its_pack() {
    let folder = Folder::with(&[]);
    let path = folder.path("game.hbr");
    let played = record(&path);
    assert_eq!((verify(&path), played.score), (Ok(played.clone()), 777));
    assert!(std::fs::metadata(&path).unwrap().len() < 40_000);

    rewrite(&path, "\"stick\":[0,-0.5]", "\"stick\":[0,0.5]");
    assert_eq!(verify(&path).unwrap_err(), "the game differs from the recording from tick 660 on");
    rewrite(&path, "\"simulation\":3", "\"simulation\":0");
    assert!(verify(&path).unwrap_err().contains("; it was made with simulation 0, and this is simulation 3"));
    rewrite(&path, "\"version\":3", "\"version\":4");
    assert!(verify(&path).unwrap_err().contains("from a newer Hotbrick"));
}

#[test]
fn a_cut_off_recording_plays_as_far_as_it_goes_and_a_damaged_one_says_so() {
    let folder = Folder::with(&[("text.hbr", "hello")]);
    let path = folder.path("game.hbr");
    let (whole, mut bytes) = (record(&path), std::fs::read(&path).unwrap());
    folder.write("game.hbr", &bytes[..bytes.len() - 150]);
    assert!(Recording::read(&path).unwrap().is_cut_off);
    let part = verify(&path).unwrap();
    assert!(part.tick > 0 && part != whole);
    bytes[2000] ^= 0x55;
    folder.write("game.hbr", &bytes);
    assert!(verify(&path).unwrap_err().contains("damaged"));
    assert!(verify(&folder.path("text.hbr")).unwrap_err().contains("not a Hotbrick recording"));
    assert!(Recorder::create(&folder.path("text.hbr")).is_err());
}

#[test]
fn an_older_recording_stays_until_a_game_begins_and_no_other_file_is_ever_replaced() {
    let folder = Folder::with(&[]);
    let path = folder.path("game.hbr");
    let played = record(&path);
    Recorder::create(&path).unwrap().finish().unwrap();
    assert_eq!(verify(&path), Ok(played));
    rewrite(&path, "hotbrick recording", "some archive");
    assert!(Recorder::create(&path).is_err());
    assert!(Recorder::create(&path.join("below.hbr")).is_err());
}

#[test]
fn a_screen_that_counts_and_rolls_dice_animates_and_leaves_no_trace() {
    let mut rig = Rig::level(
        "local seen = {}
        return Level { rules = {}, state = { frames = 0 }, on_tick = function() if game.tick % 9 == 0 then game.lose() end end,
          on_screen = function(self)
            self.frames, seen[#seen + 1] = self.frames + 1, tostring {} .. math.random()
            draw.circle { x = self.frames, y = 0, radius = 1 }
          end }",
    );
    let path = rig.folder.path("game.hbr");
    rig.session.record_with(Recorder::create(&path).unwrap());
    let sequels: [fn(&mut Rig); 4] = [
        |_| {},
        |rig| _ = rig.eval("level.frames"),
        |rig| rig.edit("levels/1.lua", "radius = 1", "radius = 2"),
        |rig| rig.session.rewind_to(rig.session.game.tick_count() - 3).unwrap(),
    ];
    for sequel in sequels {
        rig.run(9);
        assert_eq!(
            [0; 3].map(|_| rig.session.screen(("lost", 0.0), Default::default(), |_| None).unwrap().drawings[0].at.x),
            [1.0, 2.0, 3.0]
        );
        sequel(&mut rig);
        rig.session.go_to(0).unwrap();
    }
    rig.run(9);
    rig.session.screen(("lost", 0.0), Default::default(), |_| None).unwrap();
    rig.session.take_recorder().unwrap().finish().unwrap();
    assert_eq!(verify(&path), Ok(rig.session.summary().unwrap()));
}
