//! The mouse's buttons and the touch screen's fingers, as pointers.

use std::time::{Duration, Instant};

use headlong_plugin_api::glam::vec2;
use headlong_plugin_api::{DeviceEvent, Pointer};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};

/// Fingers are numbered from here, after the mouse's buttons.
const FIRST_FINGER: u64 = 16;

/// How far a touchpad scrolls for one notch of a wheel.
const A_NOTCH: f64 = 60.0;
/// Under X11 a wheel that poses as buttons gives each notch twice, for the press and for the release.
const ECHO: Duration = Duration::from_millis(15);

#[derive(Default)]
pub(super) struct Pointers {
    cursor: PhysicalPosition<f64>,
    /// The mouse button that is down.
    held: Option<u64>,
    /// The part of a notch that the wheel has turned.
    wheel: f64,
    notched: Option<Instant>,
}

impl Pointers {
    pub(super) fn translate(
        &mut self,
        event: &WindowEvent,
        size: PhysicalSize<u32>,
        scale: f64,
    ) -> Option<DeviceEvent> {
        use DeviceEvent::{PointerDown, PointerMove, PointerUp};
        let (kind, id, at): (fn(_) -> _, _, _) = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = position;
                (PointerMove, self.held?, position)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let id = [MouseButton::Left, MouseButton::Right, MouseButton::Middle]
                    .iter()
                    .position(|&known| known == button)? as u64;
                self.held = state.is_pressed().then_some(id);
                (if state.is_pressed() { PointerDown } else { PointerUp }, id, self.cursor)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / (A_NOTCH * scale),
                };
                if self.wheel.abs() < 1.0 {
                    return None;
                }
                let (is_up, last) =
                    (std::mem::take(&mut self.wheel) > 0.0, self.notched.replace(Instant::now()));
                return last
                    .is_none_or(|last| last.elapsed() > ECHO)
                    .then_some(DeviceEvent::Wheel { is_up });
            }
            WindowEvent::Touch(touch) => {
                let kind = match touch.phase {
                    TouchPhase::Started => PointerDown,
                    TouchPhase::Moved => PointerMove,
                    TouchPhase::Ended | TouchPhase::Cancelled => PointerUp,
                };
                (kind, touch.id.wrapping_add(FIRST_FINGER), touch.location)
            }
            _ => return None,
        };
        let (at, size) = (at.to_logical::<f32>(scale), size.to_logical::<f32>(scale));
        Some(kind(Pointer { id, at: vec2(at.x, at.y), display: vec2(size.width, size.height) }))
    }
}
