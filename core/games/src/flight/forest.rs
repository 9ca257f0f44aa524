//! Where the trees stand: at most one in each square plot, anywhere in it, and none on the route.

use super::route::Route;
use super::{Place, Settings};
use crate::kit::Dice;

/// Metres left free beyond what is needed, so that a wing is seen to miss.
const SPARE: f64 = 0.6;
/// The narrowest tree, as a share of the widest.
const SLIMMEST: f64 = 0.7;
/// Metres of open land round the start.
const CLEARING: f64 = 20.0;

#[derive(Clone, Copy)]
pub(super) struct Tree {
    pub(super) id: u64,
    pub(super) place: Place,
    pub(super) width: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Forest {
    pub(super) settings: Settings,
    pub(super) route: Route,
    seed: u64,
}

impl Forest {
    pub(super) fn new(settings: Settings, seed: u64) -> Self {
        Self { settings, route: Route::new(&settings, seed), seed }
    }

    /// The trees of every plot that touches the box from `low` to `high`.
    pub(super) fn between(&self, low: Place, high: Place) -> impl Iterator<Item = Tree> {
        let plot = |metres: f64| libm::floor(metres / self.settings.spacing) as i64;
        let columns = plot(low.across)..=plot(high.across);
        (plot(low.along)..=plot(high.along))
            .flat_map(move |row| columns.clone().filter_map(move |column| self.tree(row, column)))
    }

    /// The trees that a plane touches on a straight line, each with the metres along to it.
    pub(super) fn touched(&self, from: Place, to: Place) -> impl Iterator<Item = (f64, Tree)> {
        let most = (self.settings.tree_width + self.settings.wingspan) / 2.0;
        let low = Place { along: from.along - most, across: from.across.min(to.across) - most };
        let high = Place { along: to.along + most, across: from.across.max(to.across) + most };
        let (ahead, aside) = (to.along - from.along, to.across - from.across);
        let squared = (ahead * ahead + aside * aside).max(f64::MIN_POSITIVE);
        self.between(low, high).filter_map(move |tree| {
            let (along, across) = (tree.place.along - from.along, tree.place.across - from.across);
            let nearest = ((along * ahead + across * aside) / squared).clamp(0.0, 1.0);
            let gap = libm::hypot(along - nearest * ahead, across - nearest * aside);
            (gap < (tree.width + self.settings.wingspan) / 2.0).then_some((nearest * ahead, tree))
        })
    }

    fn tree(&self, row: i64, column: i64) -> Option<Tree> {
        let settings = &self.settings;
        // The dice have 56 bits for a number. Columns repeat only after thousands of kilometres.
        let id = ((row as u64) << 22 | column as u64 & 0x3F_FFFF) & (u64::MAX >> 8);
        let mut dice = Dice::new(self.seed, 21, id);
        if dice.fraction() >= settings.density(row as f64 * settings.spacing) {
            return None;
        }
        let [along, across] =
            [row, column].map(|plot| (plot as f64 + dice.between(0.1, 0.9)) * settings.spacing);
        let (place, width) =
            (Place { along, across }, settings.tree_width * dice.between(SLIMMEST, 1.0));
        // A slanting way is narrower than it is across.
        let touching = (width + settings.wingspan) / 2.0 * libm::hypot(1.0, settings.slant());
        let room = touching + settings.leeway(along) + settings.corner_cut(along) + SPARE;
        let is_aside = self.route.offset(place).abs() > room;
        let from_start = libm::hypot(along - settings.start, across);
        (is_aside && from_start > CLEARING).then_some(Tree { id, place, width })
    }
}
