//! A hint to the processor, on those for which stable Rust has one.

#![allow(unsafe_code)]

/// Has the line of memory that a value begins in fetched, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let _address = std::ptr::from_ref(value).cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has the instruction, which changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address);
    }
}
