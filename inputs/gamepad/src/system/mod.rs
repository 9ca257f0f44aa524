//! The drivers: evdev on Linux, where gilrs would need libudev's headers to build, and gilrs elsewhere.

#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

#[cfg(target_os = "linux")]
pub use linux::open;
#[cfg(not(target_os = "linux"))]
pub use other::open;
