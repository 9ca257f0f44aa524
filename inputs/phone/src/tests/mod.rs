//! The input as the host and phones meet it: through its trait, and through real sockets on loopback.

mod browser;
mod guards;
mod joining;
mod playing;
mod rig;
