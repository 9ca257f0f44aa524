//! A temple causeway above the mist, with a running figure and a chase camera.
//!
//! The world is laid out afresh each frame with the runner at the origin, facing along -z. So it
//! is re-centred at every teleport, and looks the same after any distance.

mod answers;
mod causeway;
mod chase;
mod figure;
mod flight;
mod layout;
mod models;
mod moves;
mod obstacles;
mod signs;
mod site;
mod sky;

use headlong_plugin_api::prelude::*;

use crate::causeway::Causeway;
use crate::chase::Chase;
use crate::figure::Figure;
use crate::flight::Flight;
use crate::moves::Moves;

struct Temple {
    chase: Chase,
    causeway: Causeway,
    figure: Figure,
    moves: Moves,
    feedback: Feedback,
    flight: Flight,
}

impl View for Temple {
    fn new(options: &mut Options) -> Result<Self> {
        let help = "How the camera follows a turn";
        let snaps = options.choice("camera", help, &[("whip", false), ("snap", true)])?;
        Ok(Self {
            chase: Chase::new(snaps),
            causeway: Causeway::new(),
            figure: Figure::new(),
            moves: Moves::default(),
            feedback: Feedback::default(),
            flight: Flight::default(),
        })
    }

    fn event(&mut self, event: &Event) {
        self.chase.event(event);
        self.figure.event(event);
        self.moves.event(event);
        self.feedback.event(event);
        self.flight.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        if let Some(plane) = game.entities_of(Entity::PLANE).next() {
            return self.flight.draw(plane, game, canvas);
        }
        let pose = self.moves.pose(game);
        let shot = self.chase.shot(game, pose.aside, canvas.bounds());
        let (theme, is_plain) = (canvas.theme(), game.preferences.high_contrast);
        if is_plain {
            canvas.background(theme.background)
        } else {
            sky::draw(&shot, canvas)
        }
        canvas.scene(shot.camera, |scene| {
            scene.light(sky::light(shot.heading, is_plain));
            scene.fog(if is_plain { theme.background } else { sky::MIST }, 10.0, layout::SIGHT);
            self.figure.draw(game, shot.swing, pose, scene);
            self.causeway.draw(game, theme, scene);
        });
        answers::draw(game, canvas);
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}

export_view!(Temple);
