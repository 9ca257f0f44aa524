//! Reads a glTF file's scene into one solid.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use gltf::material::AlphaMode;
use gltf::mesh::Mode;
use gltf::texture::MagFilter;
use gltf::{Gltf, Primitive, buffer, image};
use headlong_plugin_api::draw::Color;
use headlong_plugin_api::glam::{Affine2, Affine3A, Mat4, Vec2, Vec3, Vec4};

use super::{Corner, Part, Solid, Texture};
use crate::{check, images};

/// Ends a file whose nodes form a loop.
const MOST_NODES: usize = 100_000;
/// Points, lines and unused vertices take time to read but no room, and nodes can repeat them.
const MOST_READ: usize = 40_000_000;
/// What a primitive costs to read however small it is, in vertices.
const LEAST_READ: usize = 100;
const ADVICE: &str = "Export it as one glTF Binary (.glb) file, without compression.";

/// The view has `room` for so many more vertices, and `pixels` counts those of its images. An error
/// completes the sentence "the view ...".
pub(crate) fn read_model(file: &[u8], room: usize, pixels: &mut usize) -> Result<Solid> {
    // The gltf crate indexes by numbers from the file, and so panics on some damaged ones.
    let read = std::panic::AssertUnwindSafe(|| read(file, room, pixels));
    let solid = std::panic::catch_unwind(read).unwrap_or_else(|_| bail!("is damaged. {ADVICE}"));
    solid.map_err(|why| anyhow!("drew a model that {why:#}"))
}

fn read(file: &[u8], mut room: usize, pixels: &mut usize) -> Result<Solid> {
    let file = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
    let gltf = Gltf::from_slice(file)
        .map_err(|why| anyhow!("cannot be read as glTF ({why}). {ADVICE}"))?;
    let buffers = gltf.buffers().map(|buffer| match buffer.source() {
        buffer::Source::Bin => Ok(gltf.blob.as_deref().unwrap_or_default().into()),
        buffer::Source::Uri(uri) => embedded(uri),
    });
    let buffers: Vec<Cow<[u8]>> = buffers.collect::<Result<_>>()?;

    let scene = gltf.default_scene().or(gltf.scenes().next());
    let mut nodes: Vec<_> =
        scene.iter().flat_map(|scene| scene.nodes()).map(|node| (node, Mat4::IDENTITY)).collect();
    // By the texture's number, and whether its transparent parts are cut out.
    let mut groups = BTreeMap::<Option<(usize, bool)>, Vec<Corner>>::new();
    let (mut next, mut read) = (0, 0);
    while let Some((node, outer)) = nodes.get(next).cloned() {
        ensure!(nodes.len() <= MOST_NODES, "has more than {MOST_NODES} nodes, or a loop of them.");
        let place = outer * Mat4::from_cols_array_2d(&node.transform().matrix());
        nodes.extend(node.children().map(|child| (child, place)));
        next += 1;
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            let count = longest_accessor(&primitive);
            fits(count, room)?;
            read += count.max(LEAST_READ);
            ensure!(read <= MOST_READ, "repeats its meshes too often. Join or decimate them.");
            let material = primitive.material();
            let texture = material.pbr_metallic_roughness().base_color_texture();
            let key = texture
                .map(|it| (it.texture().index(), material.alpha_mode() != AlphaMode::Opaque));
            // A skinned mesh is placed by its joints, not by its node.
            let place = if node.skin().is_some() { Mat4::IDENTITY } else { place };
            let corners = corners(&primitive, Affine3A::from_mat4(place), &buffers, room)?;
            room = room.saturating_sub(corners.len());
            groups.entry(key).or_default().extend(corners);
        }
    }

    let parts = groups.into_iter().map(|(key, corners)| {
        let texture = key.and_then(|(index, is_cut)| Some((gltf.textures().nth(index)?, is_cut)));
        let texture =
            texture.map(|(texture, is_cut)| read_texture(&texture, is_cut, &buffers, pixels));
        Ok(Part::new(corners.into_iter(), texture.transpose()?))
    });
    let solid = Solid::new(parts.collect::<Result<Vec<_>>>()?);
    ensure!(!solid.parts.is_empty(), "has no triangles in its scene.");
    let numbers = solid.points().flat_map(<[f32; 3]>::from);
    check::numbers(numbers).map_err(|number| anyhow!("has a point at {number:e}."))?;
    Ok(solid)
}

fn embedded(uri: &str) -> Result<Cow<'static, [u8]>> {
    let data = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let (_, data) = data.with_context(|| format!("needs a second file, `{uri:.80}`. {ADVICE}"))?;
    Ok(BASE64_STANDARD.decode(data).context("has damaged data")?.into())
}

