//! Declares the `sound` table, and parses the notation for songs.

use std::rc::Rc;

use super::call::{Call, Class, function, param, refuse};
use crate::output::{Cue, SoundLoop, Tone, Track, Tune, Voicing, Wave};
use crate::pack::AssetKind;
use crate::problem::shortened;
use crate::schema::Effect::Reads;
use crate::schema::{FRACTION, Field, Fields, NUMBER, Preset, Record, Ty, Val, fields, of};

const FILE: Ty = Ty::Asset(AssetKind::Sound);
const HERTZ: Ty = Ty::Number(1.0, 20_000.0);
const SECONDS: Ty = Ty::Number(0.0, 30.0);
const PITCH: Ty = Ty::Number(0.1, 10.0);
const PAN: Field =
    of(NUMBER, "The place between the speakers, from -1 on the left to 1 on the right. More counts as the end.");
const MOST_TRACKS: usize = 16;
const WAVES: &[&str] = &["sine", "triangle", "square", "saw", "noise"];
fields! {
    struct Timbre {
        wave: Rc<str> = of(Ty::Choice(WAVES), "The waveform.").or_preset(Preset::Text("triangle")),
        volume: f64 = of(FRACTION, "The volume, from 0 to 1.").or(0.5),
    }

    struct Pitch {
        freq: f64 = of(HERTZ, "The tone's pitch, in hertz.").or(440.0),
        to: Option<f64> = of(HERTZ, "The pitch that the tone slides to, in hertz."),
        duration: f64 = of(SECONDS, "The tone's length, in seconds.").or(0.1),
        delay: f64 = of(SECONDS, "The delay before the tone starts, in seconds.").or(0.0),
        pan: f64 = PAN.or(0.0),
    }

    struct PlayOptions {
        volume: f64 = of(FRACTION, "The volume, from 0 to 1.").or(1.0),
        pitch: f64 = of(PITCH, "The playback rate; 2 is an octave up.").or(1.0),
        pan: f64 = PAN.or(0.0),
        r#loop: bool = of(Ty::Bool, "Repeats the sound until it is stopped or the level ends. It follows pauses and rewinds."),
        id: Option<Rc<str>> = of(Ty::Text, "A name for `sound.set` and `sound.stop`. The sound replaces the one that had it, but a loop of the same file goes on."),
    }

    struct Changes {
        volume: Option<f64> = of(FRACTION, "The volume, from 0 to 1."),
        pitch: Option<f64> = of(PITCH, "The playback rate; 2 is an octave up."),
        pan: Option<f64> = PAN,
    }

    struct Part {
        notes: Rc<str> = of(
            Ty::Text,
            "The notes, half a beat each, such as `\"c4 e4 g#4 - . bb3\"`. `-` holds the previous note, `.` is a rest and `|` is ignored. Each track loops independently.",
        ).required(),
    }

    struct Song {
        tempo: f64 = of(Ty::Number(10.0, 1000.0), "The tempo, in beats per minute.").or(120.0),
        tracks: Val = of(Ty::List(&Ty::Record(&TRACK)), "Up to 16 tracks that play together.").required(),
    }
}

static TONE: Record = Record { name: "hb.Tone", groups: &[Pitch::FIELDS, Timbre::FIELDS] };
static PLAY: Record = Record { name: "hb.PlayOptions", groups: &[PlayOptions::FIELDS] };
static CHANGES: Record = Record { name: "hb.SoundChanges", groups: &[Changes::FIELDS] };
const TRACK: Record = Record { name: "hb.Track", groups: &[Part::FIELDS, Timbre::FIELDS] };
static SONG: Record = Record { name: "hb.Song", groups: &[Song::FIELDS] };

