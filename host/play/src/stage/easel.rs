//! Renders a heavy view's pictures on a thread of their own, so that they delay nothing else.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use headlong_loader::Wake;
use headlong_plugin_api::draw::Rect;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Picture, Quality, Renderer};

/// The thread ends when this is dropped.
pub(super) struct Easel {
    jobs: Sender<(Picture, Vec2)>,
    results: Receiver<Picture>,
    finished: Picture,
    is_busy: bool,
}

impl Easel {
    pub(super) fn new() -> Self {
        let ((jobs, queue), (done, results)) =
            (mpsc::channel::<(Picture, Vec2)>(), mpsc::channel());
        thread::spawn(move || {
            let mut renderer = Renderer::default();
            for (picture, size) in queue {
                let layer = Layer { area: Rect::new(0.0, 0.0, size.x, size.y), picture: &picture };
                let pixels = renderer.pixels(
                    &[layer],
                    size.to_array().map(|side| side as u16),
                    1.0,
                    Quality::Part,
                );
                let _ = done.send(Picture::of_pixels(pixels));
                headlong_loader::wake(Wake::Worker);
            }
        });
        Self { jobs, results, finished: Picture::default(), is_busy: false }
    }

    pub(super) fn start(&mut self, picture: Picture, size: Vec2) {
        self.is_busy = self.jobs.send((picture, size)).is_ok();
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Says whether a new picture has been finished.
    pub(super) fn collect(&mut self) -> bool {
        let Ok(picture) = self.results.try_recv() else { return false };
        (self.finished, self.is_busy) = (picture, false);
        true
    }

    /// The latest finished picture.
    pub(super) fn picture(&self) -> &Picture {
        &self.finished
    }
}
