// Every way of drawing a scene. Colours stay as they are written, in sRGB; light is their square.
// That is near enough to the true curve, and a software adapter can afford it for every pixel.

// The `Job` in batch.rs, for the four that share `surface`.
override JOB: u32 = 0;
const SHINY: u32 = 1;
const TOON: u32 = 2;
const GLOWING: u32 = 3;
override IS_TEXTURED: bool = false;
// How many times the shadow map is read for a pixel: 0, 1 or 4.
override SHADOW_TAPS: u32 = 0;

struct Globals {
    // From the scene to the picture, and to the shadow map.
    to_clip: mat4x4f,
    to_shadow: mat4x4f,
    eye: vec4f,
    // The camera's axes. The fourth numbers are the picture's half width and height at one metre.
    right: vec4f,
    up: vec4f,
    forward: vec4f,
    toward_sun: vec4f,
    sun: vec4f,
    sky: vec4f,
    ground: vec4f,
    fog: vec4f,
    // Where the fog starts, and one over its depth. Then a shadow texel, in metres and in the map.
    ranges: vec4f,
    // The size of one of the canvas's pixels in clip space.
    pixel: vec4f,
    high: vec4f,
    low: vec4f,
    horizon: vec4f,
    below: vec4f,
    sun_disc: vec4f,
}

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
    @location(3) uv: vec2f,
    @location(4) outward: vec4f,
}

struct Instance {
    // The rows of its place.
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    @location(8) tint: vec4f,
    // The shininess, the outline's width or the particle's radius. Then 1 if the fog hides it.
    @location(9) knobs: vec2f,
}

// A second instance, whose place leads from the scene into the decal's cube.
struct Decal {
    @location(10) x: vec4f,
    @location(11) y: vec4f,
    @location(12) z: vec4f,
    @location(13) tint: vec4f,
}

