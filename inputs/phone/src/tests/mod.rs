//! The input as the host and phones meet it: through its trait, and through real sockets on loopback.

mod browser;
mod guards;
mod joining;
mod parsing;
mod playing;
mod rig;
