//! Declares the buttons that a game offers to fingers.

use std::rc::Rc;

use super::fields::paddle::PLAYER;
use crate::input::{ACTIONS, Key};
use crate::schema::{NUMBER, Record, SIZE, Ty, Val, fields, of};
use crate::world::{Rect, Vec2};

fields! {
    struct TouchFields {
        action: Rc<str> = of(Ty::Choice(&ACTIONS), "The action that is held while a finger is on the button.").required(),
        label: Option<Rc<str>> = of(Ty::Text, "The button's text. A button in the view is invisible without one."),
        x: Option<f64> = of(NUMBER, "The x of its centre in the view. Without `x` and `y`, a page puts it beside the game."),
        y: Option<f64> = of(NUMBER, "The y of its centre in the view."),
        w: f64 = of(SIZE, "Its width in the view.").or(96.0),
        h: f64 = of(SIZE, "Its height in the view.").or(96.0),
        player: f64 = of(PLAYER, "The player whose button it is.").or(1.0),
    }
}

pub const TOUCH_BUTTON: Record = Record { name: "hb.TouchButton", groups: &[TouchFields::FIELDS] };
const SYMBOLS: [&str; 5] = ["←", "→", "↑", "↓", "●"];

#[derive(Clone, Debug, PartialEq)]
pub struct TouchButton {
    pub action: Key,
    pub player: u8,
    pub label: Option<Rc<str>>,
    /// Its place in the view, unless it lies beside the game.
    pub area: Option<Rect>,
}

impl TouchButton {
    pub(super) fn new(action: &str, player: u8, label: Option<Rc<str>>, area: Option<Rect>) -> Self {
        let index = ACTIONS.iter().position(|known| *known == action).unwrap_or(0);
        Self {
            action: Key(ACTIONS[index]),
            player,
            label: label.or(area.is_none().then(|| SYMBOLS[index].into())),
            area,
        }
    }

    /// Reads the `touch` setting, if the game has one.
    pub(super) fn list_of(setting: &Val) -> Option<Vec<Self>> {
        let read = |entry: &Val| {
            let TouchFields { action, label, x, y, w, h, player } = TouchFields::of(entry.record());
            let area = x.zip(y).map(|(x, y)| Rect::new(Vec2::new(x, y), Vec2::new(w, h)));
            Self::new(&action, player as u8, label, area)
        };
        (*setting != Val::Nil).then(|| setting.list().iter().map(read).collect())
    }
}
