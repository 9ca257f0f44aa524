//! Images, compiled into the plugin so that it is one file to hand in.

use super::Sent;
use crate::wire::list::Command;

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
pub struct Image(&'static [u8]);

impl Image {
    /// From a file's bytes. `include_bytes!` takes a path that starts at the source file's folder.
    pub const fn new(file: &'static [u8]) -> Self {
        Self(file)
    }

    /// The number that the host knows it by. The first time, that is defined in `commands`.
    pub(super) fn number(self, sent: &mut Sent, commands: &mut Vec<Command>) -> u64 {
        sent.number_static(self.0, |number| {
            commands.push(Command::DefineImage(number, self.0.into()))
        })
    }
}