fn read_texture(
    texture: &gltf::Texture,
    is_cut: bool,
    buffers: &[Cow<[u8]>],
    pixels: &mut usize,
) -> Result<Texture> {
    let file = match texture.source().source() {
        image::Source::Uri { uri, .. } => embedded(uri)?,
        image::Source::View { view, .. } => {
            let bytes = buffers[view.buffer().index()]
                .get(view.offset()..)
                .and_then(|rest| rest.get(..view.length()));
            bytes.context("is cut short.")?.into()
        }
    };
    let mut image = images::decode(&file, pixels).map_err(|why| anyhow!("has {why}"))?;
    if !is_cut {
        image.pixels_mut().for_each(|pixel| pixel.0[3] = 255);
    }
    let is_blocky = texture.sampler().mag_filter() == Some(MagFilter::Nearest);
    Ok(Texture { image: Arc::new(images::pixmap(image)), is_blocky })
}

fn fits(vertices: usize, room: usize) -> Result<()> {
    ensure!(
        vertices <= room,
        "has too many triangles: there is room for {}. Decimate it.",
        room / 3
    );
    Ok(())
}

fn longest_accessor(primitive: &Primitive) -> usize {
    let accessors = primitive.attributes().map(|(_, accessor)| accessor).chain(primitive.indices());
    accessors.map(|accessor| accessor.count()).max().unwrap_or(0)
}

/// Three corners for each of a primitive's triangles. Points and lines have none.
fn corners(
    primitive: &Primitive,
    place: Affine3A,
    buffers: &[Cow<[u8]>],
    room: usize,
) -> Result<Vec<Corner>> {
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|bytes| &**bytes));
    let positions: Vec<_> = reader.read_positions().context("is cut short.")?.collect();
    let normals: Vec<_> = reader.read_normals().into_iter().flatten().collect();
    let colors: Vec<_> =
        reader.read_colors(0).into_iter().flat_map(|it| it.into_rgba_f32()).collect();
    let order: Vec<_> = match primitive.indices() {
        Some(_) => reader
            .read_indices()
            .context("is cut short.")?
            .into_u32()
            .map(|index| index as usize)
            .collect(),
        None => (0..positions.len()).collect(),
    };
    ensure!(order.iter().all(|&index| index < positions.len()), "is damaged. {ADVICE}");

    let (material, pbr) = (primitive.material(), primitive.material().pbr_metallic_roughness());
    let texture = pbr.base_color_texture();
    let uvs = texture.as_ref().and_then(|it| reader.read_tex_coords(it.tex_coord()));
    let uvs: Vec<_> = uvs.into_iter().flat_map(|it| it.into_f32()).collect();
    let shift =
        texture.as_ref().and_then(|it| it.texture_transform()).map_or(Affine2::IDENTITY, |it| {
            Affine2::from_scale_angle_translation(
                it.scale().into(),
                -it.rotation(),
                it.offset().into(),
            )
        });

    let triangles: Vec<[usize; 3]> = match primitive.mode() {
        Mode::Triangles => order.as_chunks().0.to_vec(),
        Mode::TriangleFan => {
            order.array_windows().skip(1).map(|&[b, c]| [order[0], b, c]).collect()
        }
        Mode::TriangleStrip => {
            let runs = order.array_windows().enumerate();
            runs.map(|(at, &[a, b, c])| if at % 2 == 0 { [a, b, c] } else { [a, c, b] }).collect()
        }
        _ => Vec::new(),
    };
    let (for_normals, is_mirrored) =
        (place.matrix3.inverse().transpose(), place.matrix3.determinant() < 0.0);
    let count = triangles.len() * if material.double_sided() { 6 } else { 3 };
    fits(count, room)?;
    let mut corners = Vec::with_capacity(count);
    for [a, b, c] in triangles {
        let order = if is_mirrored { [a, c, b] } else { [a, b, c] };
        let [a, b, c] = order.map(|index| place.transform_point3(positions[index].into()));
        let flat = (b - a).cross(c - a).normalize_or(Vec3::Y);
        let front = [0, 1, 2].map(|at| {
            let index = order[at];
            let light = colors.get(index).map_or(Vec4::ONE, |&it| it.into())
                * Vec4::from(pbr.base_color_factor());
            Corner {
                position: [a, b, c][at].into(),
                normal: normals
                    .get(index)
                    .map_or(flat, |&it| (for_normals * Vec3::from(it)).normalize_or(flat))
                    .into(),
                color: Color::from_linear(light.truncate().into()).0,
                uv: shift
                    .transform_point2(uvs.get(index).map_or(Vec2::ZERO, |&it| it.into()))
                    .into(),
                ..Corner::default()
            }
        });
        corners.extend(front);
        if material.double_sided() {
            // A hair shorter, so that the two sides do not cancel in the way that an outline grows.
            let back = |corner: Corner| Corner {
                normal: corner.normal.map(|part| -0.99 * part),
                ..corner
            };
            corners.extend(front.into_iter().rev().map(back));
        }
    }
    Ok(corners)
}
