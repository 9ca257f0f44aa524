//! Screenshots.

use std::io::BufReader;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn open(path: &Path) -> Self {
        let mut reader = png::Decoder::new(BufReader::new(std::fs::File::open(path).unwrap()))
            .read_info()
            .unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels =
            bytes.chunks(info.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Self { width: info.width as usize, pixels: pixels.collect() }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The pixel at fractions across and down.
    pub fn at(&self, across: f32, down: f32) -> [u8; 3] {
        self.pixels[(self.height() as f32 * down) as usize * self.width
            + (self.width as f32 * across) as usize]
    }

    /// The share of the pixels that differ clearly when both images are seen without colour.
    pub fn grey_difference(&self, other: &Self) -> f32 {
        let grey = |[r, g, b]: [u8; 3]| (2 * i32::from(r) + 7 * i32::from(g) + i32::from(b)) / 10;
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let differing = self
            .pixels
            .iter()
            .zip(&other.pixels)
            .filter(|&(&a, &b)| (grey(a) - grey(b)).abs() > 40);
        differing.count() as f32 / self.pixels.len() as f32
    }
}

/// Holds an animation to the flash limits, and returns its length in seconds.
#[track_caller]
pub fn assert_no_flash(gif: &Path, what: &str) -> f64 {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(std::fs::File::open(gif).unwrap()).unwrap();
    let size = [frames.width(), frames.height()].map(usize::from);
    let (mut watcher, mut t) = (headlong_check::flash::Watcher::new(size), 0.0);
    for frame in frames.into_iter().map(Result::unwrap) {
        assert_eq!(watcher.see(t, frame.buffer.as_chunks().0), None, "{what} at {t}");
        t += f64::from(frame.delay) / 100.0;
    }
    t
}
