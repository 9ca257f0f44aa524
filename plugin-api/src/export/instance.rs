//! Views and inputs, seen alike by the export glue.

use headlong_core::options::Options;
use headlong_core::{Event, EventKind, Snapshot};

use crate::draw::{Canvas, Feedback, Sent};
use crate::sound::Speaker;
use crate::wire::{Kind, Manifest, Output, Step, list};
use crate::{Actions, DeviceEvent, Input, Result, View, Waker};

/// One use of a plugin.
pub trait Instance: 'static {
    /// The parts of the manifest that the type decides.
    fn manifest() -> Manifest
    where
        Self: Sized;

    /// Reads the options.
    fn new(options: &mut Options) -> Result<Self>
    where
        Self: Sized;

    /// Begins for real.
    fn start(&mut self) -> Result<Output> {
        Ok(Output::default())
    }

    /// Looks for devices.
    fn survey(&self) -> Result<Output> {
        Ok(Output::default())
    }

    /// Hears what happened and answers.
    fn step(&mut self, step: Step) -> Output;
}

/// A view.
pub struct AsView<V>(V, Kept);

/// What the glue keeps for a view from step to step.
struct Kept {
    games: &'static [&'static str],
    /// The meshes, images and samples that the host already has.
    sent: Sent,
    /// For the games that the view does not know.
    feedback: Feedback,
}

/// An input.
pub struct AsInput<I>(I);

fn known(events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().filter(|event| event.kind != EventKind::Unknown)
}

impl<V: View> Instance for AsView<V> {
    fn manifest() -> Manifest {
        Manifest {
            kind: Kind::View,
            overlay: V::OVERLAY,
            unseen: !V::PICTURE,
            ..Manifest::default()
        }
    }

    fn new(options: &mut Options) -> Result<Self> {
        let kept = Kept { games: V::GAMES, sent: Sent::default(), feedback: Feedback::default() };
        Ok(Self(V::new(options)?, kept))
    }

    fn step(&mut self, step: Step) -> Output {
        step_view(step, &mut self.0, &mut self.1)
    }
}

/// A view without its type.
trait AnyView {
    fn event(&mut self, event: &Event);
    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas);
    fn sound(&mut self, game: &Snapshot, speaker: &mut Speaker);
}

impl<V: View> AnyView for V {
    fn event(&mut self, event: &Event) {
        View::event(self, event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        View::draw(self, game, canvas);
    }

    fn sound(&mut self, game: &Snapshot, speaker: &mut Speaker) {
        View::sound(self, game, speaker);
    }
}

#[inline(never)]
fn step_view(step: Step, view: &mut dyn AnyView, kept: &mut Kept) -> Output {
    let Kept { games, sent, feedback } = kept;
    for event in known(&step.events) {
        view.event(event);
        feedback.event(event);
    }
    let mut output = Output::default();
    if let Some(frame) = step.frame {
        let mut canvas = Canvas::resume(frame, std::mem::take(sent));
        if games.is_empty() || games.contains(&step.game.name.as_str()) {
            view.draw(&step.game, &mut canvas);
        } else {
            canvas.background(canvas.theme().background);
            canvas.large_cue(&step.game);
            canvas.status(&step.game);
            feedback.draw(&step.game, &mut canvas);
        }
        output.animate = canvas.is_animated();
        let commands;
        (commands, *sent) = canvas.finish();
        output.list = list::encode(&commands);
    }
    if let Some(listening) = step.listening {
        let mut speaker = Speaker::resume(listening, std::mem::take(sent));
        view.sound(&step.game, &mut speaker);
        (output.soundtrack, *sent) = speaker.finish();
    }
    output
}

impl<I: Input> Instance for AsInput<I> {
    fn manifest() -> Manifest {
        Manifest {
            kind: Kind::Input,
            source: I::SOURCE,
            crowd: I::CROWD,
            skips_entities: !I::ENTITIES,
            microphone: I::MICROPHONE,
            stands_in: I::STANDS_IN,
            ..Manifest::default()
        }
    }

    fn new(options: &mut Options) -> Result<Self> {
        I::new(options).map(Self)
    }

    fn start(&mut self) -> Result<Output> {
        self.0.start(Waker::default())?;
        Ok(Output { hint: self.0.hint(), ..Output::default() })
    }

    fn survey(&self) -> Result<Output> {
        Ok(Output { devices: self.0.survey()?, ..Output::default() })
    }

    fn step(&mut self, step: Step) -> Output {
        let mut actions = Actions::default();
        known(&step.events).for_each(|event| self.0.event(event));
        for event in step.devices.iter().filter(|&event| *event != DeviceEvent::Unknown) {
            self.0.device(event, &mut actions);
        }
        self.0.update(&step.game, &mut actions);
        let hint = if step.game.phase.is_running() { String::new() } else { self.0.hint() };
        Output { actions, hint, ..Output::default() }
    }
}
