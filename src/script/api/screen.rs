//! Declares the `screen` table, with which `on_screen` places controls and asks for what they do.

use std::rc::Rc;

use super::call::{ApiFunction, Call, Class, PropertyAccess, function, param, refuse};
use super::draw::append;
use super::screen_data::{SETTINGS, choice, languages, levels, option, scores};
use crate::output::{Control, Drawing, Figure};
use crate::problem::{shortened, suggestion};
use crate::schema::Effect::Screens;
use crate::schema::{Field, NUMBER, Record, SIZE, Ty, Val, field, fields, of};
use crate::script::bridge::screen::{ENGINE_SCREENS, Gesture, NewGame, ScreenRequest};
use crate::sim::fields::paddle::PLAYER;
use crate::sim::fields::wording::Wording;
use crate::sim::{Difficulty, MOST_OPTIONS, chosen_in};
use crate::world::{Blend, Rect, Vec2};

const MOST_CONTROLS: usize = 1000;

fields! {
    struct ControlFields {
        x: f64 = of(NUMBER, "The x of its centre in the view.").required(),
        y: f64 = of(NUMBER, "The y of its centre in the view.").required(),
        w: f64 = of(SIZE, "Its width.").or(260.0),
        h: f64 = of(SIZE, "Its height. The size of its text follows from this.").or(48.0),
        text: Option<Rc<str>> = of(Ty::Text, "Its text, by which a test also finds it."),
        disabled: bool = of(Ty::Bool, "Greys it out, and makes the focus skip it."),
        bare: bool = of(Ty::Bool, "Draws nothing, so that the script can draw it."),
        layer: f64 = of(NUMBER, "Its drawing layer, as in `draw`.").or(0.0),
    }

    struct Slider {
        value: f64 = of(NUMBER, "Its value, from 0 to 1.").required(),
    }

    struct Play {
        level: Val = of(Ty::Either(&Ty::Text, &Ty::Integer(1, 1_000_000)), "The level, by its number or its file's name.").derived("the first"),
        difficulty: Option<Rc<str>> = of(Ty::Choice(&["easy", "normal", "hard"]), "The value of `game.difficulty`.").derived("the player's choice"),
        players: Option<f64> = of(PLAYER, "The initial value of `game.players`.").derived("the `players` setting"),
        options: Val = of(Ty::Named(&Ty::Scalar), "Values of the game's `options`, for this game alone.").derived("the player's choices"),
    }
}

static BUTTON: Record = Record { name: "hb.Button", groups: &[ControlFields::FIELDS, Wording::FIELDS] };
static SLIDER: Record = Record { name: "hb.Slider", groups: &[Slider::FIELDS, ControlFields::FIELDS, Wording::FIELDS] };
static PLAY: Record = Record { name: "hb.NewGame", groups: &[Play::FIELDS] };

const fn command(
    name: &'static str,
    params: &'static [Field],
    doc: &'static str,
    call: fn(&Call) -> mlua::Result<Val>,
) -> ApiFunction {
    function(name, params, "", Screens, doc, call)
}

pub static SCREEN: Class = Class {
    name: "screen",
    doc: "Controls and commands for `on_screen`, and for it alone. The engine moves the focus among the controls. A command takes effect when the handler has returned, and the first one counts.",
    members: Record { name: "hb.screen", groups: &[] },
    properties: &[
        (
            field("can_continue", Ty::Bool, "Whether there is a stored run that `screen.continue` would go on with."),
            PropertyAccess::Screen(|frame, _| frame.input.can_continue.into(), None),
        ),
        (
            field("can_quit", Ty::Bool, "Whether `screen.quit` ends the program, which it does not in a page."),
            PropertyAccess::Screen(|frame, _| (!frame.input.is_in_page).into(), None),
        ),
        (
            field("choice", Ty::Shown("hb.OpenChoice?"), "The choice that `game.choose` has opened, if any."),
            PropertyAccess::Screen(|_, sim| sim.choice().map_or(Val::Nil, choice), None),
        ),
        (field("settings", Ty::Shown("hb.settings"), "The player's settings."), PropertyAccess::Inner(&SETTINGS)),
    ],
    functions: &[
        function(
            "button",
            &[param("fields", Ty::Record(&BUTTON))],
            "boolean, boolean",
            Screens,
            "Places a button. Returns whether it was pressed, and whether it has the focus.",
            |call| {
                let (control, gesture) = place(call, None)?;
                Ok(Val::List([(gesture == Some(Gesture::Press)).into(), control.has_focus.into()].into()))
            },
        ),
        function(
            "slider",
            &[param("fields", Ty::Record(&SLIDER))],
            "number, boolean",
            Screens,
            "Places a slider. Returns its value from 0 to 1, and whether it has the focus. A key moves it by 0.1.",
            |call| {
                let (control, _) = place(call, Some(Slider::of(call.fields()).value))?;
                Ok(Val::List([control.value.into(), control.has_focus.into()].into()))
            },
        ),
        command("play", &[param("fields", Ty::OrNil(&Ty::Record(&PLAY)))], "Begins a new game.", play),
        command("continue", &[], "Goes on with the stored run, if there is one.", |call| {
            ask(call, ScreenRequest::Continue)
        }),
        command("resume", &[], "Goes back to the game in progress.", |call| ask(call, ScreenRequest::Resume)),
        command("restart", &[], "Restarts the level in progress. After a game's end, it plays again.", |call| {
            ask(call, ScreenRequest::Restart)
        }),
        command("quit", &[], "Ends the program. In a page, it goes to the title.", |call| {
            ask(call, ScreenRequest::Quit)
        }),
        command(
            "open",
            &[param("name", Ty::Text)],
            "Goes to one of the game's `screens`, or to `\"title\"`, `\"pause\"`, `\"settings\"`, `\"keys\"`, `\"credits\"`, `\"scores\"`, `\"levels\"` or `\"online\"`. Going to the title leaves the game.",
            open,
        ),
        command("back", &[], "Goes to the screen before, as Esc and a gamepad's east button do.", |call| {
            ask(call, ScreenRequest::Back)
        }),
        command(
            "pick",
            &[param("index", Ty::Integer(1, MOST_OPTIONS as i64))],
            "Picks an option of the open choice, counted from 1.",
            pick,
        ),
        function(
            "option",
            &[param("name", Ty::Text), param("value", Ty::OrNil(&Ty::Scalar))],
            "string|number|boolean",
            Screens,
            "Returns the value that the player has chosen for one of the game's `options`. With `value`, it first stores that for the next games.",
            option,
        ),
        function("scores", &[], "hb.Score[]", Screens, "Returns the high scores, best first.", scores),
        function("levels", &[], "hb.LevelInfo[]", Screens, "Returns the levels, in order.", levels),
        function("languages", &[], "hb.Language[]", Screens, "Returns the languages to choose from.", languages),
    ],
};

