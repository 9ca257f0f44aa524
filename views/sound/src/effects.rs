//! The sounds of a world: shots, hits, blasts and footsteps. Each is played once and left to ring, so a
//! weapon's sound outlives a switch.

use headlong_plugin_api::prelude::*;

/// The most that are played at once. After a leap in time the rest are not worth hearing.
const MOST: usize = 12;
/// Metres at which a sound is half as loud.
const HALVED: f32 = 14.0;

/// A note's timbre, frequency, length, glide and volume.
type Note = (Wave, f32, f32, f32, f32);

/// An event's notes, and where they come from unless that is the player.
fn notes(kind: EventKind) -> Option<(&'static [Note], Option<[f32; 3]>)> {
    use EventKind::*;
    use Wave::*;
    Some(match kind {
        ShotFired { weapon: 0, from, .. } => {
            (&[(Square, 1300.0, 0.11, 0.3, 0.3), (Noise, 2200.0, 0.06, 0.5, 0.4)], Some(from))
        }
        ShotFired { weapon: 1, from, .. } => {
            (&[(Square, 900.0, 0.3, 0.2, 0.35), (Noise, 1400.0, 0.12, 0.4, 0.5)], Some(from))
        }
        ShotFired { from, .. } => (&[(Noise, 900.0, 0.2, 3.0, 0.4)], Some(from)),
        ThingHit { matter: Matter::Player, .. } => (&[(Saw, 130.0, 0.22, 0.6, 1.2)], None),
        ThingHit { matter: Matter::Foe | Matter::Target, by: 1.., at, .. } => {
            (&[(Sine, 2600.0, 0.07, 1.0, 1.2)], Some(at))
        }
        ThingBroke { at, .. } => {
            (&[(Noise, 700.0, 0.35, 0.4, 1.2), (Triangle, 330.0, 0.25, 0.5, 0.8)], Some(at))
        }
        Exploded { at, .. } => {
            (&[(Noise, 220.0, 1.2, 0.3, 3.0), (Sine, 80.0, 0.7, 0.5, 3.0)], Some(at))
        }
        Footstep { at, .. } => (&[(Noise, 320.0, 0.06, 1.0, 0.7)], Some(at)),
        Landed { .. } => (&[(Noise, 180.0, 0.1, 0.7, 0.7)], None),
        PickedUp { .. } => (&[(Sine, 2349.0, 0.12, 1.33, 0.35)], None),
        OutOfAmmo | WeaponDrawn { .. } => (&[(Noise, 4000.0, 0.025, 1.0, 0.6)], None),
        GateOpened { .. } => (&[(Saw, 70.0, 0.9, 2.0, 0.8)], None),
        TrapSprung => (&[(Saw, 240.0, 1.6, 0.3, 0.8)], None),
        _ => return None,
    })
}

#[derive(Default)]
pub struct Effects(Vec<EventKind>);

impl Effects {
    pub fn event(&mut self, event: &Event) {
        if self.0.len() < MOST
            && (notes(event.kind).is_some()
                || matches!(event.kind, EventKind::ReloadStarted { .. }))
        {
            self.0.push(event.kind);
        }
    }

    pub fn play(&mut self, volume: f32, game: &Snapshot, speaker: &mut Speaker) {
        let heard = std::mem::take(&mut self.0);
        let Some(ears) = game.held().filter(|_| volume > 0.0) else { return };
        for kind in heard {
            let (notes, place) = match kind {
                EventKind::ReloadStarted { by } if u64::from(by) == ears.id => {
                    (&[(Wave::Triangle, 500.0, 0.25, 1.6, 0.4)][..], None)
                }
                _ => notes(kind).unwrap_or_default(),
            };
            let from = place.map_or(Vec3::ZERO, |place| {
                Quat::from_array(ears.rotation).inverse()
                    * (Vec3::from(place) - Vec3::from(ears.position))
            });
            let (pan, nearness) =
                (from.x / from.length().max(2.0), HALVED / (HALVED + from.length()));
            for &(wave, hertz, seconds, glide, loudness) in notes {
                speaker
                    .tone(hertz, seconds)
                    .wave(wave)
                    .glide(glide)
                    .fade()
                    .pan(pan)
                    .volume((volume * loudness * nearness).min(1.0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_is_heard_once_from_its_side_and_has_no_name_for_a_switch_to_call_off() {
        let players = vec![Player { holds: Some(1), ..Player::default() }];
        let game = Snapshot {
            players,
            entities: vec![Entity::at(1, "scout", [0.0; 3])],
            ..Snapshot::default()
        };
        let (mut effects, mut speaker) = (Effects::default(), Speaker::default());
        effects.event(&Event::new(
            0.0,
            EventKind::ShotFired { by: 2, weapon: 1, from: [-9.0, 0.0, 0.0], to: [0.0; 3] },
        ));
        (0..2).for_each(|_| effects.play(0.5, &game, &mut speaker));
        assert!(
            speaker.sounds().len() == 2
                && speaker.sounds().iter().all(|sound| sound.pan == -1.0 && sound.name.is_none())
        );
    }
}
