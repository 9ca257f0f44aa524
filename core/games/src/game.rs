//! The game that a config names, with its settings.

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Direction, PlayerId};

use crate::{Common, Feature, GAMES, GameInfo, Rules, Team};

/// A game, with its settings.
#[derive(Clone, Debug)]
pub struct Game {
    /// What it says of itself.
    pub info: &'static GameInfo,
    /// The settings that every game takes.
    pub common: Common,
    /// Its own.
    pub rules: Arc<dyn Rules>,
}

impl Game {
    /// Reads `game` and its settings, and refuses a mix that cannot work. The other games' settings are
    /// checked too, so that one config can serve them all.
    pub fn read(options: &mut Options) -> Read<Self> {
        let names: Vec<_> = GAMES.iter().map(|&info| (info.name, info)).collect();
        let info = options.choice("game", "The game to play", &names)?;
        let common = Common::read(options, info)?;
        let rules = (info.read)(options, &common)?;
        for other in GAMES {
            if other.name != info.name {
                (other.read)(options, &common)?;
            }
        }
        let game = Self { info, common, rules };
        game.check_features(options)?;
        game.rules.check(options)?;
        Ok(game)
    }

    fn check_features(&self, options: &Options) -> Read<()> {
        let session = &self.common.session;
        let effort = self.common.movement_of(0).slowest();
        let is_slow = effort.perform + effort.recover > Feature::SLOW;
        for &(feature, why) in self.info.cannot {
            let key = match feature {
                Feature::Sets if session.repetitions.is_some() => "session.repetitions",
                Feature::Adapting if session.target_success.is_some() => "session.target_success",
                Feature::Adapting if session.narrow_by > 0.0 => "session.narrow_by",
                Feature::AnyWay if session.any_way => "session.any_way",
                Feature::SlowMovement if is_slow && self.common.slows_world => "movement.perform",
                Feature::Teams if self.common.team != Team::Race => "team.mode",
                _ => continue,
            };
            return Err(options.clash(
                key,
                "game",
                format!("does not go with {}. {why}", self.info.name),
            ));
        }
        Ok(())
    }

    /// Refuses a game that left and right alone cannot play. They come from the `input` that `origin` sets up.
    pub fn check_two_way(&self, origin: &str, input: &str) -> anyhow::Result<()> {
        if let Some(more) = self.rules.beyond_two_ways()
            && !self.common.session.any_way
        {
            anyhow::bail!(
                "{origin} gives only left and right, and {} asks for {more}. Add --preset one-switch, so that any press does what is asked, or add another input: --input {input} --input keyboard.",
                self.title()
            );
        }
        Ok(())
    }

    /// What to tell whoever set this game up, if it may not do all that they asked.
    pub fn caution(&self) -> Option<String> {
        let session = &self.common.session;
        let seconds = session.repetitions.and(session.seconds)?;
        Some(format!(
            "`session.seconds` ends the game after {seconds} s, even if its sets are not done."
        ))
    }

    /// Every action that any game answers to.
    pub fn every_action() -> Vec<Action> {
        let mut actions: Vec<_> = Direction::all().map(Direction::action).collect();
        for &action in GAMES.iter().flat_map(|info| info.actions) {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions
    }

    /// The name of its preset, such as `temple` or `flappy`.
    pub fn title(&self) -> &'static str {
        self.rules.variant().unwrap_or(self.info.name)
    }

    /// The id of the message that says how to play.
    pub fn aim(&self) -> String {
        self.rules.aim().map_or_else(|| format!("aim-{}", self.info.name), String::from)
    }

    /// Whether so many can play it.
    pub fn suits(&self, players: PlayerId) -> bool {
        self.info.players.is_none_or(|needed| needed == players)
    }

    /// Whether a run of this game can go on as `other`.
    pub fn can_become(&self, other: &Self) -> bool {
        self.rules.can_become(&*other.rules)
    }

    /// A new run, waiting at its title for [`Action::START`].
    pub fn build(&self, players: PlayerId, seed: u64) -> Bus {
        self.rules.build(players, seed)
    }

    /// The help that a player has, in a few words each.
    pub fn assists(&self, player: PlayerId, window_scale: f64) -> Vec<String> {
        let mut assists = self.rules.assists(window_scale);
        assists.extend(self.common.assists(player));
        assists
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.rules.equals(&*other.rules)
    }
}
