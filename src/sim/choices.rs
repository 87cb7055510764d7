//! `game.choose`: play waits while a choice is open.

use std::rc::Rc;

use super::fields::look::IMAGE;
use crate::sandbox::Held;
use crate::schema::{Fields, Record, Ty, Val, fields, of};
use crate::world::{Color, Image, Origin};

pub const MOST_OPTIONS: usize = 12;

fields! {
    pub struct Card {
        label: Rc<str> = of(Ty::Text, "Its name.").required(),
        text: Option<Rc<str>> = of(Ty::Text, "What it does, in smaller letters that wrap."),
        color: Option<Color> = of(Ty::Color, "The colour of its card."),
        image: Option<Rc<Image>> = of(IMAGE, "A picture above its name."),
    }

    pub struct Offer {
        title: Rc<str> = of(Ty::Text, "Stands above the cards."),
        options: Val = of(Ty::List(&Ty::Either(&Ty::Text, &Ty::Record(&CARD))), "1 to 12 names or cards.").required(),
        on_pick: Option<Held> = of(Ty::Function, "Gets the option's place, from 1, as play goes on.").required(),
    }
}

const CARD: Record = Record { name: "hb.Card", groups: &[Card::FIELDS] };
pub static OFFER: Record = Record { name: "hb.Offer", groups: &[Offer::FIELDS] };

#[derive(Clone)]
pub struct Choice {
    /// The bindings keep its `on_pick` under this.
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
