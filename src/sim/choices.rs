//! Defines the data of `game.choose`. Play is frozen while a choice is open.

use std::rc::Rc;

use super::fields::look::IMAGE;
use super::fields::wording::Wording;
use crate::language::Phrase;
use crate::sandbox::Held;
use crate::schema::{Fields, Record, Ty, Val, fields, of};
use crate::world::{Color, Image, Origin};

pub const MOST_OPTIONS: usize = 12;

fields! {
    struct CardFields {
        label: Rc<str> = of(Ty::Text, "The option's name.").required(),
        text: Option<Rc<str>> = of(Ty::Text, "A description of the option, shown in smaller text that wraps."),
        color: Option<Color> = of(Ty::Color, "The colour of the option's card."),
        image: Option<Rc<Image>> = of(IMAGE, "An image shown above the option's name."),
        note: Option<Rc<str>> = of(Ty::Text, "A short line at the bottom of the card, such as a price."),
        disabled: bool = of(Ty::Bool, "Shows the card, but lets nobody pick it."),
    }

    pub struct Offer {
        title: Rc<str> = of(Ty::Text, "The heading shown above the cards."),
        options: Val = of(Ty::List(&Ty::Either(&Ty::Text, &Ty::Record(&CARD))), "The 1 to 12 options, each a name or a `Card`.").required(),
        on_pick: Option<Held> = of(Ty::Function, "Called with the index of the picked option, from 1, when play resumes.").required(),
    }
}

const CARD: Record = Record { name: "hb.Card", groups: &[CardFields::FIELDS, Wording::FIELDS] };
pub static OFFER: Record = Record { name: "hb.Offer", groups: &[Offer::FIELDS, Wording::FIELDS] };

pub struct Card {
    pub label: Phrase,
    pub text: Option<Phrase>,
    pub note: Option<Phrase>,
    pub color: Option<Color>,
    pub image: Option<Rc<Image>>,
    pub is_disabled: bool,
    /// The option as the script gave it, for a screen of its own.
    pub fields: Fields,
}

impl Card {
    fn of(option: &Val) -> Result<Self, &'static str> {
        let fields =
            if let Val::Record(fields) = option { fields.clone() } else { Fields(vec![("label", option.clone())]) };
        let (CardFields { label, text, color, image, note, disabled }, wording) =
            (CardFields::of(&fields), Wording::checked(&fields)?);
        // The plural belongs to the first of the texts that shows the count, or else to the name.
        let texts = [Some(label.clone()), text, note];
        let counted = texts.iter().position(|text| text.as_ref().is_some_and(|it| it.contains("{count}"))).unwrap_or(0);
        let phrase = |index: usize, text| if index == counted { wording.phrase(text) } else { wording.filled(text) };
        let [text, note] = [1, 2].map(|index| texts[index].clone().map(|text| phrase(index, text)));
        Ok(Self { label: phrase(0, label), text, note, color, image, is_disabled: disabled, fields })
    }
}

#[derive(Clone)]
pub struct Choice {
    /// The key under which the Lua bindings store the choice's `on_pick` callback.
    pub serial: u64,
    pub title: Phrase,
    /// The `values` and the `plural` of the title, for a screen of the script's own.
    pub wording: Wording,
    pub cards: Rc<[Card]>,
    pub origin: Origin,
}

impl Choice {
    pub(super) fn of(fields: &Fields, serial: u64, origin: Origin) -> Result<Self, String> {
        let (Offer { title, options, .. }, wording) = (Offer::of(fields), Wording::checked(fields)?);
        let cards: Rc<[Card]> = options.list().iter().map(Card::of).collect::<Result<_, _>>()?;
        if !(1..=MOST_OPTIONS).contains(&cards.len()) {
            return Err(format!("`options` must have 1 to 12 entries, not {}", cards.len()));
        } else if cards.iter().all(|card| card.is_disabled) {
            return Err("every option is disabled, so play could never go on; add one such as \"Leave\"".into());
        }
        Ok(Self { serial, title: wording.phrase(title), wording, cards, origin })
    }

    /// Returns the indices of the cards that can be picked, of which there is always one.
    pub fn enabled(&self) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(|index| !self.cards[*index].is_disabled)
    }

    /// Fails unless this option, counted from 1, can be picked.
    pub fn check_option(&self, option: usize) -> Result<(), String> {
        match option.checked_sub(1).and_then(|index| self.cards.get(index)) {
            None => Err(format!("the choice has {} options", self.cards.len())),
            Some(card) if card.is_disabled => Err("that option is disabled".into()),
            Some(_) => Ok(()),
        }
    }
}
