//! The tests. There is no device to make, so most begin at a driver's events.

mod controls;
#[cfg(target_os = "linux")]
mod linux;
mod players;
mod rig;
mod roles;
mod threads;
