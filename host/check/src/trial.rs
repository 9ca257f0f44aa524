//! One check's worker process, and the ways to put the plugin in it through its paces.

use std::path::Path;
use std::time::{Duration, Instant};

use headlong_config::Settings;
use headlong_files::Unwritten;
use headlong_loader::{Isolation, Plugin};
use headlong_plugin_api::core::options::{Given, Table};
use headlong_plugin_api::core::{PlayerId, Snapshot};
use headlong_plugin_api::draw::{Frame, Rect};
use headlong_plugin_api::glam::{Vec2, vec2};
use headlong_plugin_api::sound::Listening;
use headlong_plugin_api::wire::{Failure, Kind, Manifest, Output, Reply, Request, Step};
use headlong_render::{Layer, Picture, Pixels, Quality, Renderer};

use crate::Rubric;
use crate::film::{FilmCache, Scenario, Still};
use crate::tape::{Deck, Tape};

/// The canvas that most checks use.
pub(crate) const USUAL: Vec2 = vec2(1280.0, 720.0);
/// The time that one check may take in all. The worker has its own limit for each call.
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// So much of each picture's rendering is not counted, as a busy machine is no fault of the plugin's.
const FREE_RENDERING: Duration = Duration::from_millis(100);

/// Why a check failed.
#[derive(Debug, Default)]
pub(crate) struct Fault {
    pub(crate) message: String,
    /// Whether the plugin took too long, and whether the check was passed over.
    pub(crate) is_hang: bool,
    pub(crate) was_not_run: bool,
    /// The flags that open that moment in `headlong dev`.
    pub(crate) flags: Vec<String>,
    /// A picture of it, as a PNG file.
    pub(crate) png: Option<Vec<u8>>,
    /// If the disk is to blame and not the plugin, the error that ends all marking.
    pub(crate) unwritten: Option<anyhow::Error>,
}

impl Fault {
    /// Of a check that was passed over, for this reason.
    pub(crate) fn not_run(why: &str) -> Self {
        Self { was_not_run: true, ..Self::saying(format!("not run, as {why}")) }
    }

    pub(crate) fn saying(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }
}

impl From<anyhow::Error> for Fault {
    fn from(error: anyhow::Error) -> Self {
        let message = format!("{error:#}");
        Self { unwritten: error.is::<Unwritten>().then_some(error), ..Self::saying(message) }
    }
}

pub(crate) type Checked<T = ()> = Result<T, Fault>;

pub(crate) struct Trial<'a> {
    plugin: Plugin,
    library: &'a Path,
    /// What `--set` calls the plugin.
    pub(crate) id: &'a str,
    films: &'a FilmCache,
    pub(crate) renderer: &'a mut Renderer,
    pub(crate) options: Table,
    pub(crate) rubric: &'a Rubric,
    pub(crate) size: Vec2,
    pub(crate) viewer: PlayerId,
    /// What a view last drew.
    pub(crate) picture: Picture,
    pub(crate) deck: Deck,
    /// Where things stand, for a fault's command.
    scenario: Scenario,
    t: f64,
    began: Instant,
}

fn open(library: &Path) -> Checked<Plugin> {
    Plugin::open("", library, Isolation::Quarantine).map_err(|error| {
        let fault = Fault::from(error);
        Fault { message: fault.message.replace(&library.display().to_string(), "it"), ..fault }
    })
}

impl<'a> Trial<'a> {
    pub(crate) fn new(
        library: &'a Path,
        id: &'a str,
        rubric: &'a Rubric,
        films: &'a FilmCache,
        renderer: &'a mut Renderer,
    ) -> Checked<Self> {
        Ok(Self {
            plugin: open(library)?,
            library,
            id,
            films,
            renderer,
            options: rubric.options.clone(),
            rubric,
            size: USUAL,
            viewer: 0,
            picture: Picture::default(),
            deck: Deck::new(),
            scenario: Scenario::good_run(),
            t: 0.0,
            began: Instant::now(),
        })
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        self.plugin.manifest()
    }

    /// A fault at the moment last played.
    pub(crate) fn fault(&self, message: impl ToString) -> Fault {
        let (kind, id) = (self.manifest().kind, self.id);
        let mut flags = self.scenario.flags();
        flags.extend(
            self.options
                .iter()
                .flat_map(|(key, value)| ["--set".into(), format!("{kind}s.{id}.{key}={value}")]),
        );
        if self.size != USUAL {
            flags.extend([
                "--size".into(),
                format!("{}x{}", self.size.x.max(1.0), self.size.y.max(1.0)),
            ]);
        }
        flags.extend(["--at".into(), ((self.t * 1000.0).round() / 1000.0).to_string()]);
        let mut message = message.to_string();
        if ["NotFound", "os error 2"].iter().any(|sign| message.contains(sign)) {
            message += ". A plugin is marked away from its folder, so compile its files in with `include_bytes!`.";
        }
        Fault { message, flags, ..Fault::default() }
    }

    /// Adds to the time that this check may take.
    pub(crate) fn allow_seconds(&mut self, seconds: f64) {
        self.began += Duration::from_secs_f64(seconds);
    }

    /// Starts again in a new process.
    pub(crate) fn respawn(&mut self) -> Checked {
        self.plugin = open(self.library)?;
        Ok(())
    }

