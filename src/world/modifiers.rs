//! Modifiers are the factors and flags that the active power-ups apply to the world's base values.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifiers {
    pub paddle_width: f64,
    pub paddle_speed: f64,
    pub ball_speed: f64,
    pub ball_radius: f64,
    pub damage: f64,
    pub score: f64,
    pub pierce: bool,
    pub sticky: bool,
    pub floor: bool,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            paddle_width: 1.0,
            paddle_speed: 1.0,
            ball_speed: 1.0,
            ball_radius: 1.0,
            damage: 1.0,
            score: 1.0,
            pierce: false,
            sticky: false,
            floor: false,
        }
    }
}

impl Modifiers {
    pub fn and(self, other: &Self) -> Self {
        // The product is clamped, so that stacked power-ups cannot overflow it or make a base value unrecoverable by
        // division.
        let times = |a: f64, b: f64| if a * b == 0.0 { 0.0 } else { (a * b).abs().clamp(1e-6, 1e6).copysign(a * b) };
        Self {
            paddle_width: times(self.paddle_width, other.paddle_width),
            paddle_speed: times(self.paddle_speed, other.paddle_speed),
            ball_speed: times(self.ball_speed, other.ball_speed),
            ball_radius: times(self.ball_radius, other.ball_radius),
            damage: times(self.damage, other.damage),
            score: times(self.score, other.score),
            pierce: self.pierce || other.pierce,
            sticky: self.sticky || other.sticky,
            floor: self.floor || other.floor,
        }
    }

    /// Returns the base value that gives `effective` under `factor`. With a factor of 0 it returns `effective`, which
    /// takes effect once the factor changes.
    pub fn base_of(effective: f64, factor: f64) -> f64 {
        if factor == 0.0 { effective } else { effective / factor }
    }
}
