//! Defines the data of `game.choose`. Play is frozen while a choice is open.

use std::rc::Rc;

use super::fields::look::IMAGE;
use crate::sandbox::Held;
use crate::schema::{Fields, Record, Ty, Val, fields, of};
use crate::world::{Color, Image, Origin};

pub const MOST_OPTIONS: usize = 12;

fields! {
    pub struct Card {
        label: Rc<str> = of(Ty::Text, "The option's name.").required(),
        text: Option<Rc<str>> = of(Ty::Text, "A description of the option, shown in smaller text that wraps."),
        color: Option<Color> = of(Ty::Color, "The colour of the option's card."),
        image: Option<Rc<Image>> = of(IMAGE, "An image shown above the option's name."),
    }

    pub struct Offer {
        title: Rc<str> = of(Ty::Text, "The heading shown above the cards."),
        options: Val = of(Ty::List(&Ty::Either(&Ty::Text, &Ty::Record(&CARD))), "The 1 to 12 options, each a name or a `Card`.").required(),
        on_pick: Option<Held> = of(Ty::Function, "Called with the index of the picked option, from 1, when play resumes.").required(),
    }
}

const CARD: Record = Record { name: "hb.Card", groups: &[Card::FIELDS] };
pub static OFFER: Record = Record { name: "hb.Offer", groups: &[Offer::FIELDS] };

#[derive(Clone)]
pub struct Choice {
    /// The key under which the Lua bindings store the choice's `on_pick` callback.
    pub serial: u64,
    pub title: Rc<str>,
    pub cards: Rc<[Card]>,
    pub origin: Origin,
}

impl Offer {
    pub(super) fn cards(&self) -> Rc<[Card]> {
        let card = |option: &Val| match option {
            Val::Record(fields) => Card::of(fields),
            label => Card::of(&Fields(vec![("label", label.clone())])),
        };
        self.options.list().iter().map(card).collect()
    }
}
