VARYING vec3 v_world;
VARYING vec4 v_local;      // Along and across from the start, the radius as drawn, and the width of a pixel.
flat VARYING vec4 v_colour;
flat VARYING vec2 v_length_and_fog;

#ifdef VERTEX
// A ribbon that holds the axis and faces the eye.
void main() {
  int first = quad_index() * 3;
  vec4 from = row(first);
  vec4 to = row(first + 1);
  vec2 corner = quad_corner();
  vec3 axis = to.xyz - from.xyz;
  vec3 nearest = from.xyz + axis * clamp(dot(EYE - from.xyz, axis) / (dot(axis, axis) + 1e-9), 0.0, 1.0) - EYE;
  vec3 across = normalize(cross(axis + 1e-5 * RIGHT, nearest));
  vec3 along = normalize(cross(nearest, across));
  float span = dot(axis, along);

  vec4 end = corner.x > 0.0 ? to : from;
  float pixel_per_depth = 2.0 / (VIEWPORT_SIZE.x * (CAMERA * vec4(RIGHT, 0.0)).x);
  float pixel = max(project(end.xyz).w, 0.01) * pixel_per_depth;
  // One thinner than a pixel is drawn a pixel wide and fainter, so that it never breaks up.
  float radius = max(end.w, 0.5 * pixel);
  vec2 reach = corner * (radius + 0.5 * pixel);
  v_world = end.xyz + along * reach.x + across * reach.y;
  v_local = vec4(reach.x + (corner.x > 0.0 ? span : 0.0), reach.y, radius, pixel);
  v_colour = row(first + 2);
  v_colour.a *= min(0.5 * (from.w + to.w) / (0.5 * length(nearest) * pixel_per_depth), 1.0);
  v_length_and_fog = vec2(span, fog_at(EYE + nearest));
  at_corner(v_world, v_colour);
  // Its depth is that of its near side, so that it shows on a surface that it lies in.
  gl_Position = project(mix(v_world, EYE, min((from.w + 0.03) / length(nearest), 0.4)));
}
#else
void main() {
  float past_end = max(max(-v_local.x, v_local.x - v_length_and_fog.x), 0.0);
  float covered = coverage(length(vec2(past_end, v_local.y)) - v_local.z, v_local.w);
  vec4 place = vec4(v_local.y / v_local.z, v_local.z, (v_local.x - v_length_and_fog.x) / v_local.z, 0.0);
  finish(material(Surface(v_colour, v_world, vec3(0.0), place, v_local.w)), covered, v_length_and_fog.y);
}
#endif
