//! `sound`, and the notation for songs.

use std::rc::Rc;

use super::fx::show;
use super::{Call, function, param, refuse};
use crate::pack::AssetKind;
use crate::problem::shortened;
use crate::script::output::{Cue, Music, Tone, Track, Tune, Wave};
use crate::script::schema::{Class, Effect::Reads, FRACTION, Field, Fields, Record, Ty, Val, field};

const FILE: Ty = Ty::Asset(AssetKind::Sound);
const HERTZ: Ty = Ty::Number(1.0, 20_000.0);
const SECONDS: Ty = Ty::Number(0.0, 30.0);
const MOST_TRACKS: usize = 16;
const WAVES: &[&str] = &["sine", "triangle", "square", "saw", "noise"];
const WAVE: Field = field("wave", Ty::Choice(WAVES), "Its timbre. The default is a triangle.");
const VOLUME: Field = field("volume", FRACTION, "From 0 to 1. The default is 0.5.");

static TONE: Record = Record {
    name: "hb.Tone",
    groups: &[&[
        field("freq", HERTZ, "Its pitch in hertz. The default is 440."),
        field("to", HERTZ, "The pitch that it slides to."),
        field("duration", SECONDS, "The default is 0.1."),
        field("delay", SECONDS, "Seconds before it starts."),
        WAVE,
        VOLUME,
    ]],
};
static PLAY: Record = Record {
    name: "hb.PlayOptions",
    groups: &[&[
        field("volume", FRACTION, "From 0 to 1, which is the default."),
        field("pitch", Ty::Number(0.1, 10.0), "2 is an octave up."),
    ]],
};
static TRACK: Record = Record {
    name: "hb.Track",
    groups: &[&[
        field("notes", Ty::Text, "Half a beat each, such as `\"c4 e4 g#4 - . bb3\"`. `-` holds, `.` rests and `|` is ignored. Each track repeats by itself.").required(),
        WAVE,
        VOLUME,
    ]],
};
static SONG: Record = Record {
    name: "hb.Song",
    groups: &[&[
        field("tempo", Ty::Number(10.0, 1000.0), "Beats a minute. The default is 120."),
        field("tracks", Ty::List(&Ty::Record(&TRACK)), "Up to 16 parts that play together.").required(),
    ]],
};

pub static SOUND: Class = Class {
    name: "sound",
    doc: "Sound. Files are WAV, Ogg Vorbis, MP3 or FLAC in `assets/`, named with or without their extension.",
    members: Record { name: "hb.sound", groups: &[] },
    functions: &[
        function(
            "play",
            &[param("name", FILE), param("options", Ty::OrNil(&Ty::Record(&PLAY)))],
            "",
            Reads,
            "Plays a file once.",
            |call| {
                let (path, options) = (call.args[0].text().unwrap_or_default(), call.args[1].record());
                show(
                    call,
                    Cue::Play { path, volume: options.number("volume", 1.0), pitch: options.number("pitch", 1.0) },
                )
            },
        ),
        function("tone", &[param("fields", Ty::Record(&TONE))], "", Reads, "Plays a synthesized note.", |call| {
            show(call, Cue::Tone(tone(call.fields())))
        }),
        function(
            "music",
            &[param("tune", Ty::Either(&FILE, &Ty::Record(&SONG))), param("volume", Ty::OrNil(&FRACTION))],
            "",
            Reads,
            "Loops a file or a synthesized song. The tune that is already playing goes on.",
            music,
        ),
        function(
            "stop_music",
            &[param("fade", Ty::OrNil(&SECONDS))],
            "",
            Reads,
            "Stops the music, over some seconds.",
            |call| {
                let music = &mut call.sim_mut().music;
                if music.tune.is_some() {
                    *music = Music { tune: None, volume: 0.0, fade: call.args[0].number() };
                }
                Ok(Val::Nil)
            },
        ),
    ],
};

fn tone(fields: &Fields) -> Tone {
    let wave = WAVES.iter().position(|name| *name == fields.get("wave").str()).unwrap_or(1);
    let from = fields.number("freq", 440.0);
    Tone {
        wave: [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw, Wave::Noise][wave],
        from,
        to: fields.number("to", from),
        duration: fields.number("duration", 0.1),
        delay: fields.number("delay", 0.0),
        volume: fields.number("volume", 0.5),
    }
}

fn hertz(note: &str) -> Option<f64> {
    let (letter, accidental, octave) = match *note.to_ascii_lowercase().as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c d ef g a b".iter().position(|known| *known == letter)? as i32 + accidental;
    let from_a4 = semitone - 9 + 12 * (char::from(octave).to_digit(10)? as i32 - 4);
    Some(440.0 * libm::exp2(f64::from(from_a4) / 12.0))
}

fn track(fields: &Fields, step: f64) -> mlua::Result<Track> {
    let mut track = Track { notes: Vec::new(), length: 0.0 };
    for word in fields.get("notes").str().split_whitespace().filter(|word| *word != "|") {
        match (word, hertz(word)) {
            (".", _) => {}
            ("-", _) => track.notes.last_mut().into_iter().for_each(|note| note.duration += step),
            (_, Some(from)) => {
                track.notes.push(Tone { from, to: from, duration: step, delay: track.length, ..tone(fields) })
            }
            _ => {
                return refuse(format!(
                    "in `sound.music`, \"{}\" is not a note; write one as c4, f#3 or bb2",
                    shortened(word, 20)
                ));
            }
        }
        track.length += step;
    }
    Ok(track)
}

fn music(call: &Call) -> mlua::Result<Val> {
    let (song, tracks) = (call.fields(), call.fields().get("tracks").list());
    let tune = match call.args[0].text() {
        Some(path) => Tune::File(path),
        None if tracks.len() > MOST_TRACKS => return refuse("the song has more tracks than the limit, 16"),
        None => Tune::Song(
            tracks
                .iter()
                .map(|fields| track(fields.record(), 30.0 / song.number("tempo", 120.0)))
                .collect::<Result<_, _>>()?,
        ),
    };
    let music = &mut call.sim_mut().music;
    let tune = music.tune.take().filter(|playing| **playing == tune).unwrap_or_else(|| Rc::new(tune));
    *music = Music { tune: Some(tune), volume: call.args[1].as_number().unwrap_or(1.0), fade: 0.5 };
    Ok(Val::Nil)
}

#[cfg(test)]
mod tests {
    use super::hertz;

    #[test]
    fn notes_have_their_pitch() {
        assert_eq!(hertz("a4"), Some(440.0));
        assert_eq!(hertz("A2"), Some(110.0));
        assert_eq!(hertz("bb3"), hertz("a#3"));
        assert!((hertz("c4").unwrap() - 261.626).abs() < 1e-3);
        assert_eq!([hertz("h4"), hertz("c"), hertz("가")], [None; 3]);
    }
}
