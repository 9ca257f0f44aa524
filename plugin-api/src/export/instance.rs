//! Views and inputs, seen alike by the export glue.

use headlong_core::options::Options;
use headlong_core::{Event, EventKind, Snapshot};

use crate::draw::{Canvas, Sent};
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

    /// Hears what happened and answers.
    fn step(&mut self, step: Step) -> Output;
}

/// A view, with the meshes that the host already has from it.
pub struct AsView<V>(V, Sent);

/// An input.
pub struct AsInput<I>(I);

fn known(events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().filter(|event| event.kind != EventKind::Unknown)
}

impl<V: View> Instance for AsView<V> {
    fn manifest() -> Manifest {
        Manifest { kind: Kind::View, overlay: V::OVERLAY, ..Manifest::default() }
    }

    fn new(options: &mut Options) -> Result<Self> {
        Ok(Self(V::new(options)?, Sent::default()))
    }

    fn step(&mut self, step: Step) -> Output {
        step_view(step, &mut self.0, &mut self.1)
    }
}

/// A view without its type.
trait AnyView {
    fn event(&mut self, event: &Event);
    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas);
}

impl<V: View> AnyView for V {
    fn event(&mut self, event: &Event) {
        View::event(self, event);
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        View::draw(self, game, canvas);
    }
}

#[inline(never)]
fn step_view(step: Step, view: &mut dyn AnyView, sent: &mut Sent) -> Output {
    known(&step.events).for_each(|event| view.event(event));
    let Some(frame) = step.frame else { return Output::default() };
    let mut canvas = Canvas::resume(frame, std::mem::take(sent));
    view.draw(&step.game, &mut canvas);
    let (list, animate) = (list::encode(canvas.commands()), canvas.is_animated());
    *sent = canvas.into_sent();
    Output { list, animate, ..Output::default() }
}

impl<I: Input> Instance for AsInput<I> {
    fn manifest() -> Manifest {
        Manifest { kind: Kind::Input, source: I::SOURCE, ..Manifest::default() }
    }

    fn new(options: &mut Options) -> Result<Self> {
        I::new(options).map(Self)
    }

    fn start(&mut self) -> Result<Output> {
        self.0.start(Waker(()))?;
        Ok(Output { hint: self.0.hint(), ..Output::default() })
    }

    fn step(&mut self, step: Step) -> Output {
        let mut actions = Actions::default();
        known(&step.events).for_each(|event| self.0.event(event));
        for event in step.devices.iter().filter(|&event| *event != DeviceEvent::Unknown) {
            self.0.device(event, &mut actions);
        }
        self.0.update(&step.game, &mut actions);
        Output { actions, ..Output::default() }
    }
}
