//! Implements the functions that Lua 5.4 keeps from earlier versions, such as `math.atan2`, with the same results on
//! every system. Each follows the GNU C library's algorithm, so it nearly always agrees exactly with Lua on Linux.

use std::cell::Cell;
use std::f64::consts::{LN_2, LOG10_2, LOG10_E};

thread_local! {
    static USES_SYSTEM: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with the arithmetic of a recording's simulation version. Version 1 took `^` from the system's C library,
/// and versions 1 and 2 took this module's functions from it.
pub fn with_arithmetic_of<R>(simulation: u32, work: impl FnOnce() -> R) -> R {
    let before = (hotbrick_lua::HAS_SYSTEM_POW.replace(simulation < 2), USES_SYSTEM.replace(simulation < 3));
    let result = work();
    hotbrick_lua::HAS_SYSTEM_POW.set(before.0);
    USES_SYSTEM.set(before.1);
    result
}

/// For x at or above this value, e^-x is too small to change e^x.
const LARGE: f64 = 22.0;

pub fn atan2(y: f64, x: f64) -> f64 {
    if USES_SYSTEM.get() { y.atan2(x) } else { pxfm::f_atan2(y, x) }
}

/// Returns e^x / 2, also where e^x itself would overflow.
fn half_exp(x: f64) -> f64 {
    match pxfm::f_exp(x) {
        f64::INFINITY => 0.5 * pxfm::f_exp(x / 2.0) * pxfm::f_exp(x / 2.0),
        whole => 0.5 * whole,
    }
}

pub fn cosh(x: f64) -> f64 {
    match x.abs() {
        _ if USES_SYSTEM.get() => x.cosh(),
        size if size < LN_2 / 2.0 => {
            let gain = libm::expm1(size);
            1.0 + gain * gain / (2.0 * (1.0 + gain))
        }
        size if size < LARGE => half_exp(size) + 0.5 / pxfm::f_exp(size),
        size => half_exp(size),
    }
}

pub fn sinh(x: f64) -> f64 {
    let gain = libm::expm1(x.abs());
    let size = match x.abs() {
        _ if USES_SYSTEM.get() => x.sinh(),
        ..1.0 => 0.5 * (2.0 * gain - gain * gain / (gain + 1.0)),
        ..LARGE => 0.5 * (gain + gain / (gain + 1.0)),
        size => half_exp(size),
    };
    size.copysign(x)
}

pub fn tanh(x: f64) -> f64 {
    let size = match x.abs() {
        _ if USES_SYSTEM.get() => x.tanh(),
        size @ ..1.0 => {
            let loss = libm::expm1(-2.0 * size);
            -loss / (loss + 2.0)
        }
        size => 1.0 - 2.0 / (libm::expm1(2.0 * size) + 2.0),
    };
    size.copysign(x)
}

pub fn log10(x: f64) -> f64 {
    /// The logarithm of 2 is split into a part that any exponent multiplies exactly, and the rest.
    const HIGH: f64 = f64::from_bits(LOG10_2.to_bits() & !0x1fff);
    const LOW: f64 = 3.694_239_077_158_931e-13;
    if USES_SYSTEM.get() {
        return x.log10();
    }
    let (fraction, exponent) = libm::frexp(x);
    let (fraction, exponent) = if exponent > 0 { (fraction * 2.0, exponent - 1) } else { (fraction, exponent) };
    f64::from(exponent) * LOW + LOG10_E * pxfm::f_log(fraction) + f64::from(exponent) * HIGH
}

#[cfg(test)]
mod tests {
    use super::*;

    const FUNCTIONS: [fn(f64) -> f64; 5] = [cosh, sinh, tanh, log10, |y| atan2(y, 1.7)];

    fn results(function: fn(f64) -> f64) -> Vec<f64> {
        let usual = (1..20_000).map(|step| f64::from(step - 2000) * 0.001_37);
        usual.chain([0.0, 1e-310, 1e-30, 1000.0, 710.2, 1e300, f64::INFINITY, f64::NAN]).map(function).collect()
    }

    #[test]
    fn each_agrees_with_the_system_but_for_the_last_digits() {
        for (index, function) in FUNCTIONS.into_iter().enumerate() {
            let pairs = || results(function).into_iter().zip(with_arithmetic_of(2, || results(function)));
            let differs = |(own, system): &(f64, f64)| own != system && !(own.is_nan() && system.is_nan());
            for (own, system) in pairs().filter(differs) {
                assert!((own / system - 1.0).abs() < 1e-15, "function {index}: {own} against {system}");
            }
            println!("function {index}: {} of 20,007 differ", pairs().filter(differs).count());
        }
        assert_eq!([1.0, 10.0, 1000.0, 1e15, 0.01].map(log10), [0.0, 1.0, 3.0, 15.0, -2.0]);
    }

    #[test]
    fn a_power_has_the_same_digits_everywhere_but_in_old_recordings() {
        let lua = mlua::Lua::new();
        let power: mlua::Function = lua.load("return function(a, b) return a ^ b end").eval().unwrap();
        let differences = || {
            let bases = (1..2000).map(|step| f64::from(step) * 0.37);
            bases.filter(|base| power.call::<f64>((*base, 1.3)).unwrap() != libm::pow(*base, 1.3)).count()
        };
        assert_eq!(differences(), 0);
        assert!(with_arithmetic_of(1, differences) > 0 || !cfg!(target_os = "linux"));
    }
}
