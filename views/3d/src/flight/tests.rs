use std::collections::BTreeMap;

use headlong_plugin_api::testing::*;
use headlong_plugin_api::wire::list::Command;

use super::*;

struct Alone(Flight);

impl View for Alone {
    fn new(_: &mut Options) -> Result<Self> {
        Ok(Self(Flight::default()))
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        self.0.draw(&game.entities[0], game, canvas);
    }
}

/// A plane so many metres into a forest of 200 trees, as dense as it gets, with a cue that opens in so many seconds.
fn flying(along: f64, opens_in: f32) -> Snapshot {
    let entity = |id, kind: &str, position| Entity {
        id,
        kind: kind.into(),
        position,
        rotation: [0.0, 0.0, 0.0, 1.0],
        size: [4.0, 10.0, 4.0],
        player: None,
        ..Entity::default()
    };
    let trees =
        (1..=200_u8).map(|id| entity(id.into(), Entity::TREE, [9.0, 5.0, -0.7 * f32::from(id)]));
    let gauges = [(Gauge::ALONG, along), (Gauge::ACROSS, along / 7.0), (Gauge::SIGHT, 150.0)];
    Snapshot {
        entities: [entity(0, Entity::PLANE, [0.0, 4.0, 0.0])].into_iter().chain(trees).collect(),
        gauges: gauges
            .map(|(name, value)| Gauge { name: name.into(), value, ..Gauge::default() })
            .into(),
        ..running(Exits::LEFT, opens_in)
    }
}

fn picture(game: &Snapshot) -> Drawing {
    draw(&mut Alone(Flight::default()), game)
}

#[test]
fn the_land_is_dropped_behind_so_a_long_flight_stays_within_its_triangles() {
    let mut view = Alone(Flight::default());
    for along in (0..300).map(|step| 37.0 * f64::from(step)).chain([1e7]) {
        let (mut sizes, mut triangles) = (BTreeMap::new(), 0);
        for command in draw(&mut view, &flying(along, 1.0)).0 {
            match command {
                Command::DefineMesh(number, vertices) => {
                    _ = sizes.insert(number, vertices.len() / 3)
                }
                Command::Mesh(number, place, _) => {
                    assert!(place.translation.length() < 250.0, "{along}");
                    triangles += sizes[&number];
                }
                _ => {}
            }
        }
        assert!((15_000..25_000).contains(&triangles), "{triangles} at {along}");
    }
}

#[test]
fn the_hills_are_as_smooth_after_ten_thousand_kilometres() {
    let land = Land::new(&Snapshot::default());
    let heights: Vec<_> =
        (0..4000).map(|step| land.height(Point([5.0, -1e7 - 0.05 * f64::from(step)]))).collect();
    assert!(heights.array_windows().all(|[a, b, c]| (a - 2.0 * b + c).abs() < 1e-3));
    assert!(heights.iter().any(|height| (height - heights[0]).abs() > 2.0));
}

#[test]
fn the_cue_says_which_way_and_when() {
    let [early, due] = [1.0, -0.1].map(|opens_in| picture(&flying(0.0, opens_in)));
    assert!(early.says("Left") && !early.says("NOW") && due.says("Left NOW"));
}

#[test]
fn a_wreck_burns_and_with_reduced_motion_keeps_still() {
    let particles = |stance, reduced_motion, t| {
        let mut game = Snapshot { t, ..flying(0.0, 1.0) };
        (game.players[0].stance, game.preferences.reduced_motion) = (stance, reduced_motion);
        let crashed_at = (stance == Stance::Fallen).then_some(0.0);
        let mut commands = draw(&mut Alone(Flight { crashed_at, ..Flight::default() }), &game).0;
        commands.retain(|command| matches!(command, Command::Particle(..)));
        commands
    };
    assert_eq!(particles(Stance::Running, false, 5.0), []);
    assert_ne!(particles(Stance::Fallen, false, 5.0), particles(Stance::Fallen, false, 5.1));
    let still = particles(Stance::Fallen, true, 5.0);
    assert!(still.len() > 50 && still == particles(Stance::Fallen, true, 5.1));
}