    /// Makes a new instance, and returns the film of `scenario` to play to it.
    pub(crate) fn begin(&mut self, scenario: &Scenario) -> Checked<Vec<Still>> {
        let created = self.try_begin(scenario)?;
        created.map_err(|refusal| self.fault(format!("`new` returned an error: {refusal}")))
    }

    /// The same, but `new` may refuse its options.
    pub(crate) fn try_begin(&mut self, scenario: &Scenario) -> Checked<Result<Vec<Still>, String>> {
        let scenario = &Scenario {
            set: [&self.rubric.preferences[..], &scenario.set].concat(),
            ..scenario.clone()
        };
        (self.scenario, self.t, self.picture) = (scenario.clone(), 0.0, Picture::default());
        self.deck = Deck::new();
        let film = self.films.film(scenario).map_err(|error| self.fault(format!("{error:#}")))?;
        self.call(&Request::Destroy)?;
        match self.plugin.call(&Request::Create(Given {
            values: self.options.clone(),
            actions: Settings::actions(),
            ..Given::default()
        })) {
            Err(failure)
                if failure.panicked_at.is_none() && self.plugin.call(&Request::Destroy).is_ok() =>
            {
                return Ok(Err(failure.message));
            }
            created => self.accept(created)?,
        };
        self.call(&Request::Start)?;
        Ok(Ok(film.to_vec()))
    }

    /// The request that plays a moment.
    pub(crate) fn step_for(&self, moment: &Still) -> Step {
        let overlay = self.manifest().overlay;
        Step {
            events: moment
                .events
                .iter()
                .filter(|event| event.concerns(self.viewer))
                .copied()
                .collect(),
            game: Snapshot { viewer: self.viewer, ..moment.game.clone() },
            frame: Some(Frame {
                clock: moment.game.t,
                overlay,
                ..Frame::new(self.size, &moment.game.preferences)
            })
            .filter(|_| !self.manifest().unseen),
            listening: Some(Listening::default()),
            ..Step::default()
        }
    }

    /// Plays one moment. A view's picture is checked, and kept.
    pub(crate) fn show(&mut self, moment: &Still) -> Checked<Output> {
        self.step(self.step_for(moment))
    }

    pub(crate) fn step(&mut self, step: Step) -> Checked<Output> {
        self.t = step.game.t;
        let reply = self.plugin.call(&Request::Step(step));
        self.accept(reply)
    }

    pub(crate) fn step_bytes(&mut self, request: &[u8]) -> Checked<Output> {
        self.plugin.send_bytes(request);
        let reply = self.plugin.wait();
        self.accept(reply)
    }

    /// Plays a whole scenario to a new instance.
    pub(crate) fn play(&mut self, scenario: &Scenario) -> Checked {
        self.begin(scenario)?.iter().try_for_each(|moment| self.show(moment).map(drop))
    }

    /// Plays a whole scenario to a new instance, and returns what was heard.
    pub(crate) fn listen(&mut self, scenario: &Scenario) -> Checked<Tape> {
        let film = self.begin(scenario)?;
        self.deck.record();
        film.iter().try_for_each(|moment| self.show(moment).map(drop))?;
        Ok(self.deck.tape.take().unwrap_or_default())
    }

    /// The last picture, `scale` pixels to a unit.
    pub(crate) fn render(&mut self, scale: f32, quality: Quality) -> Checked<Pixels> {
        if self.picture.has_scene()
            && let Err(why) = self.renderer.start_3d().map(drop)
        {
            return Err(self.fault(format!("it draws in 3D, which cannot be judged here, as {why}. On Debian, install mesa-vulkan-drivers.")));
        }
        let layer =
            Layer { area: Rect::new(0.0, 0.0, self.size.x, self.size.y), picture: &self.picture };
        let (began, size) =
            (Instant::now(), (self.size * scale).to_array().map(|side| side as u16));
        let pixels = self.renderer.pixels(&[layer], size, scale, quality);
        self.began += began.elapsed().min(FREE_RENDERING);
        Ok(pixels)
    }

    /// The last frame of a scenario, at half size.
    pub(crate) fn shot(&mut self, scenario: &Scenario) -> Checked<Pixels> {
        self.play(scenario)?;
        self.render(0.5, Quality::Live)
    }

    fn call(&mut self, request: &Request) -> Checked<Output> {
        self.plugin.call(request).map_err(|failure| self.blame(&failure))
    }

    fn blame(&self, failure: &Failure) -> Fault {
        Fault { is_hang: failure.is_hang, ..self.fault(format!("it {failure}")) }
    }

    fn accept(&mut self, reply: Reply) -> Checked<Output> {
        let output = reply.map_err(|failure| self.blame(&failure))?;
        if self.began.elapsed() > TIME_LIMIT {
            let message = format!(
                "it is too slow: this check did not return within {} s",
                TIME_LIMIT.as_secs()
            );
            return Err(Fault { is_hang: true, ..self.fault(message) });
        }
        let played = self.deck.play(&output.soundtrack, self.t);
        played.map_err(|error| self.fault(format!("it {error:#}")))?;
        // The host never shows a canvas with no pixels, so what is drawn on one does not matter.
        if self.manifest().kind == Kind::View && self.size.min_element() >= 1.0 {
            let checked = self
                .picture
                .update(output.list.clone())
                .and_then(|_| self.picture.cost(self.size.min(USUAL), true));
            checked.map_err(|error| self.fault(format!("it {error}")))?;
        }
        Ok(output)
    }
}
