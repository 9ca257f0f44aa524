//! OpenTrack and OpenSeeFace: packets of one size, with each number at a known place.

use headlong_plugin_api::core::options::suggestion;

use crate::protocol::Reading::{self, Angle, Plain};

pub struct Layout {
    /// Whether a packet of so many bytes is whole. Neither protocol has a header to go by.
    fits: fn(usize) -> bool,
    /// Reads the number that starts a slice.
    number: fn(&[u8]) -> Option<f32>,
    pub fields: &'static [Field],
}

pub struct Field {
    pub name: &'static str,
    /// Where it lies, in bytes. With several places, it is their mean.
    offsets: &'static [usize],
    kind: fn(f32) -> Reading,
}

const fn field(name: &'static str, offsets: &'static [usize], kind: fn(f32) -> Reading) -> Field {
    Field { name, offsets, kind }
}

/// A head's place in centimetres, and its angles.
pub static OPENTRACK: Layout = Layout {
    fits: |size| size == 48,
    number: |bytes| Some(f64::from_le_bytes(*bytes.first_chunk()?) as f32),
    fields: &[
        field("x", &[0], Plain),
        field("y", &[8], Plain),
        field("z", &[16], Plain),
        field("yaw", &[24], Angle),
        field("pitch", &[32], Angle),
        field("roll", &[40], Angle),
    ],
};

/// A packet holds one record for each face in sight. The player is the first.
pub static OPENSEEFACE: Layout = Layout {
    fits: |size| size.is_multiple_of(1785),
    number: |bytes| Some(f32::from_le_bytes(*bytes.first_chunk()?)),
    fields: &[
        field("right-eye", &[20], Plain),
        field("left-eye", &[24], Plain),
        field("pitch", &[49], Angle),
        field("yaw", &[53], Angle),
        field("roll", &[57], Angle),
        field("y", &[61], Plain),
        field("x", &[65], Plain),
        field("z", &[69], Plain),
        field("left-brow", &[1741], Plain),
        field("right-brow", &[1753], Plain),
        field("brows", &[1741, 1753], Plain),
        field("left-smile", &[1761], Plain),
        field("right-smile", &[1769], Plain),
        field("mouth-open", &[1777], Plain),
        field("mouth-wide", &[1781], Plain),
    ],
};

impl Layout {
    /// The field of this name, or advice.
    pub fn field(&self, name: &str) -> Result<&'static Field, String> {
        self.fields.iter().find(|field| field.name == name).ok_or_else(|| {
            if name.starts_with('/') {
                return "That is an OSC address. Set `protocol` to \"osc\".".into();
            }
            suggestion(name, &self.fields.iter().map(|field| field.name).collect::<Vec<_>>())
        })
    }

    /// Gives these fields' values, unless the packet is of the wrong size.
    pub fn read<'a>(
        &self,
        packet: &[u8],
        fields: impl Iterator<Item = &'a Field>,
        mut give: impl FnMut(&str, Reading),
    ) {
        if !(self.fits)(packet.len()) {
            return;
        }
        for field in fields {
            let numbers = field.offsets.iter().map(|&at| (self.number)(packet.get(at..)?));
            if let Some(sum) = numbers.sum::<Option<f32>>() {
                give(field.name, (field.kind)(sum / field.offsets.len() as f32));
            }
        }
    }
}
