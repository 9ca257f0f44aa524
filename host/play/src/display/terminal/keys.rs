//! Reads the terminal's keys and mouse, on a thread of its own.

use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{DeviceEvent, Pointer};
use headlong_render::CELL;

use super::repeats::Repeats;
use crate::{Signal, Signals};

pub(super) fn read(signals: &Signals) {
    let mut repeats = Repeats::default();
    loop {
        let waiting = repeats
            .verdict_due()
            .map(|due| event::poll(due.saturating_duration_since(Instant::now())));
        let stamped = if let Some(Ok(false)) = waiting {
            repeats.settle()
        } else {
            match event::read() {
                Ok(Event::Key(key)) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    match key.code {
                        KeyCode::Char('c' | 'q' | 'd' | '\\') => {
                            vec![(Instant::now(), Signal::QuitKey)]
                        }
                        _ => continue,
                    }
                }
                Ok(Event::Key(key)) => match label(key.code) {
                    Some(label) => repeats.key(label, key.kind, Instant::now()),
                    None => continue,
                },
                Ok(Event::FocusLost) => {
                    repeats.release_all();
                    vec![(Instant::now(), Signal::Device(DeviceEvent::FocusLost))]
                }
                Ok(Event::Mouse(mouse)) => Vec::from_iter(
                    pointer(mouse).map(|event| (Instant::now(), Signal::Device(event))),
                ),
                Ok(Event::Resize(..)) => vec![(Instant::now(), Signal::Redraw)],
                Ok(_) => continue,
                Err(_) => return signals.send(Signal::Quit),
            }
        };
        stamped.into_iter().for_each(|(when, signal)| signals.send_at(when, signal));
    }
}

fn pointer(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<DeviceEvent> {
    let (event, button): (fn(_) -> _, _) = match kind {
        MouseEventKind::Down(button) => (DeviceEvent::PointerDown, button),
        MouseEventKind::Drag(button) => (DeviceEvent::PointerMove, button),
        MouseEventKind::Up(button) => (DeviceEvent::PointerUp, button),
        _ => return None,
    };
    let [at, display] =
        [[column, row], super::size()].map(|cells| Vec2::from(cells.map(f32::from)) * CELL);
    Some(event(Pointer { id: button as u64, at: at + CELL / 2.0, display }))
}

fn label(code: KeyCode) -> Option<String> {
    Some(match code {
        KeyCode::Char(' ') => "space".into(),
        KeyCode::Char(letter) => letter.to_lowercase().collect(),
        KeyCode::F(number) => format!("f{number}"),
        KeyCode::Esc => "escape".into(),
        KeyCode::Modifier(_) | KeyCode::Media(_) | KeyCode::Null => return None,
        // Left, Enter, PageUp and the rest are named as headlong names them.
        named => format!("{named:?}").to_lowercase(),
    })
}
