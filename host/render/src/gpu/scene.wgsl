// Lights each vertex and fogs each pixel. Keeping the pixel's work small is what lets a software
// adapter keep up.

struct Globals {
    view_projection: mat4x4f,
    eye: vec4f,
    toward_sun: vec4f,
    sun: vec4f,
    sky: vec4f,
    ground: vec4f,
    // In sRGB, unlike the lights, so that it matches a 2D sky of the same colour.
    fog: vec4f,
    // Where the fog starts, and one over its depth.
    fog_range: vec4f,
}

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec3f,
}

struct Instance {
    @location(3) x: vec3f,
    @location(4) y: vec3f,
    @location(5) z: vec3f,
    @location(6) origin: vec3f,
    @location(7) tint: vec4f,
}

struct Lit {
    @builtin(position) clip: vec4f,
    @location(0) color: vec3f,
    @location(1) from_eye: vec3f,
}

@group(0) @binding(0) var<uniform> globals: Globals;

fn to_srgb(light: vec3f) -> vec3f {
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3f(0.0031308));
}

@vertex
fn vertex(v: Vertex, place: Instance) -> Lit {
    let world = mat3x3f(place.x, place.y, place.z) * v.position + place.origin;
    // The cofactor matrix keeps normals square to a stretched surface.
    let cofactors = mat3x3f(cross(place.y, place.z), cross(place.z, place.x), cross(place.x, place.y));
    let normal = normalize(cofactors * v.normal);
    let daylight = mix(globals.ground.rgb, globals.sky.rgb, normal.y * 0.5 + 0.5)
        + globals.sun.rgb * max(dot(normal, globals.toward_sun.xyz), 0.0);
    let light = mix(daylight, vec3f(1.0), place.tint.a);
    let color = to_srgb(saturate(v.color * place.tint.rgb * light));
    return Lit(globals.view_projection * vec4f(world, 1.0), color, world - globals.eye.xyz);
}

@fragment
fn fragment(lit: Lit) -> @location(0) vec4f {
    let haze = saturate((length(lit.from_eye) - globals.fog_range.x) * globals.fog_range.y);
    return vec4f(mix(lit.color, globals.fog.rgb, haze), 1.0);
}
