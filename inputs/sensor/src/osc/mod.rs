//! Open Sound Control: packets hold messages, and a message is an address and some arguments.

mod message;
mod naming;
mod selector;

pub use message::messages;
pub use naming::name_all;
pub use selector::Selector;
