//! The driver for Linux, which reads `/dev/input/event*`.

pub mod codes;
pub mod scan;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use evdev::{Device, EventSummary};
use headlong_plugin_api::prelude::{Result, warn};

use self::codes::Layout;
use crate::driver::{About, Driver, Event, PadId};

/// How often to look for new pads.
const SCAN_PERIOD: Duration = Duration::from_millis(500);
/// A new device is closed to all for a moment, until udev has seen it. So many scans outlast that.
const REFUSALS_TO_WARN: u32 = 4;

/// It fails if there are pads and none of them may be read.
pub fn open() -> Result<Box<dyn Driver>> {
    let mut driver = Evdev::default();
    driver.scan();
    match driver.refusals.keys().next().filter(|_| driver.pads.is_empty()) {
        Some(&id) => Err(refusal(id).into()),
        None => Ok(Box::new(driver)),
    }
}

fn refusal(id: PadId) -> String {
    format!(
        "you may not read the pad at /dev/input/event{id}. Join its group with \
         `sudo usermod -aG input $USER`, then log out and in."
    )
}

/// A pad's id is the number of its `event` file.
#[derive(Default)]
struct Evdev {
    pads: BTreeMap<PadId, Opened>,
    /// How many scans in a row each pad has refused to be opened.
    refusals: BTreeMap<PadId, u32>,
    scanned: Option<Instant>,
    events: Vec<Event>,
}

impl Evdev {
    fn scan(&mut self) {
        self.scanned = Some(Instant::now());
        let before = mem::take(&mut self.refusals);
        for id in scan::pads(Path::new("/sys/class/input")) {
            if self.pads.contains_key(&id) {
                continue;
            }
            match Opened::new(id) {
                Ok((pad, about)) => {
                    self.pads.insert(id, pad);
                    self.events.push(Event::Connected(id, about));
                }
                Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                    let count = before.get(&id).unwrap_or(&0).saturating_add(1);
                    self.refusals.insert(id, count);
                    if count == REFUSALS_TO_WARN {
                        warn!("{}", refusal(id));
                    }
                }
                // It is on its way in or out. The next scan will tell which.
                Err(_) => {}
            }
        }
    }
}

impl Driver for Evdev {
    fn poll(&mut self) -> Vec<Event> {
        if self.scanned.is_none_or(|time| time.elapsed() >= SCAN_PERIOD) {
            self.scan();
        }
        let mut events = mem::take(&mut self.events);
        self.pads.retain(|&id, pad| match pad.read(id, &mut events) {
            Err(error)
                if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                events.push(Event::Disconnected(id));
                false
            }
            _ => true,
        });
        events
    }
}

struct Opened {
    device: Device,
    layout: Layout,
}

impl Opened {
    fn new(id: PadId) -> io::Result<(Self, About)> {
        let device = Device::open(format!("/dev/input/event{id}"))?;
        device.set_nonblocking(true)?;
        let keys: BTreeSet<_> =
            device.supported_keys().into_iter().flatten().map(|key| key.code()).collect();
        let infos: Vec<_> = device.get_absinfo()?.collect();
        let axes: BTreeMap<_, RangeInclusive<_>> =
            infos.iter().map(|(axis, info)| (axis.0, info.minimum()..=info.maximum())).collect();
        let layout = Layout { keys, axes };

        let down: BTreeSet<_> = device.get_key_state()?.iter().map(|key| key.code()).collect();
        let keys = layout.keys.iter().map(|&key| layout.key(key, down.contains(&key).into()));
        let axes = infos.iter().map(|(axis, info)| layout.axis(axis.0, info.value()));
        let state = keys.chain(axes).flatten().collect();
        let name = device.name().unwrap_or_default().trim().into();
        let about = About { name, kind: layout.kind(), state };
        Ok((Self { device, layout }, about))
    }

    fn read(&mut self, id: PadId, events: &mut Vec<Event>) -> io::Result<()> {
        let moves = self.device.fetch_events()?.filter_map(|event| match event.destructure() {
            EventSummary::Key(_, key, value) => self.layout.key(key.code(), value),
            EventSummary::AbsoluteAxis(_, axis, value) => self.layout.axis(axis.0, value),
            _ => None,
        });
        events.extend(moves.map(|(control, value)| Event::Moved(id, control, value)));
        Ok(())
    }
}
