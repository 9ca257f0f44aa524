//! The rasteriser, through display lists.

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::wire::list;
use headlong_render::{Layer, Picture, Pixels, Quality, Renderer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const AREA: Rect = Rect::new(0.0, 0.0, 160.0, 96.0);

fn picture(draw: impl FnOnce(&mut Canvas)) -> Picture {
    let (mut canvas, mut picture) = (Canvas::new(AREA.size()), Picture::default());
    draw(&mut canvas);
    picture.show(&canvas).unwrap();
    picture
}

fn render(picture: &Picture, size: [u16; 2], scale: f32) -> Pixels {
    Renderer::default().pixels(&[Layer { area: AREA, picture }], size, scale, Quality::Still)
}

#[test]
fn the_scale_factor_keeps_the_layout() {
    let half = picture(|canvas| canvas.fill(canvas.bounds().left_part(0.5), Color::WHITE));
    for (scale, size) in [(1.0, [160, 96]), (1.25, [200, 120]), (2.0, [320, 192])] {
        let (pixels, middle) = (render(&half, size, scale), usize::from(size[0] / 2));
        assert!(pixels.at(middle - 1, 50) == [255; 4] && pixels.at(middle, 50) != [255; 4]);
    }
}

#[test]
fn a_display_with_no_pixels_draws_nothing() {
    let full = picture(|canvas| canvas.background(Color::WHITE));
    assert!(
        [[0, 0], [800, 0], [0, 600]].iter().all(|&size| render(&full, size, 1.0).rgba.is_empty())
    );
}

#[test]
fn a_view_cannot_draw_outside_its_area() {
    let spill = picture(|canvas| canvas.fill(Rect::new(-500.0, -500.0, 1e4, 1e4), Color::WHITE));
    let pixels = render(&spill, [320, 96], 1.0);
    assert!(pixels.at(159, 0) == [255; 4] && pixels.at(160, 0) != [255; 4]);
}

#[test]
fn a_terminal_gets_real_text_that_a_panel_can_hide() {
    let text = picture(|canvas| {
        canvas.text("hidden", vec2(80.0, 72.0));
        canvas.fill(Rect::new(0.0, 60.0, 160.0, 30.0), Color::BLACK);
        canvas.text("e\u{301}左右", vec2(0.0, 8.0)).anchor(Anchor::LEFT);
    });
    let cells = Renderer::default().cells(&[Layer { area: AREA, picture: &text }], [20, 6]);
    let symbols =
        |row: usize| cells.rows[row].iter().map(|cell| cell.symbol.as_str()).collect::<Vec<_>>();
    assert_eq!(symbols(0)[..6], ["e\u{301}", "左", "", "右", "", " "]);
    assert!(!symbols(4).contains(&"h"));
}

fn any_number() -> impl Strategy<Value = f32> {
    prop_oneof![4 => -200_f32..300.0, 1 => Just(0.0), 1 => -1e6_f32..1e6, 1 => Just(1e-30)]
}

fn draw_everything(n: &[f32], canvas: &mut Canvas) {
    let (a, b, rect) = (vec2(n[0], n[1]), vec2(n[2], n[3]), Rect::new(n[0], n[1], n[2], n[3]));
    let curve = Path::start(a).curve_to(b, vec2(n[4], n[5]), a).close().line_to(b);
    let arc = Shape::Arc { center: a, radius: n[2], start: n[3], sweep: n[4] };
    let stops = vec![(n[4], Color::WHITE), (n[5], Color::BLACK)];
    let paints = [
        Paint::Linear(a, b, stops.clone()),
        Paint::Radial(a, n[2], stops),
        Paint::linear(a, b, &[]),
    ];
    let shapes = [
        rect.into(),
        rect.rounded(n[4]),
        Shape::Ellipse(rect),
        arc,
        curve.into(),
        Shape::polygon([]),
    ];
    for (shape, paint) in shapes.into_iter().zip(paints.into_iter().cycle()) {
        canvas.fill(shape.clone(), paint.clone());
        canvas.clip(shape.clone(), |canvas| canvas.stroke(shape, n[5], paint));
    }
    canvas.text("two words", a).size(n[4].min(1e4)).wrap(n[5]).plate(Color::BLACK);
    canvas.text("x", b).size(n[5].min(1e4)).fit(n[4]).anchor(Anchor(n[0], n[1]));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_passes_the_check_renders(numbers in proptest::collection::vec(any_number(), 6)) {
        let picture = picture(|canvas| draw_everything(&numbers, canvas));
        prop_assert!(render(&picture, [160, 96], 1.0).rgba.iter().all(|pixel| pixel[3] == 255));
        let cells = Renderer::default().cells(&[Layer { area: AREA, picture: &picture }], [20, 6]);
        prop_assert_eq!(cells.rows.concat().len(), 120);
    }

    #[test]
    fn a_damaged_list_is_refused_or_drawn(changes: Vec<(prop::sample::Index, u8)>) {
        let mut canvas = Canvas::new(AREA.size());
        draw_everything(&[10.0, 20.0, 30.0, 40.0, 0.5, 6.0], &mut canvas);
        let (mut bytes, mut picture) = (list::encode(canvas.commands()), Picture::default());
        changes.iter().take(3).for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        prop_assert!(picture.update(bytes).is_ok() || picture.commands().is_empty());
        prop_assert_eq!(render(&picture, [160, 96], 1.0).rgba.len(), 160 * 96);
    }
}

#[test]
fn a_blank_picture_is_explained() {
    let why = |draw: fn(&mut Canvas)| {
        let with_status = |canvas: &mut Canvas| {
            canvas.status(&Snapshot::default());
            draw(canvas);
        };
        picture(with_status).why_blank(AREA.size()).unwrap_or_default()
    };
    const SQUARE: Rect = Rect::new(10.0, 10.0, 20.0, 20.0);
    assert!(Picture::default().why_blank(AREA.size()).unwrap().contains("nothing was drawn"));
    assert!(why(|canvas| canvas.background(Color::BLACK)).contains("only a background"));
    assert!(
        why(|canvas| canvas.fill(Rect { x: 500.0, ..SQUARE }, Color::WHITE))
            .contains("off screen, at (510, 20)")
    );
    assert!(why(|canvas| canvas.fill(SQUARE, Color::WHITE.opacity(0.0))).contains("transparent"));
    assert!(
        why(|canvas| canvas.fill(Shape::circle(SQUARE.center(), 0.5), Color::WHITE))
            .contains("zero-sized")
    );
    assert!(
        why(|canvas| canvas.fill(SQUARE, canvas.theme().background))
            .contains("colour of the background")
    );
    let background_last = |canvas: &mut Canvas| {
        canvas.fill(SQUARE, Color::WHITE);
        canvas.background(Color::BLACK);
    };
    assert!(why(background_last).contains("Draw the background first"));
    let behind = |canvas: &mut Canvas| {
        let ball = Mesh::ball(Vec3::Z * 9.0, 1.0, Color::WHITE);
        canvas.scene(Camera::looking(Vec3::ZERO, Vec3::NEG_Z), |scene| {
            scene.mesh(&ball, Affine3A::IDENTITY)
        });
    };
    assert!(why(behind).contains("behind the camera"));
    assert_eq!(why(|canvas| canvas.fill(SQUARE, Color::WHITE)), "");
}

#[test]
fn an_image_keeps_its_shape_and_its_transparency() {
    let star = Image::new(include_bytes!("../../../plugin-api/examples/star.png"));
    let pixels = render(&picture(|canvas| canvas.image(star, AREA)), [160, 96], 1.0);
    assert_eq!(pixels.at(80, 30), [0xFF, 0xD8, 0x4D, 255]);
    assert_eq!([pixels.at(20, 38), pixels.at(36, 4)], [Theme::default().background.0; 2]);
}

#[test]
fn the_lines_of_a_wrapped_text_are_centred() {
    let (mut canvas, mut picture) = (Canvas::new(vec2(400.0, 200.0)), Picture::default());
    canvas.text("HHHHHHHH HH", vec2(200.0, 100.0)).size(40.0).wrap(280.0);
    picture.show(&canvas).unwrap();
    let layer = Layer { area: canvas.bounds(), picture: &picture };
    let pixels = Renderer::default().pixels(&[layer], [400, 200], 1.0, Quality::Still);
    for y in [76, 124] {
        let inked: Vec<_> = (0..400).filter(|&x| pixels.at(x, y)[0] > 128).collect();
        assert!((inked[0] + inked[inked.len() - 1]).abs_diff(400) < 5, "{inked:?}");
    }
}

/// A box, a circle and a text, none on whole pixels.
fn draw_quick_things(numbers: &[f32], canvas: &mut Canvas) {
    let &[x, y, width, height, radius, opacity] = numbers else { unreachable!() };
    let rect = Rect::new(
        200.0 * x - 30.0,
        120.0 * y - 20.0,
        150.0 * width * width,
        80.0 * height * height,
    );
    canvas.fill(rect, Color::hex(0x2080FF).opacity(2.0 * opacity));
    canvas.fill(Rect { y: rect.x, x: rect.y, ..rect }.rounded(30.0 * radius), Color::hex(0xFF8020));
    canvas.fill(Shape::circle(rect.center(), 50.0 * radius), Color::WHITE.opacity(opacity));
    canvas
        .text("Ågy 12", rect.center())
        .size(10.0 + 30.0 * height)
        .color(Color::hex(0x80FF80))
        .plate(Color::BLACK.opacity(width));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    /// Whatever is in a clip is drawn the general way, which is the reference.
    #[test]
    fn the_quick_ways_draw_what_the_general_one_does(numbers in proptest::collection::vec(0.0..1.0_f32, 6), is_scaled: bool) {
        let (size, scale) = if is_scaled { ([201, 121], 1.25) } else { ([160, 96], 1.0) };
        let quick = render(&picture(|canvas| draw_quick_things(&numbers, canvas)), size, scale);
        let clipped = picture(|canvas| canvas.clip(AREA, |canvas| draw_quick_things(&numbers, canvas)));
        let general = render(&clipped, size, scale);
        let pairs = quick.rgba.as_flattened().iter().zip(general.rgba.as_flattened());
        let errors: Vec<_> = pairs.map(|(a, b)| u32::from(a.abs_diff(*b))).collect();
        // An edge may differ by a quarter of a pixel, and nothing else by more than rounding.
        prop_assert!(errors.iter().all(|&error| error <= 80), "{:?}", errors.iter().max());
        prop_assert!(errors.iter().sum::<u32>() < errors.len() as u32);
    }
}

#[test]
fn a_window_that_keeps_its_pixels_shows_what_a_fresh_picture_does() {
    let (mut renderer, mut window) = (Renderer::default(), vec![0; 160 * 96]);
    for step in 0..60_u64 {
        let picture = picture(|canvas| {
            if step % 20 > 6 {
                canvas.background(Color::hex(0x203040 + 0x10 * (step as u32 / 12)));
            }
            draw_quick_things(&[0, 1, 2, 3, 4, 5].map(|salt| 0.4 * scatter(step, salt)), canvas);
            if step % 9 == 8 {
                canvas.stroke(Shape::circle(AREA.center(), 30.0), 2.0, Color::WHITE);
            }
        });
        renderer.draw_window(
            &[Layer { area: AREA, picture: &picture }],
            [160, 96],
            1.0,
            step > 0,
            &mut window,
        );
        assert_eq!(worst_error(&picture, &window), 0, "frame {step}");
    }
}

/// A shape that is drawn in parts may round differently in each.
const ROUNDING: u8 = 2;

/// The most that a channel of a window differs from a fresh picture.
fn worst_error(picture: &Picture, window: &[u32]) -> u8 {
    let pairs = render(picture, [160, 96], 1.0).rgba.into_iter().zip(window);
    let errors = pairs.flat_map(|(fresh, kept)| {
        [0, 1, 2].map(|channel| fresh[channel].abs_diff(kept.to_be_bytes()[channel + 1]))
    });
    errors.max().unwrap()
}

/// Small things of each kind, which come, go, move and change colour, each at times of its own.
fn restless(seed: u64, step: u64, canvas: &mut Canvas) {
    canvas.fill(Rect::new(20.5, 10.5, 90.0, 60.0).rounded(9.0), Color::hex(0x406080));
    for thing in 0..8 {
        let spell = |salt| (step + thing + salt) / (5 + thing + salt);
        let roll = |salt| scatter(seed + 100 * thing + 1000 * spell(salt), salt);
        let at = vec2(170.0 * roll(0) - 5.0, 100.0 * scatter(seed + thing, 9));
        let (area, color) = (Rect::around(at, vec2(13.3, 9.6)), Color::WHITE.opacity(roll(1)));
        match thing % 5 {
            _ if thing > 5 && roll(2) < 0.5 => {}
            0 => canvas.fill(area, Color::hex(0xFF8020)),
            1 => canvas.fill(Shape::circle(at, 6.0), color),
            2 => _ = canvas.text(spell(3).to_string(), at).size(11.0).color(color),
            3 => canvas.stroke(Shape::circle(at, 6.0), 2.0, color),
            _ => canvas.clip(area, |canvas| canvas.background(color)),
        }
    }
}

#[test]
fn a_window_redraws_only_what_has_changed_and_misses_none_of_it() {
    let mut drawn = 0;
    for seed in 0..10 {
        let (mut renderer, mut window) = (Renderer::default(), vec![0; 160 * 96]);
        for step in 0..44 {
            let picture = picture(|canvas| restless(seed << 20, step.min(40), canvas));
            let layers = [Layer { area: AREA, picture: &picture }];
            let count = renderer.draw_window(&layers, [160, 96], 1.0, step > 0, &mut window);
            assert!(worst_error(&picture, &window) <= ROUNDING, "seed {seed}, frame {step}");
            assert!(step < 42 || count == 0);
            drawn += count;
        }
    }
    assert!(drawn < 10 * 44 * 160 * 96 / 4, "{drawn}");
}

#[test]
fn a_heap_of_moving_things_is_drawn_once_and_not_for_each_of_them() {
    let (mut renderer, mut window) = (Renderer::default(), vec![0; 160 * 96]);
    let drawn = [0.0, 1.0].map(|shift| {
        let ball = Shape::circle(vec2(50.0 + shift, 50.0), 3.0);
        let heap = picture(|canvas| (0..30).for_each(|_| canvas.fill(ball.clone(), Color::WHITE)));
        renderer.draw_window(
            &[Layer { area: AREA, picture: &heap }],
            [160, 96],
            1.0,
            true,
            &mut window,
        )
    });
    assert_eq!(drawn[1], 160 * 96);
}

#[test]
fn a_frame_does_not_depend_on_the_frames_before_it() {
    let frame = |step: u8| {
        picture(|canvas| {
            draw_quick_things(&[0.4 + 0.013 * f32::from(step), 0.5, 0.5, 0.5, 0.2, 0.7], canvas)
        })
    };
    let mut renderer = Renderer::default();
    for picture in (0..20).map(frame) {
        let pixels = renderer.pixels(
            &[Layer { area: AREA, picture: &picture }],
            [160, 96],
            1.0,
            Quality::Still,
        );
        assert!(pixels == render(&picture, [160, 96], 1.0));
    }
}

#[test]
fn later_things_cover_earlier_ones_whichever_way_each_is_drawn() {
    let color = |step: u8| Color::rgb(step, 255 - step, 0);
    let stairs = picture(|canvas| {
        for step in 0..80 {
            let rect = Rect::new(2.0 * f32::from(step), 0.0, 200.0, 96.0);
            let corners =
                [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| rect.at(x, y));
            canvas.fill(
                if step % 2 == 0 { rect.into() } else { Shape::polygon(corners) },
                color(step),
            );
        }
    });
    let pixels = render(&stairs, [160, 96], 1.0);
    assert!((0..80).all(|step| pixels.at(2 * usize::from(step), 50) == color(step).0));
}