/// Adds a control to the screen, and returns it with what the player has done to it. A slider has a `value`.
fn place(call: &Call, value: Option<f64>) -> mlua::Result<(Rc<Control>, Option<Gesture>)> {
    let ControlFields { x, y, w, h, text, disabled, bare, layer } = ControlFields::of(call.fields());
    let (at, text) = (Vec2::new(x, y), text.map(|text| call.phrase(text)).transpose()?);
    let mut screen = call.bridge.screen.borrow_mut();
    let frame = screen.get_or_insert_default();
    if frame.controls.len() == MOST_CONTROLS {
        return refuse("the screen would have more controls than the limit, 1,000");
    }
    let index = frame.controls.len();
    let has_focus = !disabled && index >= frame.input.focus && frame.focus().is_none();
    // A control that only inherits the focus from a disabled one must not inherit its press.
    let gesture = frame.input.gesture.filter(|_| has_focus && index == frame.input.focus);
    let value = value.map(|value| match gesture {
        Some(Gesture::Step(by)) => ((value + by) * 1e6).round() / 1e6,
        Some(Gesture::Slide(to)) => to,
        _ => value,
    });
    let (area, value) = (Rect::new(at, Vec2::new(w, h)), value.map(|value| value.clamp(0.0, 1.0)));
    let control = Rc::new(Control { area, text, value, is_disabled: disabled, is_bare: bare, has_focus });
    frame.controls.push(control.clone());
    if !bare {
        let (figure, color, blend) = (Figure::Control(control.clone()), [255; 4], Blend::Alpha);
        append(
            call,
            Drawing { figure, at, color, angle: 0.0, layer, follow: None, is_fixed: true, blend, clip: None },
        )?;
    }
    Ok((control, gesture))
}

fn ask(call: &Call, request: ScreenRequest) -> mlua::Result<Val> {
    call.bridge.screen.borrow_mut().get_or_insert_default().request.get_or_insert(request);
    Ok(Val::Nil)
}

fn play(call: &Call) -> mlua::Result<Val> {
    let (Play { level, difficulty, players, options }, program) = (Play::of(call.fields()), call.sim().program.clone());
    let (options, blame) = (chosen_in(&options), |reason| mlua::Error::runtime(format!("in `screen.play`, {reason}")));
    program.options.check(&options).map_err(blame)?;
    let level = (level != Val::Nil).then(|| program.level_named(&level)).transpose().map_err(blame)?;
    let (difficulty, players) = (difficulty.as_deref().and_then(Difficulty::named), players.map(|count| count as u8));
    ask(call, ScreenRequest::Play(NewGame { level, difficulty, players, options }))
}

fn open(call: &Call) -> mlua::Result<Val> {
    let (name, program) = (call.args[0].str(), call.sim().program.clone());
    let own = program.screens.iter().map(|name| &**name).filter(|name| !["won", "lost", "choice"].contains(name));
    let known: std::collections::BTreeSet<&str> = own.chain(ENGINE_SCREENS).collect();
    if !known.contains(name) {
        return refuse(format!(
            "in `screen.open`, \"{}\" is not a screen to go to{}. A new one must be in the game's `screens`",
            shortened(name, 40),
            suggestion(name, known).trim_end_matches('?')
        ));
    }
    ask(call, ScreenRequest::Open(name.into()))
}

fn pick(call: &Call) -> mlua::Result<Val> {
    let option = call.args[0].number() as u8;
    let checked = call.sim().choice().map_or(Err("no choice is open".into()), |it| it.check_option(option.into()));
    checked.or_else(|reason| refuse(format!("in `screen.pick`, {reason}")))?;
    ask(call, ScreenRequest::Pick(option))
}
