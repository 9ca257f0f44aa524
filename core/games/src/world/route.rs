//! The way through a level: a line through its `way`s, in their order.

use super::{Kind, Level, Vec3, Vec3Swizzles, angles_of};

/// Metres along the route within which a mover is taken to have stayed, unless it is this much nearer
/// to some other part. Two parts may pass close by, with a wall between.
const NEARBY: f32 = 20.0;
const NEARER: f32 = 6.0;

pub(crate) struct Route {
    /// Each point, after the metres from the start to it.
    points: Vec<(f32, Vec3)>,
}

impl Route {
    pub(super) fn of(level: &Level) -> Self {
        let mut points: Vec<(f32, Vec3)> = Vec::new();
        for plan in level.plans.iter().filter(|plan| plan.kind.name == Kind::WAY.name) {
            let at = plan.pose.translation;
            // No leg is of length zero, so none is divided by.
            let along = points
                .last()
                .map_or(0.0, |&(along, last)| along + last.xz().distance(at.xz()).max(0.01));
            points.push((along, at));
        }
        Self { points }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Vec3> {
        self.points.iter().map(|&(_, at)| at)
    }

    /// The metres from the start to one of its points.
    pub(crate) fn along(&self, point: usize) -> f32 {
        self.points[point].0
    }

    /// The first point beyond so many metres, or else the last.
    pub(crate) fn next(&self, along: f32) -> usize {
        self.points.partition_point(|&(other, _)| other <= along).clamp(1, self.points.len() - 1)
    }

    /// The place so many metres from the start.
    pub(crate) fn at(&self, along: f32) -> Vec3 {
        let [(start, from), (end, to)] = [1, 0].map(|back| self.points[self.next(along) - back]);
        from.lerp(to, ((along - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// The yaw of the route there.
    pub(crate) fn heading(&self, along: f32) -> f32 {
        let next = self.next(along);
        angles_of(self.points[next].1 - self.points[next - 1].1).x
    }

    /// How far along a mover has come that is now `at`, and `was` so far along.
    pub(crate) fn find(&self, at: Vec3, was: Option<f32>) -> f32 {
        let nearest = self.points.array_windows().map(|&[(start, from), (end, to)]| {
            let share =
                ((at - from).xz().dot((to - from).xz()) / (end - start).powi(2)).clamp(0.0, 1.0);
            let along = start + share * (end - start);
            let is_far = was.is_some_and(|was| (along - was).abs() > NEARBY);
            (along, from.lerp(to, share).xz().distance(at.xz()) + NEARER * f32::from(is_far))
        });
        nearest.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(along, _)| along)
    }
}