struct Spot {
    // Invariant, so that a decal lands at exactly the depth of its surface.
    @builtin(position) @invariant clip: vec4f,
    @location(0) color: vec4f,
    @location(1) from_eye: vec3f,
    @location(2) normal: vec3f,
    @location(3) in_shadow_map: vec3f,
    // In a texture, a decal's cube or a particle's disc.
    @location(4) inside: vec3f,
    @location(5) @interpolate(flat, either) knobs: vec2f,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var shadow_map: texture_depth_2d;
@group(0) @binding(2) var shadow_sampler: sampler_comparison;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

fn placed(position: vec3f, place: Instance) -> vec3f {
    return vec4f(position, 1.0) * mat3x4f(place.x, place.y, place.z);
}

// The cofactor matrix keeps a normal square to a stretched surface.
fn turned(normal: vec3f, place: Instance) -> vec3f {
    let x = place.x.xyz;
    let y = place.y.xyz;
    let z = place.z.xyz;
    let unscaled = normal * mat3x3f(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
    return unscaled * inverseSqrt(max(dot(unscaled, unscaled), 1e-30));
}

fn spot_at(world: vec3f, normal: vec3f, color: vec4f, inside: vec3f, knobs: vec2f) -> Spot {
    // Looking from just off the surface keeps it from shadowing itself.
    let lit = globals.to_shadow * vec4f(world + 1.5 * globals.ranges.z * normal, 1.0);
    return Spot(globals.to_clip * vec4f(world, 1.0), color, world - globals.eye.xyz, normal, lit.xyz, inside, knobs);
}

fn fogged(color: vec3f, spot: Spot) -> vec3f {
    let haze = saturate((length(spot.from_eye) - globals.ranges.x) * globals.ranges.y);
    return mix(color, globals.fog.rgb, haze * spot.knobs.y);
}

fn tap(at: vec3f, x: f32, y: f32) -> f32 {
    let uv = at.xy * vec2f(0.5, -0.5) + 0.5 + vec2f(x, y) * globals.ranges.w;
    return textureSampleCompareLevel(shadow_map, shadow_sampler, uv, at.z);
}

// From 0 in a shadow to 1 out of it.
fn sunshine(at: vec3f) -> f32 {
    if SHADOW_TAPS == 0 {
        return 1.0;
    }
    var lit = tap(at, 0.0, 0.0);
    if SHADOW_TAPS == 4 {
        lit = (tap(at, -0.9, -0.4) + tap(at, 0.4, -0.9) + tap(at, 0.9, 0.4) + tap(at, -0.4, 0.9)) / 4.0;
    }
    // Shadows fade out toward the map's edge.
    return mix(lit, 1.0, saturate(8.0 * max(abs(at.x), abs(at.y)) - 7.0));
}

fn shaded(color: vec3f, spot: Spot) -> vec3f {
    if JOB == GLOWING {
        return color;
    }
    let normal = spot.normal * inverseSqrt(max(dot(spot.normal, spot.normal), 1e-6));
    let sunny = sunshine(spot.in_shadow_map);
    var facing = max(dot(normal, globals.toward_sun.xyz), 0.0);
    var upward = normal.y * 0.5 + 0.5;
    if JOB == TOON {
        facing = 0.45 * smoothstep(0.1, 0.13, facing) + 0.4 * smoothstep(0.6, 0.63, facing);
        upward = 0.75;
    }
    let sun = globals.sun.rgb * sunny;
    var light = color * color * (mix(globals.ground.rgb, globals.sky.rgb, upward) + sun * facing);
    if JOB == SHINY {
        let halfway = normalize(globals.toward_sun.xyz - normalize(spot.from_eye));
        let glint = pow(max(dot(normal, halfway), 1e-4), spot.knobs.x);
        // The same light in a tighter highlight is brighter.
        light += sun * glint * saturate(4.0 * facing) * min((spot.knobs.x + 8.0) / 100.0, 1.0);
    }
    return sqrt(saturate(light));
}

@vertex
fn surface_vertex(v: Vertex, place: Instance) -> Spot {
    return spot_at(placed(v.position, place), turned(v.normal, place), v.color * place.tint, vec3f(v.uv, 0.0), place.knobs);
}

@fragment
fn surface(spot: Spot) -> @location(0) vec4f {
    var color = spot.color.rgb;
    if IS_TEXTURED {
        let texel = textureSample(image, image_sampler, spot.inside.xy);
        if texel.a < 0.5 {
            discard;
        }
        color *= texel.rgb / texel.a;
    }
    return vec4f(fogged(shaded(color, spot), spot), 1.0);
}

// The back of the mesh, grown on the screen and not in the scene, so that distance does not thin it.
@vertex
fn outline_vertex(v: Vertex, place: Instance) -> Spot {
    var spot = spot_at(placed(v.position, place), vec3f(0.0), place.tint, vec3f(0.0), place.knobs);
    let step = globals.to_clip * vec4f(turned(v.outward.xyz, place), 0.0);
    let on_screen = (step.xy * spot.clip.w - spot.clip.xy * step.w) / globals.pixel.xy;
    let outward = on_screen * inverseSqrt(max(dot(on_screen, on_screen), 1e-12));
    spot.clip += vec4f(outward * globals.pixel.xy * place.knobs.x * spot.clip.w, 0.0, 0.0);
    return spot;
}

@fragment
fn outline(spot: Spot) -> @location(0) vec4f {
    return vec4f(fogged(spot.color.rgb, spot), 1.0);
}

@vertex
fn shadow_vertex(v: Vertex, place: Instance) -> @builtin(position) vec4f {
    return globals.to_shadow * vec4f(placed(v.position, place), 1.0);
}

// The surface under the decal, drawn again.
@vertex
fn decal_vertex(v: Vertex, place: Instance, cube: Decal) -> Spot {
    let world = placed(v.position, place);
    let normal = turned(v.normal, place);
    let inside = vec4f(world, 1.0) * mat3x4f(cube.x, cube.y, cube.z);
    // The spray does not reach what faces away from it.
    let reached = f32(dot(normal, normalize(cube.y.xyz)) > -0.1);
    return spot_at(world, normal, vec4f(cube.tint.rgb, cube.tint.a * reached), inside, place.knobs);
}

fn disc(at: vec2f) -> f32 {
    return 1.0 - smoothstep(0.7, 1.0, length(at));
}

@fragment
fn decal(spot: Spot) -> @location(0) vec4f {
    var paint = vec4f(1.0, 1.0, 1.0, disc(2.0 * spot.inside.xz));
    if IS_TEXTURED {
        let texel = textureSample(image, image_sampler, spot.inside.xz + 0.5);
        paint = vec4f(texel.rgb / max(texel.a, 1e-3), texel.a);
    }
    paint *= spot.color;
    let alpha = paint.a * f32(all(abs(spot.inside) < vec3f(0.5)));
    return vec4f(fogged(shaded(paint.rgb, spot), spot), 1.0) * alpha;
}

@vertex
fn particle_vertex(@builtin(vertex_index) index: u32, place: Instance) -> Spot {
    let corner = vec2f(f32(index & 1), f32(index >> 1)) * 2.0 - 1.0;
    let offset = (globals.right.xyz * corner.x + globals.up.xyz * corner.y) * place.knobs.x;
    return spot_at(placed(offset, place), vec3f(0.0), place.tint, vec3f(corner, 0.0), place.knobs);
}

@fragment
fn particle(spot: Spot) -> @location(0) vec4f {
    return vec4f(fogged(spot.color.rgb, spot), 1.0) * spot.color.a * disc(spot.inside.xy);
}

struct Ray {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
}

// The whole picture, as far away as can be.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Ray {
    let corner = vec2f(f32(index & 1), f32(index >> 1)) * 2.0 - 1.0;
    let across = globals.right.xyz * globals.right.w * corner.x + globals.up.xyz * globals.up.w * corner.y;
    return Ray(vec4f(corner, 1.0, 1.0), globals.forward.xyz + across);
}

@fragment
fn sky(ray: Ray) -> @location(0) vec4f {
    let direction = normalize(ray.direction);
    var color = mix(globals.horizon.rgb, globals.low.rgb, saturate(direction.y / 0.17));
    color = mix(color, globals.high.rgb, smoothstep(0.1, 0.5, direction.y));
    // Measured on the picture, where a wide angle would otherwise stretch the sun into an egg.
    let from_sun = distance(ray.direction, globals.sun_disc.xyz / max(dot(globals.sun_disc.xyz, globals.forward.xyz), 1e-3));
    let glow = saturate(1.0 - from_sun / 0.45);
    let sun = 0.5 * glow * glow * glow + 1.0 - smoothstep(0.055, 0.06, from_sun);
    color = mix(color, vec3f(1.0, 0.97, 0.85), saturate(sun) * globals.sun_disc.w);
    return vec4f(mix(color, globals.below.rgb, saturate(-direction.y / 0.03)), 1.0);
}
