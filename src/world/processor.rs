//! What some processors can do to go faster. Neither changes a result.

#![allow(unsafe_code)]

const CACHE_LINE: usize = 64;

/// Has the memory of a value fetched, without waiting for it.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    for line in 0..size_of_val(value).div_ceil(CACHE_LINE) {
        let _address = std::ptr::from_ref(value).cast::<i8>().wrapping_add(line * CACHE_LINE);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every such processor has the instruction, which changes nothing that a program can see.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address);
        }
    }
}

/// Runs work with wider vectors where there are any. Only what is inlined into it gains.
#[inline(always)]
pub fn with_wide_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // It has no fused multiply-add, and Rust would not fuse one anyway.
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has just said that it has the feature.
        return unsafe { with_avx2(work) };
    }
    work()
}
