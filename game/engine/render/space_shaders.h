// The shaders that draw a Space. They work with the camera at the origin, and write to the alpha channel how
// much a pixel glows.
#pragma once

namespace fracas::shaders {

constexpr const char* kCommon = R"(
uniform vec4 lens; // the projection: x and y scale, and the two terms of depth
uniform vec2 haze; // where it begins, and 1 / the distance in which it halves the light
vec4 project(vec3 p) { return vec4(p.xy * lens.xy, p.z * lens.z + lens.w, -p.z); }
float clarity(float away) {
    float depth = max(away - haze.x, 0.0) * haze.y;
    return 1.0 / (1.0 + depth * depth);
}
)";

constexpr const char* kMeshInputs = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 origin;
layout(location = 3) in vec4 rotation;
layout(location = 4) in vec3 scale;
layout(location = 5) in vec4 colour;
layout(location = 6) in vec2 texel;
layout(location = 7) in vec4 argb; // as it lies in memory: blue first
vec3 rotate(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }
)";

constexpr const char* kGlossyVertex = R"(
out vec3 place;
out vec3 facing;
flat out vec4 paint;
void main() {
    place = origin + rotate(position * scale);
    facing = rotate(normal / scale);
    paint = colour;
    gl_Position = project(place);
})";

constexpr const char* kGlossyFragment = R"(
uniform vec3 sun;
in vec3 place;
in vec3 facing;
flat in vec4 paint;
out vec4 pixel;
void main() {
    vec3 n = normalize(facing);
    float nearness = inversesqrt(dot(place, place));
    vec3 sight = place * nearness;
    float front = max(-dot(n, sight), 0.0);
    float lit = dot(n, sun);
    float gleam = max(dot(sight, sun) + 2.0 * front * lit, 0.0);
    gleam *= gleam; gleam *= gleam; gleam *= gleam;
    float core = front * front;
    vec3 matt = paint.rgb * (0.42 + 0.25 * lit + 0.35 * front);
    // What glows is deep in colour at its rim and white-hot where it is seen square on.
    vec3 neon = mix(paint.rgb * paint.rgb * (0.72 + 0.14 * lit), paint.rgb * 1.15, front) + 0.5 * core * core * core;
    vec3 light = mix(matt, neon, paint.a) + 0.3 * gleam * gleam;
    pixel = vec4(light, 0.9 * paint.a) * clarity(1.0 / nearness);
})";

constexpr const char* kGridVertex = R"(
uniform vec3 sun;
uniform vec3 lampPlace;
uniform float lampReach;
out vec3 fromLamp;
out vec2 uv;
flat out vec4 paint;
void main() {
    vec3 scaled = position * scale;
    vec3 place = origin + rotate(scaled);
    fromLamp = (place - lampPlace) / lampReach;
    uv = abs(normal.x) > 0.5 ? scaled.yz : abs(normal.y) > 0.5 ? scaled.xz : scaled.xy;
    paint = vec4(colour.rgb * (0.75 + 0.3 * dot(rotate(normal), sun)), colour.a);
    gl_Position = project(place);
})";

// A line is never thinner than a pixel: it grows fainter instead, so that it does not flicker.
constexpr const char* kGridFragment = R"(
uniform vec3 lampColour;
in vec3 fromLamp;
in vec2 uv;
flat in vec4 paint;
out vec4 pixel;
void main() {
    vec2 sharpness = 1.0 / (fwidth(uv) + 0.016);
    vec2 lines = (1.0 - abs(uv - roundEven(uv)) * sharpness) * (0.016 * sharpness + 0.3);
    float line = max(max(lines.x, lines.y), 0.0);
    vec3 light = paint.rgb + lampColour * (1.0 / (1.0 + dot(fromLamp, fromLamp)));
    pixel = vec4(light * (0.1 + 0.3 * paint.a + 0.75 * line), 0.4 * line);
})";

