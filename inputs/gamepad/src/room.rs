//! Every pad and every player, and who gets which. It has no thread, clock or device.

use std::collections::BTreeMap;
use std::mem;

use crate::driver::{Control, Event, PadId};
use crate::pad::{Change, Pad};
use crate::seat::{News, Seat, Slot, Wish};

pub type SeatId = usize;

/// Who may take a free pad, from the best claim to the weakest.
const CLAIMS: [fn(&Wish, &Slot, &Pad) -> bool; 3] = [
    |_, slot, pad| slot.tie.as_ref().is_some_and(|(_, name)| *name == pad.name),
    |wish, slot, _| wish.is_choosy() || slot.tie.is_some(),
    |_, _, _| true,
];

#[derive(Debug, Default)]
pub struct Room {
    pads: Vec<Pad>,
    /// Ids rise, so these are in the order of joining.
    seats: BTreeMap<SeatId, Seat>,
    last_seat: SeatId,
}

impl Room {
    pub fn join(&mut self, wish: Wish) -> SeatId {
        if wish.is_choosy() {
            // Someone who would take any pad may have taken the only one that suits this player.
            let slots = self.seats.values_mut().flat_map(|seat| &mut seat.slots);
            slots.filter(|slot| slot.tie.is_none()).for_each(|slot| slot.pad = None);
        }
        self.last_seat += 1;
        self.seats.insert(self.last_seat, Seat::new(wish));
        self.deal();
        self.last_seat
    }

    pub fn leave(&mut self, seat: SeatId) {
        self.seats.remove(&seat);
        self.deal();
    }

    pub fn has_pads(&self) -> bool {
        !self.pads.is_empty()
    }

    /// Takes what has happened at a seat since the last call.
    pub fn news(&mut self, seat: SeatId, is_learning: bool) -> Vec<News> {
        let Some(seat) = self.seats.get_mut(&seat) else { return Vec::new() };
        if mem::replace(&mut seat.is_learning, is_learning) != is_learning {
            seat.tell_all(&self.pads);
        }
        mem::take(&mut seat.news)
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            // A system may announce a pad that it has already listed.
            Event::Connected(id, _) if self.pads.iter().any(|pad| pad.id == id) => {}
            Event::Connected(id, about) => {
                self.pads.push(Pad::new(id, about));
                // Gamepads go first, as some keyboards and mice pose as joysticks.
                self.pads.sort_by_key(|pad| pad.kind);
                self.deal();
            }
            Event::Moved(id, control, value) => self.moved(id, control, value),
            Event::Disconnected(id) => {
                self.pads.retain(|pad| pad.id != id);
                for seat in self.seats.values_mut() {
                    let Some(slot) = seat.slot_of(id) else { continue };
                    (seat.slots[slot].pad, seat.slots[slot].is_used) = (None, false);
                    // The game pauses even if a spare pad takes over: the player must pick it up.
                    seat.news.push(News::Lost);
                }
                self.deal();
            }
        }
    }

    /// Fills the empty slots with the free pads.
    fn deal(&mut self) {
        for has_claim in CLAIMS {
            for pad in &self.pads {
                if self.seats.values().any(|seat| seat.slot_of(pad.id).is_some()) {
                    continue;
                }
                offer(&mut self.seats, pad, |seat, slot| {
                    slot.pad.is_none() && has_claim(&seat.wish, slot, pad)
                });
            }
        }
        self.seats.values_mut().for_each(|seat| seat.tell_all(&self.pads));
    }

    fn moved(&mut self, id: PadId, control: Control, value: f32) {
        let Some(index) = self.pads.iter().position(|pad| pad.id == id) else { return };
        let owner = self.seats.values().find(|seat| seat.slot_of(id).is_some());
        let (is_free, both_arrows) = (owner.is_none(), owner.is_some_and(|it| it.wish.both_arrows));
        let changes = self.pads[index].take(control, value, both_arrows);
        let pad = &self.pads[index];

        // A press on a free pad shows that it, and not an untouched one, is in the player's hands.
        let is_press = |seat: &Seat| changes.iter().any(|change| seat.is_press(change));
        let is_taken =
            is_free && offer(&mut self.seats, pad, |seat, slot| !slot.is_used && is_press(seat));
        for seat in self.seats.values_mut() {
            let Some(slot) = seat.slot_of(id) else { continue };
            for change @ Change { signal, .. } in &changes {
                seat.hear(slot, pad, change);
                seat.tell(signal, &self.pads);
            }
        }
        if is_taken {
            self.deal();
        }
    }
}

/// Puts a pad in the first slot that accepts it and `is_open`. Returns whether there was one.
fn offer(
    seats: &mut BTreeMap<SeatId, Seat>,
    pad: &Pad,
    is_open: impl Fn(&Seat, &Slot) -> bool,
) -> bool {
    seats.values_mut().any(|seat| {
        let suits = |&slot: &usize| seat.accepts(slot, pad) && is_open(seat, &seat.slots[slot]);
        (0..seat.slots.len()).find(suits).map(|slot| seat.take(slot, pad)).is_some()
    })
}
