//! The 3D renderer, through display lists. These need a graphics adapter, which can be software.

use headlong_plugin_api::prelude::*;
use headlong_render::{Layer, Picture, Pixels, Quality, Renderer};

const AREA: Rect = Rect::new(0.0, 0.0, 200.0, 200.0);
const RED: Color = Color::hex(0xFF0000);
const GREY: Color = Color::hex(0xA0A0A0);
/// Straight down from 10 m, with +x to the right and -z up.
const ABOVE: Camera =
    Camera { eye: vec3(0.0, 10.0, 0.0), target: Vec3::ZERO, up: Vec3::NEG_Z, field_of_view: 1.0 };

fn render(draw: impl FnOnce(&mut Canvas)) -> Pixels {
    let (mut canvas, mut picture, mut renderer) =
        (Canvas::new(AREA.size()), Picture::default(), Renderer::default());
    canvas.background(Color::BLACK);
    draw(&mut canvas);
    picture.show(&canvas).unwrap();
    let pixels =
        renderer.pixels(&[Layer { area: AREA, picture: &picture }], [200; 2], 1.0, Quality::Still);
    renderer.start_3d().unwrap();
    pixels
}

/// The colours in which points of a scene show from above.
fn seen<const N: usize>(points: [Vec3; N], draw: impl FnOnce(&mut Scene)) -> [[u8; 4]; N] {
    let pixels = render(|canvas| canvas.scene(ABOVE, draw));
    points
        .map(|point| ABOVE.project(point, AREA).unwrap())
        .map(|at| pixels.at(at.x as usize, at.y as usize))
}

fn floor() -> Mesh {
    Mesh::cuboid(Vec3::NEG_Y, vec3(20.0, 2.0, 20.0), GREY)
}

fn cube() -> Mesh {
    Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE)
}

fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_shadow_falls_away_from_the_sun_even_from_out_of_sight() {
    let with = |draw: fn(&mut Scene)| {
        seen([Vec3::X * -3.0, Vec3::X * 3.0], |scene| {
            scene.light(Light { toward_sun: vec3(1.0, 1.0, 0.0), ..Light::default() });
            scene.shadows(Vec3::ZERO, 8.0);
            scene.mesh(&floor(), Affine3A::IDENTITY);
            draw(scene);
        })
    };
    let [shaded, sunny] = with(|scene| scene.mesh(&cube(), at(6.0, 9.0, 0.0)));
    assert!(shaded[0] + 30 < sunny[0], "{shaded:?} {sunny:?}");
    assert_eq!(
        with(|scene| scene.shadowless(|scene| scene.mesh(&cube(), at(6.0, 9.0, 0.0)))),
        [sunny; 2]
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_outline_is_as_wide_far_away_as_near() {
    for height in [6.0, -40.0] {
        let ball = Mesh::turned(Vec3::ZERO, &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)], 32, GREY);
        let pixels = render(|canvas| {
            canvas.scene(ABOVE, |scene| {
                scene.outlined(RED, 4.0, |scene| scene.mesh(&ball, at(0.0, height, 0.0)))
            });
        });
        let redness: f32 = (0..200)
            .map(|x| pixels.at(x, 100))
            .map(|it| f32::from(it[0].saturating_sub(it[1])) / 255.0)
            .sum();
        assert!((redness - 8.0).abs() < 1.0, "{redness} at {height}");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn toon_has_three_bands_and_only_shiny_has_a_highlight() {
    let ball = Mesh::ball(Vec3::ZERO, 4.0, Color::hex(0xC00000)).smooth();
    let row = |material| {
        let pixels = render(|canvas| {
            canvas.scene(ABOVE, |scene| {
                scene.light(Light { toward_sun: vec3(1.0, 0.5, 0.0), ..Light::default() });
                scene.mesh_with(&ball, Affine3A::IDENTITY, material);
            });
        });
        (45..155).map(|x| pixels.at(x, 100)).collect::<Vec<_>>()
    };
    let bands = |row: Vec<[u8; 4]>| {
        row.chunk_by(|a, b| a == b).filter(|run| run.len() > 3).map(<[_]>::len).collect::<Vec<_>>()
    };
    let toon = bands(row(Material::Toon(Color::WHITE)));
    assert!(toon.len() == 3 && toon.iter().sum::<usize>() > 100, "{toon:?}");
    assert!(bands(row(Material::Matte(Color::WHITE))).iter().sum::<usize>() < 70);
    let whitest = |material| row(material).iter().map(|pixel| pixel[1]).max().unwrap();
    assert_eq!(whitest(Material::Matte(Color::WHITE)), 0);
    assert!(whitest(Material::Shiny(Color::WHITE, 40.0)) > 100);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_decal_wraps_what_is_in_its_cube_and_nothing_else() {
    let [on_floor, on_step, on_tower, outside] =
        seen([Vec3::ZERO, vec3(1.2, 0.5, 0.0), vec3(-1.2, 4.5, 0.0), Vec3::Z * 3.0], |scene| {
            scene.mesh(&floor(), Affine3A::IDENTITY);
            scene.instances(
                &cube(),
                [at(1.2, 0.0, 0.0), at(-1.2, 4.0, 0.0)],
                Material::Matte(GREY),
            );
            scene.decal(RED, Affine3A::from_scale(Vec3::splat(5.0)));
        });
    assert!(
        [on_floor, on_step].iter().all(|it| it[0] > 150 && it[1] == 0),
        "{on_floor:?} {on_step:?}"
    );
    assert!(on_tower == outside && outside[1] > 100, "{on_tower:?} {outside:?}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_image_decal_keeps_its_transparency() {
    let star = Image::new(include_bytes!("../../../plugin-api/examples/star.png"));
    let [middle, corner, outside] =
        seen([Vec3::ZERO, vec3(1.9, 0.0, -1.9), Vec3::X * 4.0], |scene| {
            scene.mesh(&floor(), Affine3A::IDENTITY);
            scene.image_decal(star, Color::WHITE, Affine3A::from_scale(Vec3::splat(4.0)));
        });
    assert!(middle[0] > 2 * middle[2] && corner == outside, "{middle:?} {corner:?}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn particles_blend_from_the_back_and_hide_behind_meshes() {
    let [front, hidden] = seen([Vec3::ZERO, Vec3::X * 3.0], |scene| {
        scene.particle(Vec3::Y, 1.0, RED.opacity(0.5));
        scene.particle(Vec3::ZERO, 6.0, Color::hex(0x0000FF));
        scene.mesh_with(&cube(), at(2.7, 1.0, 0.0), Material::Glowing(GREY));
    });
    assert!(front[0].abs_diff(128) < 3 && front[2].abs_diff(128) < 3, "{front:?}");
    assert_eq!(hidden, GREY.0);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn fog_hides_all_but_the_distant_and_a_mirrored_mesh_shows_its_front() {
    let face = Mesh::face(&[vec3(-1.0, 0.0, 1.0), vec3(1.0, 0.0, 1.0), Vec3::NEG_Z], RED);
    let colors = seen([-3.0, 0.0, 3.0].map(|x| Vec3::X * x), |scene| {
        scene.fog(GREY, 1.0, 5.0);
        scene.sky(Sky { below: Color::WHITE, ..Sky::DAY });
        scene.mesh(&face, at(-3.0, 0.0, 0.0));
        let mirrored = Affine3A::from_scale(vec3(-1.0, 1.0, 1.0));
        scene.distant(|scene| scene.mesh_with(&face, mirrored, Material::Glowing(Color::WHITE)));
    });
    assert_eq!(colors, [GREY.0, RED.0, Color::WHITE.0]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn each_viewport_has_its_own_camera_and_2d_goes_on_top() {
    let cube = cube();
    let pixels = render(|canvas| {
        for (area, x) in [(AREA.left_part(0.5), 0.0), (AREA.right_part(0.5), 50.0)] {
            canvas.scene_in(area, Camera::looking(vec3(x, 0.0, 5.0), Vec3::X * x), |scene| {
                scene.mesh_with(&cube, at(0.0, 0.0, 0.0), Material::Glowing(RED));
                scene.mesh_with(&cube, at(50.0, 0.0, 0.0), Material::Glowing(GREY));
            });
        }
        canvas.fill(Rect::new(0.0, 105.0, 200.0, 10.0), Color::WHITE);
    });
    let colors = [(50, 100), (100, 100), (150, 100), (50, 110)].map(|(x, y)| pixels.at(x, y));
    assert_eq!(colors, [RED, Color::BLACK, GREY, Color::WHITE].map(|color| color.0));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_model_shows_its_texture_the_right_way_up() {
    let file = models::file(|_| {}).leak();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)].map(|(x, z)| vec3(x, 0.0, z));
    let colors = seen(corners, |scene| {
        scene.model_with(
            Model::fitted(file),
            Affine3A::from_scale(Vec3::splat(4.0)),
            Material::Glowing(Color::WHITE),
        );
    });
    assert_eq!(colors, models::TEXELS[..3]);
}

mod models {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    pub const TEXELS: [[u8; 4]; 4] =
        [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];

    /// A textured square, 200 units wide and far from the origin, as a `.gltf` file.
    pub fn file(change: impl FnOnce(&mut Value)) -> Vec<u8> {
        let corners: [[f32; 5]; 4] =
            [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[u, v]| [u, 0.0, v, u, v]);
        let mut png = Vec::new();
        Pixels { size: [2, 2], rgba: TEXELS.into() }.write_png(&mut png).unwrap();
        let uri = |bytes: &[u8]| {
            format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
        };
        let mut gltf = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"translation": [900, 30, 0], "children": [1]}, {"mesh": 0, "scale": [200, 1, 200]}],
            "meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"magFilter": 9728}],
            "images": [{"uri": uri(&png)}],
            "accessors": [
                {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 0, 1]},
                {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"},
            ],
            "bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}],
            "buffers": [{"byteLength": 80, "uri": uri(bytemuck::cast_slice(&corners))}],
        });
        change(&mut gltf);
        gltf.to_string().into()
    }

    fn fault(file: Vec<u8>) -> String {
        let mut canvas = Canvas::new(AREA.size());
        canvas.scene(ABOVE, |scene| scene.model(Model::new(file.leak()), Affine3A::IDENTITY));
        Picture::default().show(&canvas).err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_model_that_cannot_be_shown_says_why() {
        let with = |pointer: &str, value: Value| {
            fault(file(|gltf| *gltf.pointer_mut(pointer).unwrap() = value))
        };
        let faults = [
            (
                with("/buffers/0/uri", json!("ship.bin")),
                "second file, `ship.bin`. Export it as one glTF Binary",
            ),
            (
                with("/images/0/uri", json!("Textures/colormap.png")),
                "second file, `Textures/colormap.png`",
            ),
            (with("/nodes/1", json!({"children": [0]})), "a loop"),
            (with("/scenes/0/nodes", json!([])), "no triangles"),
            (with("/accessors/0/count", json!(4_000_000_000_u32)), "too many triangles"),
            (with("/accessors/0/count", json!(40)), "cut short"),
            (with("/nodes/1/scale", json!([1e30, 1, 1])), "a point at 1e30"),
            (
                fault(file(|gltf| {
                    gltf["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])
                })),
                "KHR_draco",
            ),
            (
                fault(file(|gltf| {
                    let points = json!({"mode": 0, "attributes": {"POSITION": 0}});
                    gltf["meshes"][0]["primitives"] = vec![points; 1000].into();
                    gltf["nodes"][0]["children"] = vec![1; 1000].into();
                })),
                "repeats its meshes too often",
            ),
            (fault(b"# an OBJ file\nv 0 0 0".into()), "cannot be read as glTF"),
        ];
        for (fault, cause) in faults {
            assert!(fault.contains(cause), "{fault:?} lacks {cause:?}");
        }
        assert_eq!(fault(["\u{FEFF}".as_bytes(), &file(|_| {})].concat()), "");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_model_is_refused_or_read(at: prop::sample::Index, byte in b'0'..=b'9', keep in 0..12_000_usize) {
            let mut file = include_bytes!("../../../plugin-api/examples/rocket.glb").to_vec();
            *at.get_mut(&mut file[..2600]) = byte;
            file.truncate(keep);
            let fault = fault(file);
            prop_assert!(fault.is_empty() || fault.starts_with("drew a model that "), "{fault}");
        }
    }
}
