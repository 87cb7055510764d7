//! Lua's `^` calls C's `pow`, whose last digit differs between systems. This `pow` takes its place in the program.

#![allow(unsafe_code)]

use std::cell::Cell;

type Power = extern "C" fn(f64, f64) -> f64;

thread_local! {
    static OVERRIDE: Cell<Option<Power>> = const { Cell::new(None) };
}

// SAFETY: it has the signature and the meaning of C's function.
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    OVERRIDE.get().map_or_else(|| libm::pow(base, exponent), |other| other(base, exponent))
}

#[cfg(all(unix, not(target_os = "emscripten")))]
fn of_system() -> Option<Power> {
    // SAFETY: the next `pow` is the C library's, and a null pointer is `None`.
    unsafe { std::mem::transmute::<*mut libc::c_void, Option<Power>>(libc::dlsym(libc::RTLD_NEXT, c"pow".as_ptr())) }
}

#[cfg(not(all(unix, not(target_os = "emscripten"))))]
fn of_system() -> Option<Power> {
    None
}

/// Does work with the system's own `pow`, as simulation 1 did.
pub fn with_system_power<R>(work: impl FnOnce() -> R) -> R {
    let before = OVERRIDE.replace(of_system());
    let result = work();
    OVERRIDE.set(before);
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_has_the_same_digits_everywhere_but_in_old_recordings() {
        let lua = mlua::Lua::new();
        let power: mlua::Function = lua.load("return function(a, b) return a ^ b end").eval().unwrap();
        let differences = || {
            let bases = (1..2000).map(|step| f64::from(step) * 0.37);
            bases.filter(|base| power.call::<f64>((*base, 1.3)).unwrap() != libm::pow(*base, 1.3)).count()
        };
        assert_eq!(differences(), 0);
        assert!(with_system_power(differences) > 0 || !cfg!(target_os = "linux"));
    }
}
