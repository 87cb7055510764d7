//! Declares what a screen can read: the player's settings, the scores, the levels and the open choice.

use super::call::{Call, Class, PropertyAccess, refuse};
use crate::language::{name_of, offered, parse_code};
use crate::schema::{FRACTION, Fields, Record, Ty, Val, field};
use crate::script::bridge::screen::ScoreRow;
use crate::sim::{Choice, Chosen, Difficulty};

/// Declares the getter and the setter of a setting that needs no check beyond its type.
macro_rules! setting {
    ($name:ident, $read:path) => {
        PropertyAccess::Screen(
            |frame, _| frame.input.settings.$name.into(),
            Some(|frame, value| {
                frame.input.settings.$name = $read(value);
                Ok(())
            }),
        )
    };
}

pub static SETTINGS: Class = Class {
    name: "screen.settings",
    doc: "The player's settings, which `on_screen` may read and write. A change is stored at once.",
    members: Record { name: "hb.settings", groups: &[] },
    properties: &[
        (field("volume", FRACTION, "The volume of everything, in tenths from 0 to 1."), setting!(volume, Val::number)),
        (field("music", FRACTION, "The volume of the music, in tenths from 0 to 1."), setting!(music, Val::number)),
        (field("fullscreen", Ty::Bool, "Whether the game fills the display."), setting!(fullscreen, Val::is_true)),
        (
            field(
                "reduced_motion",
                Ty::Bool,
                "Whether shake and trails are off, and particles and filters are calmer.",
            ),
            setting!(reduced_motion, Val::is_true),
        ),
        (
            field("patterns", Ty::Bool, "Whether bricks have patterns for colour-blind players."),
            setting!(patterns, Val::is_true),
        ),
        (
            field("difficulty", Ty::Choice(&["easy", "normal", "hard"]), "The difficulty of the next game."),
            PropertyAccess::Screen(
                |frame, _| frame.input.settings.difficulty.name().into(),
                Some(|frame, name| {
                    frame.input.settings.difficulty = Difficulty::named(name.str()).unwrap_or_default();
                    Ok(())
                }),
            ),
        ),
        (
            field("language", Ty::Text, "The code of the language in use, such as `\"ko\"`."),
            PropertyAccess::Screen(
                |frame, _| frame.input.settings.language.as_str().into(),
                Some(|frame, code| parse_code(code.str()).map(|code| frame.input.settings.language = code)),
            ),
        ),
    ],
    functions: &[],
};

pub static CHOICE: Record = Record {
    name: "hb.OpenChoice",
    groups: &[&[
        field("title", Ty::Text, "The choice's heading.").required(),
        field("options", Ty::Shown("hb.Card[]"), "Its cards. An option that is only a name has that `label`.")
            .required(),
        field("values", Ty::Named(&Ty::Scalar), "The `values` of the heading."),
        field("plural", Ty::Text, "The `plural` of the heading."),
    ]],
};

pub static SCORE: Record = Record {
    name: "hb.Score",
    groups: &[&[
        field("name", Ty::Text, "The player's name.").required(),
        field("score", Ty::Shown("integer"), "The score.").required(),
        field("level", Ty::Text, "The title of the level at which the game ended.").required(),
    ]],
};

pub static LEVEL: Record = Record {
    name: "hb.LevelInfo",
    groups: &[&[
        field("name", Ty::Text, "The level's title.").required(),
        field("reached", Ty::Bool, "Whether it is the first level, or the player has ever begun it.").required(),
    ]],
};

pub static LANGUAGE: Record = Record {
    name: "hb.Language",
    groups: &[&[
        field("code", Ty::Text, "The code for `screen.settings.language`.").required(),
        field("name", Ty::Text, "The language's name for itself.").required(),
    ]],
};

fn record<const N: usize>(fields: [(&'static str, Val); N]) -> Val {
    Val::Record(Fields(fields.into()))
}

pub fn choice(Choice { title, cards, wording, .. }: &Choice) -> Val {
    record([
        ("title", title.template.clone().into()),
        ("options", Val::List(cards.iter().map(|card| Val::Record(card.fields.clone())).collect())),
        ("values", wording.values.clone()),
        ("plural", wording.plural.clone().into()),
    ])
}

pub fn scores(call: &Call) -> mlua::Result<Val> {
    let row = |ScoreRow { name, score, level }: &ScoreRow| {
        record([("name", name.as_str().into()), ("score", (*score).into()), ("level", level.as_str().into())])
    };
    Ok(Val::List(call.bridge.screen.borrow().iter().flat_map(|frame| &frame.input.scores).map(row).collect()))
}

pub fn levels(call: &Call) -> mlua::Result<Val> {
    let (sim, screen) = (call.sim(), call.bridge.screen.borrow());
    let is_reached = |index| index == 0 || screen.as_ref().is_some_and(|it| it.input.reached.get(index) == Some(&true));
    let all = sim.program.levels.iter().enumerate();
    Ok(Val::List(
        all.map(|(at, it)| record([("name", it.title.clone().into()), ("reached", is_reached(at).into())])).collect(),
    ))
}

pub fn languages(call: &Call) -> mlua::Result<Val> {
    let row = |code: String| record([("code", code.as_str().into()), ("name", name_of(&code).as_str().into())]);
    Ok(Val::List(offered(call.sim().program.sources()).into_iter().map(row).collect()))
}

pub fn option(call: &Call) -> mlua::Result<Val> {
    let (name, program, mut screen) = (call.args[0].str(), call.sim().program.clone(), call.bridge.screen.borrow_mut());
    let chosen = &mut screen.get_or_insert_default().input.settings.options;
    let given = Some(&call.args[1]).filter(|value| **value != Val::Nil).cloned();
    let value = given.or_else(|| program.options.values(chosen).remove(name)).unwrap_or(Val::Nil);
    let wanted = Chosen::from([(name.to_owned(), value.spelled())]);
    program.options.check(&wanted).or_else(|reason| refuse(format!("in `screen.option`, {reason}")))?;
    chosen.extend(wanted.into_iter().filter(|_| call.args[1] != Val::Nil));
    Ok(program.options.values(chosen).remove(name).unwrap_or(Val::Nil))
}
