//! Makes freed pictures go back to the system.
//!
//! Once glibc has freed one large block, it serves all up to that size from its heaps, and keeps
//! them there. After the first backdrop, that holds on to some 10 MB for good.
#![allow(unsafe_code, reason = "the allocator has no other interface")]

pub fn give_back_large_blocks() {
    #[cfg(target_env = "gnu")]
    {
        use std::ffi::c_int;
        const M_TRIM_THRESHOLD: c_int = -1;
        const M_MMAP_THRESHOLD: c_int = -3;
        unsafe extern "C" {
            safe fn mallopt(setting: c_int, bytes: c_int) -> c_int;
        }
        mallopt(M_MMAP_THRESHOLD, 256 << 10);
        mallopt(M_TRIM_THRESHOLD, 1 << 20);
    }
}
