//! The game thread's part: draws straight into the window's buffer, or has a GPU draw on the window.

use std::io;
use std::num::NonZeroU32;
use std::sync::{PoisonError, mpsc};

use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Renderer, Swapchain};
use winit::event_loop::EventLoopProxy;

use super::events::{Opened, Order};
use crate::display::Display;

/// The rasteriser counts pixels in 16 bits.
const LONGEST_SIDE: u32 = 16_384;

pub(super) struct Window {
    /// Tried once, when 3D first shows at full quality. Some systems cannot go back to the buffer, so it then stays.
    swapchain: Option<anyhow::Result<Swapchain>>,
    opened: Opened,
    proxy: EventLoopProxy<Order>,
    pixels: [u16; 2],
    scale: f32,
    /// The size at which the buffer was last drawn.
    buffered: [u16; 2],
    /// Whether the buffer holds the last frame.
    is_drawn: bool,
    /// Whether the screen does.
    is_shown: bool,
    is_captured: bool,
}

impl Window {
    pub(super) fn new(opened: Opened, proxy: EventLoopProxy<Order>) -> Self {
        let mut window = Self {
            swapchain: None,
            opened,
            proxy,
            pixels: [0; 2],
            scale: 1.0,
            buffered: [0; 2],
            is_drawn: false,
            is_shown: false,
            is_captured: false,
        };
        window.invalidate();
        window
    }

    /// Shows the layers through the graphics adapter, if that can be done, and says whether it was.
    fn present_directly(&mut self, layers: &[Layer], renderer: &mut Renderer) -> bool {
        if self.swapchain.is_none() && layers.iter().any(|layer| layer.picture.has_scene()) {
            self.swapchain = renderer.introduction().map(|adapter| {
                let (reply, surface) = mpsc::channel();
                let _ = self.proxy.send_event(Order::Introduce(adapter, reply));
                let swapchain = renderer.swapchain(surface.recv()??);
                swapchain
                    .inspect_err(|why| tracing::debug!("3D is copied to the window, as {why:#}"))
            });
        }
        let Some(Ok(swapchain)) = self.swapchain.as_mut().filter(|_| !self.pixels.contains(&0))
        else {
            return false;
        };
        if let Err(why) = renderer.present(layers, self.pixels, self.scale, swapchain) {
            tracing::warn!("{why:#}");
            (self.swapchain, self.is_drawn) = (Some(Err(why)), false);
            return false;
        }
        (self.is_drawn, self.is_shown) = (true, true);
        // On X11 the adapter can take events off the socket that the main thread sleeps on, so it must look.
        let _ = self.proxy.send_event(Order::Poll);
        true
    }

    fn present(
        &mut self,
        layers: &[Layer],
        renderer: &mut Renderer,
    ) -> Result<(), softbuffer::SoftBufferError> {
        let [Some(width), Some(height)] = self.pixels.map(|side| NonZeroU32::new(side.into()))
        else {
            return Ok(());
        };
        self.opened.surface.resize(width, height)?;
        let mut buffer = self.opened.surface.buffer_mut()?;
        if !self.is_drawn || buffer.age() != 1 {
            let is_kept = std::mem::replace(&mut self.buffered, self.pixels) == self.pixels
                && buffer.age() == 1;
            renderer.draw_window(layers, self.pixels, self.scale, is_kept, &mut buffer);
        }
        (self.is_drawn, self.is_shown) = (true, true);
        buffer.present()?;
        if self.opened.is_x11 {
            // softbuffer leaves the frame in X11's outbox until the buffer is next asked for.
            self.opened.surface.buffer_mut()?;
        }
        Ok(())
    }
}

impl Display for Window {
    fn size(&self) -> Option<Vec2> {
        Some(Vec2::from(self.pixels.map(f32::from)) / self.scale)
    }

    fn rate(&self) -> u32 {
        self.opened.rate.unwrap_or(60)
    }

    fn show(&mut self, layers: &[Layer], renderer: &mut Renderer, changed: bool) -> io::Result<()> {
        self.is_drawn &= !changed;
        if (self.is_drawn && self.is_shown) || self.present_directly(layers, renderer) {
            return Ok(());
        }
        self.present(layers, renderer).map_err(|error| io::Error::other(error.to_string()))
    }

    fn capture(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_captured, is_wanted) != is_wanted {
            let _ = self.proxy.send_event(Order::Capture(is_wanted));
            self.take_motion();
        }
    }

    fn take_motion(&mut self) -> Option<Vec2> {
        self.opened
            .motion
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
            .filter(|_| self.is_captured)
    }

    fn invalidate(&mut self) {
        let (size, scale) = *self.opened.metrics.lock().unwrap_or_else(PoisonError::into_inner);
        let now =
            ([size.width, size.height].map(|side| side.min(LONGEST_SIDE) as u16), scale as f32);
        self.is_drawn &= now == (self.pixels, self.scale);
        (self.pixels, self.scale) = now;
        self.is_shown = false;
    }
}
