//! Remembers which meshes, images and samples the host already has, so that each crosses the boundary once.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

/// Each thing sent, by its address, with its number. The weak reference stops the address from
/// being reused, and tells when the view has dropped the thing.
#[derive(Debug, Default)]
pub(crate) struct Sent {
    things: BTreeMap<usize, (u64, Weak<dyn Any>)>,
    /// The same for bytes that live for ever, by their address and length.
    statics: BTreeMap<(usize, usize), u64>,
    count: u64,
}

impl Sent {
    /// The number of `thing`. If it is new, `define` is called with that number first.
    pub(super) fn number<T: Any>(&mut self, thing: &Arc<T>, define: impl FnOnce(u64)) -> u64 {
        let entry = self.things.entry(Arc::as_ptr(thing).addr()).or_insert_with(|| {
            self.count += 1;
            define(self.count);
            (self.count, Arc::downgrade(thing) as Weak<dyn Any>)
        });
        entry.0
    }

    /// The same, for bytes that are never dropped.
    pub(crate) fn number_static(&mut self, bytes: &'static [u8], define: impl FnOnce(u64)) -> u64 {
        *self.statics.entry((bytes.as_ptr().addr(), bytes.len())).or_insert_with(|| {
            self.count += 1;
            define(self.count);
            self.count
        })
    }

    /// Forgets the things that the view has dropped, and returns their numbers.
    pub(super) fn take_dropped(&mut self) -> Vec<u64> {
        let dropped = self.things.extract_if(.., |_, (_, thing)| thing.strong_count() == 0);
        let mut numbers: Vec<_> = dropped.map(|(_, (number, _))| number).collect();
        numbers.sort_unstable();
        numbers
    }
}
