//! The game in 3D. All the art is made here, in code.

mod arena;
mod convoy;
mod flight;
mod temple;
mod world;

use headlong_plugin_api::prelude::*;

/// A picture for each game that this view knows.
struct Pictures {
    temple: temple::Temple,
    flight: flight::Flight,
    convoy: convoy::Convoy,
    arena: arena::Arena,
}

impl View for Pictures {
    const GAMES: &[&str] = &["runner", "flight", "convoy", "arena"];

    fn new(options: &mut Options) -> Result<Self> {
        let (flight, convoy, arena) = Default::default();
        Ok(Self { temple: View::new(options)?, flight, convoy, arena })
    }

    fn event(&mut self, event: &Event) {
        self.temple.event(event);
        self.flight.event(event);
        self.convoy.event(event);
        self.arena.event(event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let first = |kind| game.entities_of(kind).next();
        match game.name.as_str() {
            "flight" if let Some(plane) = first(Entity::PLANE) => {
                self.flight.draw(plane, game, canvas)
            }
            "convoy" if let Some(buggy) = first("buggy") => self.convoy.draw(buggy, game, canvas),
            "arena" if let Some(scout) = first("scout") => self.arena.draw(scout, game, canvas),
            "runner" => self.temple.draw(game, canvas),
            _ => {}
        }
    }
}

export_view!(Pictures);
