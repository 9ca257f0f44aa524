//! A state machine for anything with a mind. Each state is one behaviour, with an enter and an exit.

/// One state's behaviour. `M` is whatever it acts on.
pub(super) struct State<M: 'static> {
    pub(super) name: &'static str,
    pub(super) enter: fn(&mut M),
    /// Acts for one step, so many seconds after entering. It returns the state to go to, if any.
    pub(super) step: fn(&mut M, f32) -> Option<&'static Self>,
    pub(super) exit: fn(&mut M),
}

pub(super) struct Machine<M: 'static> {
    state: &'static State<M>,
    seconds: f32,
}

impl<M> Machine<M> {
    pub(super) fn start(state: &'static State<M>, mind: &mut M) -> Self {
        (state.enter)(mind);
        Self { state, seconds: 0.0 }
    }

    pub(super) fn state(&self) -> &'static str {
        self.state.name
    }

    /// Leaves its state for another, or for the same one afresh.
    pub(super) fn go(&mut self, state: &'static State<M>, mind: &mut M) {
        (self.state.exit)(mind);
        *self = Self::start(state, mind);
    }

    pub(super) fn step(&mut self, mind: &mut M, seconds: f32) {
        self.seconds += seconds;
        if let Some(next) = (self.state.step)(mind, self.seconds) {
            self.go(next, mind);
        }
    }
}
