//! Pressure plates, and any other board that prints lines of numbers to a serial port.

mod board;
mod clocks;
mod lines;
mod ports;

use std::time::Duration;

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Listener, Trigger, Tuning};

use crate::board::{Board, Poll};
use crate::lines::MOST_NUMBERS;
use crate::ports::Trouble;

/// A firm step, on a board whose readings run from 0 to 1023.
const STEP: f32 = 300.0;

struct Serial {
    board: Board,
    listener: Listener,
}

impl Input for Serial {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "The port, such as /dev/ttyACM0 or COM3; the only USB port if unset";
        let port = options.text("port", help, "")?.trim().to_owned();
        let help = "The speed that the board was programmed with";
        let baud = options.number("baud", help, 115_200, 300..=4_000_000)?;
        let help = "The line that asks the board for its numbers, if it must be asked";
        let request = options.text("poll", help, "")?;
        let rate = options.number("poll_rate", "Times a second to ask", 60.0, 1.0..=1000.0)?;
        let poll = (!request.is_empty()).then(|| Poll {
            line: format!("{}\n", request.trim_end_matches('\n')),
            period: Duration::from_secs_f64(1.0 / rate),
        });

        let usual = [Trigger::new("0", Action::LEFT, STEP), Trigger::new("1", Action::RIGHT, STEP)];
        let listener = Listener::new(options, Tuning::default(), &usual)?;
        let mut wanted = Vec::new();
        for (index, Trigger { signal, .. }) in listener.triggers().iter().enumerate() {
            let place = (0..MOST_NUMBERS).find(|place| place.to_string() == *signal);
            wanted.push(place.ok_or_else(|| {
                let problem = format!(
                    "cannot be {signal:?}. Use a number's place in the line, from \"0\" for the \
                     first to \"{}\".",
                    MOST_NUMBERS - 1
                );
                options.error(&format!("triggers[{index}].signal"), problem)
            })?);
        }
        let port = Some(port).filter(|port| !port.is_empty());
        Ok(Self { board: Board { port, baud, poll, wanted }, listener })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        // Opening a port can restart the board, so the thread takes over this one.
        let mut opened = match self.board.open() {
            Ok(port) => Some(port),
            Err(Trouble::Absent(_)) => None,
            Err(trouble) => return Err(trouble.into()),
        };
        let board = self.board.clone();
        self.listener.start(waker, move |feed| {
            board.read(opened.take().map_or_else(|| board.open(), Ok)?, feed)
        });
        Ok(())
    }

    fn survey(&self) -> Result<Vec<String>> {
        let found = ports::list();
        found.iter().filter(|port| port.is_usb).try_for_each(|port| ports::may_use(&port.name))?;
        Ok(found.iter().map(ToString::to_string).collect())
    }

    fn hint(&self) -> String {
        match (self.listener.has_signal(), &self.board.port) {
            (true, _) => "Step on the left or right plate.".into(),
            (false, Some(port)) => format!("Waiting for the board.\n{port}"),
            (false, None) => "Waiting for the board.".into(),
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.listener.update(game, out);
    }
}

export_input!(Serial);

#[cfg(test)]
mod tests;
