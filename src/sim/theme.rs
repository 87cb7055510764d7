//! Declares how a game restyles the engine's own screens.

use std::rc::Rc;

use crate::pack::AssetKind;
use crate::schema::{Fields, Record, Ty, fields, of};
use crate::world::Color;

const SOUND: Ty = Ty::Asset(AssetKind::Sound);

fields! {
    pub struct ThemeSounds {
        r#move: Option<Rc<str>> = of(SOUND, "The sound of moving to another item."),
        pick: Option<Rc<str>> = of(SOUND, "The sound of picking an item or a card."),
        back: Option<Rc<str>> = of(SOUND, "The sound of going back."),
    }

    pub struct ThemeSettings {
        font: Option<Rc<str>> = of(Ty::Asset(AssetKind::Font), "A font in `assets/`.").derived("the `font` setting"),
        background: Option<Color> = of(Ty::Color, "The colour that dims the game behind a menu."),
        panel: Option<Color> = of(Ty::Color, "The colour of buttons, cards and the pause bar."),
        text: Option<Color> = of(Ty::Color, "The colour of text."),
        dim: Option<Color> = of(Ty::Color, "The colour of hints, values and edges."),
        accent: Option<Color> = of(Ty::Color, "The colour of the chosen item."),
        radius: Option<f64> = of(Ty::Number(0.0, 100.0), "The radius of corners.").derived("6"),
        sounds: Fields = of(Ty::Record(&THEME_SOUNDS), "Sounds in `assets/` that replace the menus' beeps."),
    }
}

const THEME_SOUNDS: Record = Record { name: "hb.ThemeSounds", groups: &[ThemeSounds::FIELDS] };
pub const THEME: Record = Record { name: "hb.Theme", groups: &[ThemeSettings::FIELDS] };
