//! An OSC signal's name, `ADDRESS[FIRST]:PART`, and the value that it picks from a message.

use headlong_plugin_api::core::options::nearest;
use rosc::OscMessage;
use wildmatch::WildMatch;

use super::message::{ANGLES, angles, number, subject};
use crate::protocol::Reading;

const FORMS: &str = "Write it like `/gravity:0` or `/VMC/Ext/Bone/Pos[Head]:yaw`.";

#[derive(Clone, Debug)]
pub struct Selector {
    /// As the trigger has it.
    pub name: String,
    address: WildMatch,
    first: Option<WildMatch>,
    part: Part,
}

#[derive(Clone, Copy, Debug)]
enum Part {
    Argument(usize),
    /// An index into [`ANGLES`].
    Angle(usize),
}

impl Selector {
    /// An error is advice.
    pub fn parse(name: &str) -> Result<Self, String> {
        if !name.starts_with(['/', '*']) {
            return Err(format!("An OSC address starts with a slash. {FORMS} Or set `protocol`."));
        }
        let (path, part) = name.rsplit_once(':').filter(|_| !name.ends_with(']')).unzip();
        let path = path.unwrap_or(name);
        let (address, first) = match path.strip_suffix(']').and_then(|path| path.split_once('[')) {
            Some((address, first)) => (address, Some(first)),
            None => (path, None),
        };
        if address.contains(is_reserved) {
            return Err(format!("An OSC address holds no spaces or brackets. {FORMS}"));
        }
        let part = match part {
            Some(part) => Part::parse(part)?,
            None => Part::Argument(first.is_some().into()),
        };
        if first.is_some() && matches!(part, Part::Argument(0)) {
            return Err(format!("Argument 0 is the one in brackets. Did you mean `{path}:1`?"));
        }
        let (address, first) = (WildMatch::new(address), first.map(WildMatch::new));
        Ok(Self { name: name.into(), address, first, part })
    }

    pub fn pick(&self, message: &OscMessage) -> Option<Reading> {
        let is_about = |first: &WildMatch| subject(message).is_some_and(|it| first.matches(&it));
        if !self.address.matches(&message.addr) || !self.first.as_ref().is_none_or(is_about) {
            return None;
        }
        match self.part {
            Part::Argument(index) => number(message.args.get(index)?).map(Reading::Plain),
            Part::Angle(index) => Some(Reading::Angle(angles(message)?[index])),
        }
    }
}

impl Part {
    fn parse(text: &str) -> Result<Self, String> {
        let angle = ANGLES.iter().position(|&angle| angle == text).map(Self::Angle);
        angle.or(text.parse().ok().map(Self::Argument)).ok_or_else(|| {
            match nearest(text, &ANGLES) {
                Some(angle) => format!("Did you mean `:{angle}`?"),
                None => "After the colon, put an argument's place (0 for the first), yaw, pitch \
                         or roll."
                    .into(),
            }
        })
    }
}

/// Whether a letter cannot stand in the address of a signal's name.
pub(super) fn is_reserved(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || "[]".contains(letter)
}
