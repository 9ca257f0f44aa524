//! Quake's movement: a velocity and a wish give the next velocity. Lengths are its units, 40 to a metre.

use headlong_physics::Vec2;

use crate::world::numbers;

numbers! {
    struct Body {
        speed = 230.0, 20.0..=320.0, "Walking speed, in units a second; 40 units are a metre";
        friction = 4.0, 0.0..=50.0, "The share of its speed that it loses on the ground in a second";
        acceleration = 10.0, 1.0..=100.0, "The times its wished speed that it can gain in a second";
        air_speed = 30.0, 0.0..=320.0, "The most that it can wish for in the air";
        gravity = 800.0, 100.0..=3000.0, "Units a second, gained each second";
        jump = 270.0, 0.0..=1000.0, "Units a second that a jump adds";
        lift = 0.25, 0.0..=1.0, "Seconds for which a held jump halves gravity";
    }
}

/// The fastest that anyone can wish to go.
const MOST_WISHED: f32 = 320.0;
/// Friction takes any lower speed for this one, so that a walker does stop.
const STOP_SPEED: f32 = 100.0;

impl Body {
    /// The horizontal velocity after `seconds`. `wish` is a direction and a speed.
    pub(crate) fn stride(
        &self,
        mut velocity: Vec2,
        wish: Vec2,
        is_grounded: bool,
        seconds: f32,
    ) -> Vec2 {
        if is_grounded {
            let speed = velocity.length();
            velocity = velocity.normalize_or_zero()
                * (speed - self.friction * speed.max(STOP_SPEED) * seconds).max(0.0);
        }
        let (way, wished) = (wish.normalize_or_zero(), wish.length().min(MOST_WISHED));
        // Only the speed along the wish is capped, which is why a wish to one side can go on adding more.
        let cap = if is_grounded { wished } else { wished.min(self.air_speed) };
        velocity
            + way * (cap - velocity.dot(way)).min(self.acceleration * wished * seconds).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The speed after a second in the air, from 320, with each step's best wish or with one straight ahead.
    fn after_a_second(rate: u16, strafes: bool) -> f32 {
        let seconds = 1.0 / f32::from(rate);
        let step = |velocity: Vec2, _| {
            let along =
                if strafes { (30.0 - 3200.0 * seconds).max(0.0) / velocity.length() } else { 1.0 };
            let wish = velocity.normalize().rotate(Vec2::new(along, (1.0 - along * along).sqrt()));
            Body::USUAL.stride(velocity, wish * 320.0, false, seconds)
        };
        (0..rate).fold(Vec2::X * 320.0, step).length()
    }

    #[test]
    fn strafing_gains_what_the_formulas_give_and_holding_ahead_gains_nothing() {
        for (rate, speed) in [(60, 395.474), (72, 408.901), (120, 457.238)] {
            assert!(
                (after_a_second(rate, true) - speed).abs() < 0.002,
                "{rate}: {}",
                after_a_second(rate, true)
            );
            assert_eq!(after_a_second(rate, false), 320.0);
        }
    }

    #[test]
    fn on_the_ground_a_walker_reaches_the_wished_speed_and_stops_dead() {
        let walk = |from, wish| {
            (0..120).fold(from, |velocity, _| Body::USUAL.stride(velocity, wish, true, 1.0 / 60.0))
        };
        assert!((walk(Vec2::ZERO, Vec2::Y * 900.0).y - 320.0).abs() < 0.01);
        assert_eq!(walk(Vec2::Y * 320.0, Vec2::ZERO), Vec2::ZERO);
    }
}
