// Both stages of every program begin with this.

// One array, so that a batch costs one uniform call. PassUniforms in pass_state.h has the same order.
uniform vec4 u_pass[19];
#define CAMERA mat4(u_pass[0], u_pass[1], u_pass[2], u_pass[3])
#define EYE u_pass[4].xyz
#define FOG_BEGINS u_pass[4].w
#define RIGHT u_pass[5].xyz
#define FOG_ENDS u_pass[5].w
#define DOWN u_pass[6].xyz
#define COVERING u_pass[6].w
#define TOWARDS_LIGHT u_pass[7].xyz
#define AMBIENT u_pass[7].w
#define LIGHT_COLOUR u_pass[8].rgb
#define FOG_COLOUR u_pass[9]
#define VIEWPORT_SIZE u_pass[10].xy
#define FIRST_ROW int(u_pass[10].z)
#define OPACITY u_pass[10].w
#define VIEWPORT_CORNER u_pass[11].xy
#define PASS_EXTRA(index) u_pass[12 + index]

#ifdef VERTEX
#define VARYING out

// Instances are rows of a texture and quads have no vertex buffer: software drivers draw one long list of triangles
// far faster than thousands of instances.
uniform highp sampler2D u_instances;
vec4 row(int index) {
  int at = FIRST_ROW + index;
  return texelFetch(u_instances, ivec2(at & 1023, at >> 10), 0);
}

int quad_index() { return gl_VertexID >> 2; }
vec2 quad_corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }

vec3 warp(vec3 point);
vec4 project(vec3 point) { return CAMERA * vec4(warp(point), 1.0); }
vec2 to_pixels(vec4 clip) { return clip.xy / clip.w * 0.5 * VIEWPORT_SIZE; }
float pixels_per_unit(vec3 point) {
  return max(distance(to_pixels(project(point)), to_pixels(project(point + 0.1 * RIGHT))) * 10.0, 1e-6);
}
float fog_at(vec3 point) { return FOG_COLOUR.a * smoothstep(FOG_BEGINS, FOG_ENDS, distance(point, EYE)); }

#else
#define VARYING in

// What a material knows of the point that it colours.
struct Surface {
  vec4 colour;  // As it would be with no material, unlit.
  vec3 local;   // From the centre, along its own axes; of a sphere, in radii; of a limb, in world space.
  vec3 normal;  // In world space; of a sphere or mesh.
  vec4 extra;   // The instance's own numbers; of a limb, radii from its axis, its radius, and radii past its end.
  float pixel;  // The width of a pixel in the units of `local`; of a shape, limb or sphere.
};
vec4 material(Surface surface);

vec3 lit(vec3 colour, vec3 normal) {
  return colour * (AMBIENT + (1.0 - AMBIENT) * max(dot(normal, TOWARDS_LIGHT), 0.0) * LIGHT_COLOUR);
}

// Signed distance to a rounded rectangle about the origin.
float rounded_box(vec2 point, vec2 half_size, float radius) {
  vec2 outside = abs(point) - half_size + radius;
  return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

// How much of a pixel lies inside an edge at that signed distance.
float coverage(float distance, float pixel) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }

// Even noise from 0 to 1 that differs by the pixel, for grain and against banding.
float speckle() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }

out vec4 o_colour;
void finish(vec4 colour, float covered, float fog) {
  float opacity = colour.a * covered * OPACITY;
  o_colour = vec4(mix(colour.rgb, FOG_COLOUR.rgb * COVERING, fog) * opacity, opacity * COVERING);
}
#endif
