//! Makes freed pictures go back to the system, which glibc's allocator is slow to do.
#![allow(unsafe_code, reason = "the allocator has no other interface")]

#[cfg(target_env = "gnu")]
unsafe extern "C" {
    safe fn mallopt(setting: std::ffi::c_int, bytes: std::ffi::c_int) -> std::ffi::c_int;
    safe fn malloc_trim(spare_bytes: usize) -> std::ffi::c_int;
}

/// Else, once glibc has freed one backdrop, it keeps all blocks up to that size: some 10 MB.
pub fn give_back_large_blocks() {
    #[cfg(target_env = "gnu")]
    {
        let (trim_threshold, mmap_threshold) = (-1, -3);
        mallopt(mmap_threshold, 256 << 10);
        mallopt(trim_threshold, 1 << 20);
    }
}

/// Gives back the gaps that small blocks have left.
pub fn trim() {
    #[cfg(target_env = "gnu")]
    malloc_trim(0);
}
