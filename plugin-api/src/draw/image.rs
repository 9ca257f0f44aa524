//! Images, compiled into the plugin so that it is one file to hand in.

/// A PNG or JPEG file. It is sent to the host the first time it is drawn, and after that costs only
/// its number.
///
/// ```
/// # use headlong_plugin_api::prelude::*;
/// static STAR: Image = Image::new(include_bytes!("../../examples/star.png"));
/// # let mut canvas = Canvas::new(vec2(800.0, 600.0));
/// canvas.image(STAR, canvas.bounds().left_part(0.5));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image(pub(super) &'static [u8]);

impl Image {
    /// From a file's bytes. `include_bytes!` takes a path that starts at the source file's folder.
    pub const fn new(file: &'static [u8]) -> Self {
        Self(file)
    }
}
