//! This module wraps processor-specific optimizations, none of which changes a result.

#![allow(unsafe_code)]

const CACHE_LINE: usize = 64;

/// Returns `(number as i32).clamp(0, most)` in fewer instructions.
#[inline(always)]
pub fn truncated(number: f64, most: i32) -> usize {
    let (number, most) = (if number > 0.0 { number } else { 0.0 }, f64::from(most));
    // SAFETY: The number is no NaN, and lies within the range of an `i32`.
    unsafe { if number < most { number } else { most }.to_int_unchecked::<i32>() as usize }
}

pub const CAN_PREFETCH: bool = cfg!(target_arch = "x86_64");

/// Starts loading a value into the processor's cache, without waiting for it.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    for line in 0..size_of_val(value).div_ceil(CACHE_LINE) {
        let _address = std::ptr::from_ref(value).cast::<i8>().wrapping_add(line * CACHE_LINE);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it has no effect that a program can observe.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address);
        }
    }
}

/// Runs `work` with AVX2 enabled if the processor supports it. Only code that is inlined into `work` benefits.
#[inline(always)]
pub fn with_wide_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // AVX2 does not include fused multiply-add, and Rust never fuses operations by itself, so results stay the
        // same.
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the check above found that the processor supports AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
