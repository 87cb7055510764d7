//! Declares the filter that a game's picture passes through.

use crate::schema::{FRACTION, Fields, Record, Ty, fields, of};
use crate::world::Color;

fields! {
    struct FilterFields {
        bloom: f64 = of(FRACTION, "How strongly bright things glow.").or(0.0),
        blur: f64 = of(FRACTION, "How far the picture is out of focus.").or(0.0),
        vignette: f64 = of(FRACTION, "How dark the corners are.").or(0.0),
        scanlines: f64 = of(FRACTION, "How dark the gaps between the picture's rows are.").or(0.0),
        curve: f64 = of(FRACTION, "How far the picture bulges, like a tube's. Reduced motion turns it off.").or(0.0),
        aberration: f64 = of(FRACTION, "How far red and blue drift apart. Reduced motion turns it off.").or(0.0),
        saturation: f64 = of(FRACTION, "How much colour is left. 0 is grey.").or(1.0),
        tint: Option<Color> = of(Ty::Color, "A colour that multiplies the picture. Its alpha is its strength.").derived("`\"white\"`"),
    }
}

pub const FILTER: Record = Record { name: "hb.Filter", groups: &[FilterFields::FIELDS] };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub bloom: f64,
    pub blur: f64,
    pub vignette: f64,
    pub scanlines: f64,
    pub curve: f64,
    pub aberration: f64,
    pub saturation: f64,
    pub tint: [f64; 3],
}

impl Default for Filter {
    fn default() -> Self {
        Self::of(&Fields::default())
    }
}

impl Filter {
    pub(super) fn of(fields: &Fields) -> Self {
        let FilterFields { bloom, blur, vignette, scanlines, curve, aberration, saturation, tint } =
            FilterFields::of(fields);
        let [red, green, blue, alpha] = tint.map_or([255; 4], |tint| tint.rgba()).map(|part| f64::from(part) / 255.0);
        let tint = [red, green, blue].map(|part| 1.0 - alpha * (1.0 - part));
        Self { bloom, blur, vignette, scanlines, curve, aberration, saturation, tint }
    }

    /// Returns the filter whose every amount is `mix` of the amounts of this one and another.
    pub fn combined(self, other: Self, mix: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            bloom: mix(self.bloom, other.bloom),
            blur: mix(self.blur, other.blur),
            vignette: mix(self.vignette, other.vignette),
            scanlines: mix(self.scanlines, other.scanlines),
            curve: mix(self.curve, other.curve),
            aberration: mix(self.aberration, other.aberration),
            saturation: mix(self.saturation, other.saturation),
            tint: std::array::from_fn(|part| mix(self.tint[part], other.tint[part])),
        }
    }
}

/// What `fx.filter` has asked for in this level.
#[derive(Clone)]
pub struct FilterChange {
    /// These fields lie over the level's setting, so an edit of the others still shows.
    pub(super) fields: Fields,
    pub(super) from: Filter,
    pub(super) began: u64,
    pub(super) ticks: f64,
}
