//! The program as its users run it. Tests that need system packages are ignored by default;
//! `scripts/test` installs those and runs them too.

mod cache;
mod check;
mod config;
mod damage;
#[cfg(unix)]
mod dev;
#[cfg(unix)]
mod devices;
mod docs;
#[cfg(target_os = "linux")]
mod endurance;
mod flashing;
mod flight;
#[cfg(unix)]
mod full_disk;
mod hand_ins;
mod headless;
mod instructor;
mod isolation;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod menus;
mod mixes;
mod outputs;
#[cfg(unix)]
mod phones;
mod playground;
mod plugins;
mod preferences;
mod recordings;
#[cfg(unix)]
mod slips;
mod sound;
mod student;
mod support;
#[cfg(unix)]
mod terminal;
mod views;
#[cfg(target_os = "linux")]
mod window;
mod worlds;
