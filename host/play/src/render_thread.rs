//! Renders a heavy view's pictures on a thread of their own, so that they delay nothing else.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use headlong_engine::RenderThread;
use headlong_loader::Wake;
use headlong_plugin_api::draw::Rect;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Picture, Quality, Renderer};

/// The thread ends when this is dropped.
pub(super) struct Thread {
    jobs: Sender<(Picture, Vec2)>,
    results: Receiver<Picture>,
}

impl Thread {
    pub(super) fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<(Picture, Vec2)>();
        let (done, results) = mpsc::channel();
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
        Self { jobs, results }
    }
}

impl RenderThread for Thread {
    fn start(&mut self, picture: Picture, size: Vec2) {
        let _ = self.jobs.send((picture, size));
    }

    fn finished(&mut self) -> Option<Picture> {
        self.results.try_recv().ok()
    }
}