pub static SOUND: Class = Class {
    name: "sound",
    doc: "Sound effects and music. Files are WAV, Ogg Vorbis, MP3 or FLAC in `assets/`, named with or without their extension.",
    members: Record { name: "hb.sound", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "play",
            &[param("name", FILE), param("options", Ty::OrNil(&Ty::Record(&PLAY)))],
            "",
            Reads,
            "Plays a file.",
            play,
        ),
        function(
            "set",
            &[param("id", Ty::Text), param("changes", Ty::Record(&CHANGES))],
            "",
            Reads,
            "Changes the sound with this `id` as it plays, if there is one.",
            set,
        ),
        function(
            "stop",
            &[param("id", Ty::Text), param("fade", Ty::OrNil(&SECONDS)).or(0.0)],
            "",
            Reads,
            "Fades the sound with this `id` out over `fade` seconds, if there is one.",
            |call| {
                call.sim_mut().stop_loop(call.args[0].str());
                call.show(Cue::Stop(call.args[0].text().unwrap_or_default(), call.args[1].number()))
            },
        ),
        function("tone", &[param("fields", Ty::Record(&TONE))], "", Reads, "Plays a synthesized note.", |call| {
            call.show(Cue::Tone(tone(call.fields()), Pitch::of(call.fields()).pan))
        }),
        function(
            "music",
            &[param("tune", Ty::Either(&FILE, &Ty::Record(&SONG))), param("volume", Ty::OrNil(&FRACTION)).or(1.0)],
            "",
            Reads,
            "Loops a file or a synthesized song. If that tune is already playing, it does not restart.",
            music,
        ),
        function(
            "stop_music",
            &[param("fade", Ty::OrNil(&SECONDS)).or(0.0)],
            "",
            Reads,
            "Fades the music out over `fade` seconds.",
            |call| call.change(|sim| sim.stop_music(call.args[0].number())),
        ),
    ],
};

fn play(call: &Call) -> mlua::Result<Val> {
    let PlayOptions { volume, pitch, pan, r#loop, id } = PlayOptions::of(call.args[1].record());
    let (path, voicing) = (call.args[0].text().unwrap_or_default(), Voicing { volume, pitch, pan });
    if r#loop {
        // Starting the same loop again, as a screen does in each frame, must not add another.
        let id = id.unwrap_or_else(|| format!("{path} {pitch} {pan}").into());
        let is_of_screen = call.bridge.screen.borrow().is_some();
        return call
            .sim_mut()
            .start_loop(SoundLoop { id, path, voicing, is_of_screen })
            .map_or_else(refuse, |()| Ok(Val::Nil));
    }
    id.iter().for_each(|id| call.sim_mut().stop_loop(id));
    call.show(Cue::Play { path, voicing, id })
}

fn set(call: &Call) -> mlua::Result<Val> {
    let (id, Changes { volume, pitch, pan }) =
        (call.args[0].text().unwrap_or_default(), Changes::of(call.args[1].record()));
    let is_loop = call.sim_mut().set_loop(&id, [volume, pitch, pan]);
    if is_loop { Ok(Val::Nil) } else { call.show(Cue::Set(id, [volume, pitch, pan])) }
}

fn tone(fields: &Fields) -> Tone {
    let (Timbre { wave, volume }, Pitch { freq, to, duration, delay, .. }) = (Timbre::of(fields), Pitch::of(fields));
    let wave = WAVES.iter().position(|name| **name == *wave).unwrap_or_default();
    let wave = [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw, Wave::Noise][wave];
    Tone { wave, from: freq, to: to.unwrap_or(freq), duration, delay, volume }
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
    for word in Part::of(fields).notes.split_whitespace().filter(|word| *word != "|") {
        match (word, hertz(word)) {
            (".", _) => {}
            ("-", _) => {
                if let Some(note) = track.notes.last_mut() {
                    note.duration += step;
                }
            }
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
    let song = Song::of(call.fields());
    let tracks = song.tracks.list();
    let tune = match call.args[0].text() {
        Some(path) => Tune::File(path),
        None if tracks.len() > MOST_TRACKS => return refuse("the song has more tracks than the limit, 16"),
        None => {
            Tune::Song(tracks.iter().map(|fields| track(fields.record(), 30.0 / song.tempo)).collect::<Result<_, _>>()?)
        }
    };
    call.change(|sim| sim.play_music(tune, call.args[1].number()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitch() {
        assert_eq!(hertz("a4"), Some(440.0));
        assert_eq!(hertz("A2"), Some(110.0));
        assert_eq!(hertz("bb3"), hertz("a#3"));
        assert!((hertz("c4").unwrap() - 261.626).abs() < 1e-3);
        assert_eq!([hertz("h4"), hertz("c"), hertz("가")], [None; 3]);
    }
}
