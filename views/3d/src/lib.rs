//! The game in 3D. All the art is made here, in code.

mod flight;
mod temple;

use headlong_plugin_api::prelude::*;

/// The flight picture for a game with a plane, and the temple for any other.
struct Pictures {
    temple: temple::Temple,
    flight: flight::Flight,
}

impl View for Pictures {
    fn new(options: &mut Options) -> Result<Self> {
        Ok(Self { temple: View::new(options)?, flight: flight::Flight::default() })
    }

    fn event(&mut self, event: &Event) {
        self.temple.event(event);
        self.flight.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        match game.entities_of(Entity::PLANE).next() {
            Some(plane) => self.flight.draw(plane, game, canvas),
            None => self.temple.draw(game, canvas),
        }
    }
}

export_view!(Pictures);
