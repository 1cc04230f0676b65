#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| baldosa_fuzz::level("snake-versus", bytes));
