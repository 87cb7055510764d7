//! Runs the tests in `tests/scripted`, which are written in Lua. `tests/scripted/README.md` describes them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mlua::{Error, Function, Lua, Table, UserData, UserDataMethods, Value};

use crate::input::Input;
use crate::output::{Cue, Drawing, Figure};
use crate::pack::{File, GAME_KEY, Pack};
use crate::play::game::Game;
use crate::play::inputs::InputScript;
use crate::play::setup::Setup;
use crate::problem::Problem;
use crate::sim::Difficulty;

struct Driven {
    game: Game,
    inputs: Vec<Input>,
}

fn failure(problem: Problem) -> Error {
    Error::runtime(problem.in_full())
}

fn texts(drawings: &[Drawing]) -> String {
    let texts = drawings.iter().filter_map(|drawing| match &drawing.figure {
        Figure::Text { text, .. } => Some(&**text),
        _ => None,
    });
    texts.collect::<Vec<_>>().join("\n")
}

impl UserData for Driven {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method_mut("run", |_, this, ticks: u64| {
            for _ in 0..ticks {
                if !this.game.is_over() {
                    this.game.tick(&mut std::mem::take(&mut this.inputs)).map_err(failure)?;
                }
            }
            Ok(())
        });
        methods.add_method_mut("input", |_, this, line: String| {
            let script = InputScript::parse(&format!("1 {line}")).map_err(|(_, message)| Error::runtime(message))?;
            this.inputs.extend(script.at(1, this.game.players()));
            Ok(())
        });
        methods.add_method("eval", |lua, this, code: String| {
            let text = this.game.evaluate(&code).map_err(failure)?;
            lua.load(format!("local inf = math.huge return {text}")).eval::<Value>().or_else(|_| lua.pack(text))
        });
        methods.add_method("texts", |_, this, ()| Ok(texts(&this.game.drawings())));
        methods
            .add_method("screen", |_, this, name: String| Ok(texts(&this.game.screen(&name, 1.0).map_err(failure)?)));
        methods.add_method("sounds", |_, this, ()| {
            Ok(this.game.take_output().cues.iter().filter(|cue| matches!(cue, Cue::Tone(_) | Cue::Play { .. })).count())
        });
        methods.add_method("music", |_, this, ()| {
            let music = &this.game.sim().music;
            Ok((music.tune.is_some(), music.fade))
        });
    }
}

fn start(_: &Lua, options: Table) -> mlua::Result<Driven> {
    let pack: PathBuf = options.get::<Option<_>>("pack")?.unwrap_or(".".into());
    let mods: Vec<PathBuf> = options.get::<Option<_>>("mods")?.unwrap_or_default();
    let mut sources = Pack::open(Some(&pack), &mods).map_err(failure)?.scan();
    let files: std::collections::BTreeMap<String, String> = options.get::<Option<_>>("files")?.unwrap_or_default();
    if files.keys().any(|key| key.starts_with("levels/")) {
        sources.files.retain(|key, _| !key.starts_with("levels/"));
    }
    for (name, text) in files {
        let key = if name == GAME_KEY { format!("{name}:99") } else { name.clone() };
        sources.files.insert(key, Arc::new(File::new(name, None, Ok(text.into()), false)));
    }
    let difficulty: Option<String> = options.get("difficulty")?;
    let setup = Setup {
        seed: options.get::<Option<_>>("seed")?.unwrap_or(1),
        level: options.get("level")?,
        difficulty: Difficulty::ALL
            .into_iter()
            .find(|known| Some(known.name()) == difficulty.as_deref())
            .unwrap_or_default(),
        high_score: options.get::<Option<_>>("high_score")?.unwrap_or(0),
        bot: options.get("bot")?,
        ..Setup::default()
    };
    let game = Game::load(sources, setup).map_err(failure)?;
    game.begin().map_err(failure)?;
    Ok(Driven { game, inputs: Vec::new() })
}

/// Returns what failed.
fn run_file(path: &Path) -> mlua::Result<Vec<String>> {
    let lua = Lua::new();
    lua.globals().set("start", lua.create_function(start)?)?;
    let tests: Table = lua.load(Path::new("tests/scripted/prelude.lua")).call(path.parent())?;
    lua.load(path).exec()?;
    assert!(!tests.is_empty(), "{} has no test", path.display());
    let mut failures = Vec::new();
    for test in tests.sequence_values::<Table>() {
        let test = test?;
        let (name, body): (String, Function) = (test.get("name")?, test.get("body")?);
        failures.extend(body.call::<()>(()).err().map(|error| format!("{name}: {error}")));
    }
    Ok(failures)
}

fn run_folder(name: &str) {
    let paths = std::fs::read_dir(Path::new("tests/scripted").join(name)).unwrap().map(|entry| entry.unwrap().path());
    let tests: Vec<PathBuf> = paths.filter(|path| path.to_string_lossy().ends_with("_test.lua")).collect();
    assert!(!tests.is_empty());
    let failures: Vec<String> =
        tests.iter().flat_map(|path| run_file(path).unwrap_or_else(|error| vec![error.to_string()])).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn api() {
    run_folder("api");
}

#[test]
fn stock() {
    run_folder("stock");
}

#[test]
fn examples() {
    run_folder("examples");
}

#[test]
fn lbreakout() {
    run_folder("lbreakout");
}