// Lit at its corners, which is as good on flat faces and leaves a pixel only the texture to pay for.
constexpr const char* kPlatedVertex = R"(
uniform vec3 sun;
uniform vec3 skylight;
out vec2 uv;
out vec3 lit;
flat out vec3 shine;
void main() {
    vec3 place = origin + rotate(position * scale);
    vec3 n = normalize(rotate(normal / scale));
    vec3 back = -normalize(place);
    float sunward = dot(n, sun);
    float front = max(dot(n, back), 0.0);
    float rim = (1.0 - front) * (1.0 - front);
    float gleam = pow(max(dot(n, normalize(sun + back)), 0.0), 24.0);
    vec3 light = vec3(1.12, 1.05, 0.94) * max(sunward, 0.0) + skylight * (0.9 - 0.5 * sunward) + 0.26 * front;
    lit = (argb.bgr * light + 0.3 * gleam + 0.35 * rim * rim * skylight) * argb.a;
    shine = argb.bgr * (1.0 - argb.a) + colour.rgb * colour.a;
    uv = vec2(texel.x, 1.0 - texel.y);
    gl_Position = project(place);
})";

constexpr const char* kPlatedFragment = R"(
uniform sampler2D plating;
in vec2 uv;
in vec3 lit;
flat in vec3 shine;
out vec4 pixel;
void main() { pixel = vec4(texture(plating, uv).rgb * lit + shine, 0.0); })";

// Its colour is premultiplied. It thickens towards its outline, and then fades so that the outline is soft.
constexpr const char* kShellVertex = R"(
out vec4 paint;
out float edge;
void main() {
    vec3 place = origin + rotate(position * scale);
    edge = 1.0 - abs(dot(normalize(rotate(normal / scale)), normalize(place)));
    paint = colour * vec4(argb.bgr, 1.0) * argb.a;
    gl_Position = project(place);
})";

constexpr const char* kShellFragment = R"(
in vec4 paint;
in float edge;
out vec4 pixel;
void main() { pixel = paint * ((0.45 + 1.1 * edge * edge) * min(3.2 - 3.2 * edge, 1.0)); })";

constexpr const char* kCardVertex = R"(
uniform vec3 corners[4];
uniform vec2 inset;
out vec2 uv;
void main() {
    uv = mix(inset, 1.0 - inset, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = project(corners[gl_VertexID]);
})";

constexpr const char* kCardFragment = R"(
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;
void main() { pixel = texture(picture, uv); })";

// A corner is the distance from the axis, and the radius: their ratio stays true where the beam widens. The
// colour is premultiplied, and its alpha is the core's.
constexpr const char* kBeamVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 colour;
out vec2 uv;
out vec4 paint;
void main() {
    uv = corner;
    paint = colour;
    gl_Position = project(position);
})";

constexpr const char* kBeamFragment = R"(
in vec2 uv;
in vec4 paint;
out vec4 pixel;
void main() {
    float across = uv.x / uv.y;
    float sleeve = max(1.0 - across * across, 0.0);
    float core = clamp(1.4 - 4.0 * abs(across), 0.0, 1.0);
    pixel = vec4(paint.rgb * (sleeve * sleeve) + paint.a * core, 0.0);
})";

constexpr const char* kStreakVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 colour;
out vec2 uv;
out float fade;
flat out vec4 paint;
void main() {
    uv = corner;
    fade = clarity(length(position));
    paint = colour;
    gl_Position = project(position);
})";

constexpr const char* kStreakInputs = R"(
in vec2 uv;
in float fade;
flat in vec4 paint;
out vec4 pixel;
)";

constexpr const char* kRodFragment = R"(
void main() { pixel = vec4(paint.rgb * (1.05 - 0.6 * uv.x * uv.x), 1.0) * fade; })";

constexpr const char* kSparkFragment = R"(
void main() {
    float soft = max(1.0 - dot(uv, uv), 0.0);
    pixel = vec4(paint.rgb, 0.8) * (paint.a * soft * soft);
})";

} // namespace fracas::shaders
