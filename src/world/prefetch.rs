//! A hint to the processor, on those for which stable Rust has one.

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
