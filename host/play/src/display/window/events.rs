//! The main thread's part: opens the window, and turns its events into signals.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::{Result, anyhow};
use headlong_plugin_api::DeviceEvent;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Introduction, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{DeviceId, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::{CursorGrabMode, Window, WindowId};

use super::keys;
use super::link::Link;
use super::pointers::Pointers;
use crate::{Signal, Signals};

/// What the game thread asks of the main thread.
pub(super) enum Order {
    Open,
    /// Look at the queue of events.
    Poll,
    /// Let the graphics adapter meet the window.
    Introduce(Introduction, Sender<Result<Surface>>),
    /// Hide the mouse and keep it in, or let it go.
    Capture(bool),
    Close,
}

/// Ends the event loop when the game thread ends, even by a panic.
pub(super) struct Closer(pub(super) EventLoopProxy<Order>);

impl Drop for Closer {
    fn drop(&mut self) {
        let _ = self.0.send_event(Order::Close);
    }
}

/// The window's size in pixels, and its scale factor.
pub(super) type Metrics = Arc<Mutex<(PhysicalSize<u32>, f64)>>;

/// How far a captured mouse has moved since this was last taken.
pub(super) type Motion = Arc<Mutex<Option<Vec2>>>;

pub(super) struct Opened {
    pub(super) motion: Motion,
    pub(super) surface: softbuffer::Surface<Link, Arc<Window>>,
    pub(super) metrics: Metrics,
    pub(super) rate: Option<u32>,
    pub(super) is_x11: bool,
}

pub(super) struct MainThread {
    size: [u16; 2],
    signals: Signals,
    opened: Sender<Result<Opened>>,
    metrics: Metrics,
    motion: Motion,
    modifiers: ModifiersState,
    has_focus: bool,
    pointers: Pointers,
    window: Weak<Window>,
}

impl MainThread {
    pub(super) fn new(size: [u16; 2], signals: Signals, opened: Sender<Result<Opened>>) -> Self {
        let (metrics, motion, modifiers, pointers) = Default::default();
        Self {
            size,
            signals,
            opened,
            metrics,
            motion,
            modifiers,
            has_focus: false,
            pointers,
            window: Weak::new(),
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Opened> {
        let wanted = Window::default_attributes()
            .with_title("headlong")
            .with_inner_size(LogicalSize::<u16>::from(self.size));
        let window = Arc::new(event_loop.create_window(wanted)?);
        self.window = Arc::downgrade(&window);
        *self.metrics.lock().unwrap_or_else(PoisonError::into_inner) =
            (window.inner_size(), window.scale_factor());
        let link = Link(Arc::clone(&window));
        let is_x11 = link.is_x11();
        let millihertz =
            window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let surface = softbuffer::Context::new(link)
            .and_then(|context| softbuffer::Surface::new(&context, window))
            .map_err(|error| anyhow!("the window cannot be drawn on: {error}"))?;
        let rate = millihertz.map(|rate| (rate + 500) / 1000).filter(|&rate| rate > 0);
        Ok(Opened {
            surface,
            motion: Arc::clone(&self.motion),
            metrics: Arc::clone(&self.metrics),
            rate,
            is_x11,
        })
    }

    fn capture(&self, is_wanted: bool) {
        let Some(window) = self.window.upgrade() else { return };

        window.set_cursor_visible(!is_wanted);
        // X11 can only confine the mouse, and macOS can only lock it.
        let modes: &[_] = if is_wanted {
            &[CursorGrabMode::Locked, CursorGrabMode::Confined]
        } else {
            &[CursorGrabMode::None]
        };
        if !modes.iter().any(|&mode| window.set_cursor_grab(mode).is_ok()) {
            tracing::debug!("the mouse could not be captured or let go");
        }
    }

    fn key(&self, event: &KeyEvent) -> Option<Signal> {
        let key = keys::translate(event.physical_key, &event.logical_key);
        if !event.state.is_pressed() {
            return Some(Signal::Device(DeviceEvent::KeyUp(key)));
        }
        let command = self.modifiers.control_key() || self.modifiers.super_key();
        if command && matches!(key.label.as_deref(), Some("q" | "c" | "w")) {
            return Some(Signal::QuitKey);
        }
        // Alt-Tab and its like belong to the system.
        let is_ours = !event.repeat && !self.modifiers.alt_key() && !self.modifiers.super_key();
        is_ours.then_some(Signal::Device(DeviceEvent::KeyDown(key)))
    }
}

impl ApplicationHandler<Order> for MainThread {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, order: Order) {
        match order {
            Order::Open => {
                let opened = self.open(event_loop);
                drop(self.opened.send(opened));
            }
            Order::Introduce(adapter, reply) => {
                if let Some(window) = self.window.upgrade() {
                    drop(reply.send(adapter.to(window)));
                }
            }
            Order::Capture(is_wanted) => self.capture(is_wanted),
            Order::Poll => {}
            Order::Close => event_loop.exit(),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: winit::event::DeviceEvent) {
        if let winit::event::DeviceEvent::MouseMotion { delta: (x, y) } = event {
            *self.motion.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default() +=
                Vec2::new(x as f32, y as f32);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let metrics = || self.metrics.lock().unwrap_or_else(PoisonError::into_inner);
        let signal = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(Signal::Quit),
            WindowEvent::RedrawRequested => Some(Signal::Redraw),
            WindowEvent::Resized(size) => {
                metrics().0 = size;
                Some(Signal::Redraw)
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                metrics().1 = scale_factor;
                Some(Signal::Redraw)
            }
            // Some systems begin by saying that a new window has no focus. That is no loss.
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                (had_focus && !has_focus).then_some(Signal::Device(DeviceEvent::FocusLost))
            }
            WindowEvent::ModifiersChanged(modifiers) => return self.modifiers = modifiers.state(),
            // Synthetic keys are the ones that were down as the focus came or went.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            other => {
                let (size, scale) = *metrics();
                self.pointers.translate(&other, size, scale).map(Signal::Device)
            }
        };
        if let Some(signal) = signal {
            self.signals.send(signal);
        }
    }
}
