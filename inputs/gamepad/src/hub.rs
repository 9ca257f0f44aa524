//! The one driver and room that all players in this process share, so that no two take one pad.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::sleep;
use std::time::Duration;

use headlong_plugin_api::Result;
use headlong_plugin_api::signal::Feed;

use crate::driver::Driver;
use crate::room::{Room, SeatId};
use crate::seat::{News, Wish};
use crate::system;

/// The wait between looks. The system queues events meanwhile, so none is missed.
const WITH_PADS: Duration = Duration::from_millis(4);
const WITH_NONE: Duration = Duration::from_millis(50);

/// It is weak so that the devices close when the last player leaves.
static SHARED: Mutex<Weak<Hub>> = Mutex::new(Weak::new());

pub struct Hub(Mutex<(Box<dyn Driver>, Room)>);

impl Hub {
    pub fn new(driver: Box<dyn Driver>) -> Arc<Self> {
        Arc::new(Self(Mutex::new((driver, Room::default()))))
    }

    pub fn shared() -> Result<Arc<Self>> {
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let hub = shared.upgrade().map_or_else(|| system::open().map(Self::new), Ok)?;
        *shared = Arc::downgrade(&hub);
        Ok(hub)
    }

    pub fn join(self: &Arc<Self>, wish: Wish) -> Ticket {
        Ticket { hub: self.clone(), seat: self.lock().1.join(wish) }
    }

    fn lock(&self) -> MutexGuard<'_, (Box<dyn Driver>, Room)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A seat in the room. Dropping it frees the seat's pads.
pub struct Ticket {
    hub: Arc<Hub>,
    seat: SeatId,
}

impl Ticket {
    /// Feeds this seat's news for as long as it is wanted. Whichever player's thread comes first
    /// polls for all.
    pub fn serve(&self, feed: &Feed) {
        while feed.is_wanted() {
            let (news, has_pads) = {
                let (driver, room) = &mut *self.hub.lock();
                driver.poll().into_iter().for_each(|event| room.handle(event));
                (room.news(self.seat, feed.is_learning()), room.has_pads())
            };
            for item in news {
                match item {
                    News::Here => feed.hear(),
                    News::Value(signal, value) => feed.value(&signal, value),
                    News::Lost => feed.lose(),
                }
            }
            sleep(if has_pads { WITH_PADS } else { WITH_NONE });
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.hub.lock().1.leave(self.seat);
    }
}
