//! The runner: a temple causeway across a lagoon at dusk, with a running figure and a chase camera.
//!
//! The world is laid out afresh each frame with the runner at the origin, facing along -z. So it
//! is re-centred at every teleport, and looks the same after any distance.

mod answers;
mod causeway;
mod chase;
mod effects;
mod figure;
mod lagoon;
mod layout;
mod models;
mod moves;
mod obstacles;
mod ribbon;
mod signs;
mod site;
mod sky;
mod tiles;

use headlong_plugin_api::prelude::*;

use self::causeway::Causeway;
use self::chase::Chase;
use self::effects::Effects;
use self::figure::Figure;
use self::moves::Moves;
use self::sky::Backdrop;

pub struct Temple {
    chase: Chase,
    backdrop: Backdrop,
    causeway: Causeway,
    figure: Figure,
    moves: Moves,
    effects: Effects,
    feedback: Feedback,
}

impl View for Temple {
    fn new(options: &mut Options) -> Result<Self> {
        let help = "How the camera follows a turn";
        let snaps = options.choice("camera", help, &[("whip", false), ("snap", true)])?;
        let help = "Build the path from square tiles, or as one smooth ribbon";
        let is_smooth = options.choice("path", help, &[("tiles", false), ("spline", true)])?;
        Ok(Self {
            chase: Chase::new(snaps),
            backdrop: Backdrop::new(),
            causeway: Causeway::new(is_smooth),
            figure: Figure::new(),
            moves: Moves::new(is_smooth),
            effects: Effects::default(),
            feedback: Feedback::default(),
        })
    }

    fn event(&mut self, event: &Event) {
        self.chase.event(event);
        self.moves.event(event);
        self.effects.event(event);
        self.feedback.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let pose = self.moves.pose(game);
        let shot = self.chase.shot(game, pose, canvas.bounds());
        let (theme, is_plain, is_overlay) =
            (canvas.theme(), game.preferences.high_contrast, canvas.is_overlay());
        let ink = 0.25 * canvas.unit();
        canvas.background(theme.background);
        canvas.scene(shot.camera, |scene| {
            sky::light(&shot, is_plain, scene);
            scene.fog(if is_plain { theme.background } else { sky::HAZE }, 12.0, layout::SIGHT);
            if !is_plain && !is_overlay {
                self.backdrop.draw(&shot, scene);
            }
            scene.outlined(models::INK, ink, |scene| {
                self.figure.draw(game, shot.swing, pose, scene)
            });
            self.causeway.draw(game, theme, scene);
            self.effects.draw(game, pose, scene);
        });
        answers::draw(game, canvas);
        canvas.status(game);
        self.feedback.draw(game, canvas);
    }
}
