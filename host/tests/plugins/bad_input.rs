//! An input with a device of its own, which goes wrong in the way its `fault` option names.
//! With no fault, its "device" is a thread that asks to turn left once, soon after the start.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use headlong_plugin_api::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    Panic,
    Chatter,
    CrowdChatter,
    CrowdFlood,
    Exit,
}

struct BadInput {
    fault: Fault,
    device: Option<Receiver<Action>>,
}

impl Input for BadInput {
    const SOURCE: Source = Source::Device;

    fn new(options: &mut Options) -> Result<Self> {
        use Fault::*;
        let faults = [
            ("none", None),
            ("panic", Panic),
            ("chatter", Chatter),
            ("crowd-chatter", CrowdChatter),
            ("crowd-flood", CrowdFlood),
            ("exit", Exit),
        ];
        Ok(Self {
            fault: options.choice("fault", "What goes wrong", &faults)?,
            device: Option::None,
        })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        let (sender, device) = mpsc::channel();
        let exits = self.fault == Fault::Exit;
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(300));
            if exits {
                std::process::exit(0);
            }
            sender.send(Action::LEFT).map(|()| waker.wake())
        });
        self.device = Some(device);
        Ok(())
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        match self.fault {
            Fault::Panic if game.cue().is_some_and(Cue::is_open) => panic!("the pad caught fire"),
            Fault::Chatter => out.send(Action::RIGHT),
            Fault::CrowdChatter => out.send_for(0, Action::RIGHT, 0.0),
            Fault::CrowdFlood => (0..10_001).for_each(|_| out.send_for(0, Action::RIGHT, 0.0)),
            Fault::None => {
                self.device.iter().flat_map(Receiver::try_iter).for_each(|a| out.send(a))
            }
            _ => {}
        }
    }
}

export_input!(BadInput);
