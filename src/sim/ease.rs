//! Defines the easing curves, which map a tween's elapsed time to its progress.

use std::f64::consts::{FRAC_PI_2, TAU};

/// An easing curve, stored as an index into `NAMES`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ease(pub(super) u8);

/// The ease-in curves. The `out` and `in_out` variants are derived by mirroring them.
const CURVES: [fn(f64) -> f64; 6] = [
    |t| t * t,
    |t| t * t * t,
    |t| 1.0 - libm::cos(t * FRAC_PI_2),
    // The constant makes the curve dip 10% below its start.
    |t| t * t * (t + 1.70158 * (t - 1.0)),
    |t| 1.0 - dropped(1.0 - t),
    |t| libm::exp2(10.0 * (t - 1.0)) * libm::cos((t - 1.0) * TAU / 0.3),
];

/// Returns how far a dropped ball has fallen at time `t`. It bounces three times, each at half the previous speed.
fn dropped(t: f64) -> f64 {
    // Each arc is the time of its peak and its half width, in units of the first fall's duration.
    let time = t * 2.75;
    let arcs = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25)];
    let (summit, half) = arcs.into_iter().find(|(summit, half)| time < summit + half).unwrap_or((2.625, 0.125));
    1.0 - half * half + (time - summit) * (time - summit)
}

impl Ease {
    #[rustfmt::skip]
    pub const NAMES: [&str; 19] = [
        "linear",
        "in_quad", "out_quad", "in_out_quad",
        "in_cubic", "out_cubic", "in_out_cubic",
        "in_sine", "out_sine", "in_out_sine",
        "in_back", "out_back", "in_out_back",
        "in_bounce", "out_bounce", "in_out_bounce",
        "in_elastic", "out_elastic", "in_out_elastic",
    ];

    pub fn named(name: &str) -> Self {
        Self(Self::NAMES.iter().position(|known| *known == name).unwrap_or(0) as u8)
    }

    pub fn index(self) -> u8 {
        self.0
    }

    /// Returns the eased progress for `t`, the fraction of the duration that has passed.
    pub(super) fn at(self, t: f64) -> f64 {
        let Some(index) = usize::from(self.0).checked_sub(1) else { return t };
        let curve = CURVES[index / 3];
        match index % 3 {
            0 => curve(t),
            1 => 1.0 - curve(1.0 - t),
            _ if t < 0.5 => curve(2.0 * t) / 2.0,
            _ => 1.0 - curve(2.0 - 2.0 * t) / 2.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ease_runs_from_0_to_1_without_a_jump() {
        for name in Ease::NAMES {
            let values: Vec<f64> = (0..=1000).map(|step| Ease::named(name).at(f64::from(step) / 1000.0)).collect();
            assert!(values[0].abs() < 1e-3 && (values[1000] - 1.0).abs() < 1e-3, "{name}");
            assert!(values.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "{name}");
            let overshoots = values.iter().any(|value| !(-1e-9..=1.0 + 1e-9).contains(value));
            assert_eq!(overshoots, name.ends_with("back") || name.ends_with("elastic"), "{name}");
        }
        let quarter = ["linear", "in_quad", "out_quad", "in_out_quad", "in_cubic"].map(|it| Ease::named(it).at(0.25));
        assert_eq!(quarter, [0.25, 0.0625, 0.4375, 0.125, 0.015625]);
    }
}
