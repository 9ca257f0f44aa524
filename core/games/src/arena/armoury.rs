//! `[arena.weapons]`: the data of the two guns and the knife. A run takes it up afresh whenever it is saved.

use std::any::Any;

use headlong_core::options::{Number, Options, Read, Value};

use super::Settings;
use crate::world::{Vec2, numbers};

/// A weapon's place in [`Armoury::weapons`].
pub(super) const RIFLE: u8 = 0;
pub(super) const PISTOL: u8 = 1;
pub(super) const KNIFE: u8 = 2;

numbers! {
    struct Figures {
        damage = 12.0, 0.0..=1000.0, "The damage of a hit";
        range = 60.0, 0.5..=500.0, "Metres that it reaches";
        interval = 0.11, 0.02..=5.0, "Seconds between shots";
        reload = 1.5, 0.1..=20.0, "Seconds that a reload takes";
        spread = 0.3, 0.0..=30.0, "Degrees within which a first shot from a standstill falls";
        moving = 1.5, 0.0..=30.0, "Degrees that a sprint's speed adds to that";
        heat = 0.3, 0.0..=30.0, "Degrees that each shot adds";
        widest = 4.0, 0.0..=45.0, "The most degrees that it grows to";
        cooling = 3.0, 0.1..=100.0, "Degrees that it shrinks by in a second with no shot";
        least_up = 0.4, 0.0..=30.0, "The fewest degrees that a shot kicks the view up";
        most_up = 0.8, 0.0..=30.0, "The most";
        most_left = 0.2, 0.0..=30.0, "The most degrees that it kicks to the left";
        most_right = 0.3, 0.0..=30.0, "The most to the right";
        settling = 7.0, 0.1..=100.0, "How quickly the view settles back";
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Data {
    pub(super) name: &'static str,
    pub(super) figures: Figures,
    /// 0 for a weapon that needs no rounds.
    pub(super) magazine: u32,
    pub(super) reserve: u32,
    pub(super) is_automatic: bool,
    pub(super) pattern: Vec<Vec2>,
}

impl Data {
    fn read(self, o: &mut Options) -> Read<Self> {
        let figures = self.figures.read(o)?;
        o.ordered(("least_up", figures.least_up), ("most_up", figures.most_up))?;
        o.ordered(("spread", figures.spread), ("widest", figures.widest))?;
        let point = |value: &Value| match value {
            Value::List(pair) if let [right, up] = &pair[..] => {
                Some(Vec2::new(f32::read(right)?, f32::read(up)?))
                    .filter(|point| point.length() <= 45.0)
            }
            _ => None,
        };
        let usual = self
            .pattern
            .iter()
            .map(|point| Value::List(point.to_array().map(f32::to_value).into()));
        let (help, accepts) = (
            "Where each shot of a burst falls, in place of the circle",
            "up to 200 pairs of degrees, right and up, each within 45",
        );
        let pattern = o.custom(
            "pattern",
            help,
            accepts,
            Value::List(usual.collect()),
            |value| match value {
                Value::List(points) if points.len() <= 200 => points.iter().map(point).collect(),
                _ => None,
            },
        )?;
        Ok(Self {
            figures,
            pattern,
            magazine: o.number(
                "magazine",
                "Rounds in a magazine; 0 needs none",
                self.magazine,
                0..=1000,
            )?,
            reserve: o.number(
                "reserve",
                "Spare rounds that can be carried",
                self.reserve,
                0..=100_000,
            )?,
            is_automatic: o.flag(
                "automatic",
                "Whether it goes on firing while it is held",
                self.is_automatic,
            )?,
            ..self
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Armoury {
    pub(super) weapons: [Data; 3],
    pub(super) cycles_knife: bool,
    /// Seconds to put a weapon away, and the same to bring one out.
    pub(super) switch: f32,
}

impl Armoury {
    pub(super) fn read(o: &mut Options) -> Read<Self> {
        let pattern = [
            [0.0, 0.0],
            [0.05, 0.2],
            [-0.1, 0.45],
            [0.15, 0.75],
            [0.45, 1.0],
            [0.85, 1.2],
            [0.6, 1.45],
            [0.0, 1.6],
            [-0.6, 1.65],
            [-1.0, 1.8],
            [-0.5, 2.0],
            [0.3, 2.05],
        ];
        let rifle = Data {
            name: "rifle",
            figures: Figures::USUAL,
            magazine: 24,
            reserve: 120,
            is_automatic: true,
            pattern: pattern.map(Vec2::from).into(),
        };
        let figures = Figures {
            damage: 18.0,
            range: 45.0,
            interval: 0.22,
            reload: 1.1,
            spread: 0.4,
            heat: 0.7,
            least_up: 1.0,
            most_up: 1.6,
            ..Figures::USUAL
        };
        let pistol = Data {
            name: "pistol",
            figures,
            magazine: 10,
            reserve: 150,
            is_automatic: false,
            pattern: Vec::new(),
        };
        let [spread, moving, heat, widest, least_up, most_up, most_left, most_right] = [0.0; 8];
        let figures = Figures {
            damage: 40.0,
            range: 2.4,
            interval: 0.45,
            spread,
            moving,
            heat,
            widest,
            least_up,
            most_up,
            most_left,
            most_right,
            ..figures
        };
        let knife = Data { name: "knife", figures, magazine: 0, reserve: 0, ..pistol.clone() };
        let [rifle, pistol, knife] =
            [rifle, pistol, knife].map(|usual| o.section(usual.name, |o| usual.read(o)));
        Ok(Self {
            weapons: [rifle?, pistol?, knife?],
            cycles_knife: o.flag("cycle_knife", "Whether the wheel comes to the knife", true)?,
            switch: o.number(
                "switch",
                "Seconds to put a weapon away, and to bring one out",
                0.22,
                0.02..=5.0,
            )?,
        })
    }

    pub(super) fn get(&self, weapon: u8) -> &Data {
        &self.weapons[usize::from(weapon)]
    }

    pub(super) fn retune(&mut self, settings: &dyn Any) {
        if let Some(Settings { armoury, .. }) = settings.downcast_ref() {
            self.clone_from(armoury);
        }
    }
}
