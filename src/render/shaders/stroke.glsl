VARYING vec2 v_local;      // Pixels along and across, from the start.
flat VARYING vec4 v_form;  // Length, half width at each end, roundness.
flat VARYING vec4 v_colour;
flat VARYING vec4 v_end_colour;
flat VARYING float v_fog;

#ifdef VERTEX
void main() {
  int first = quad_index() * 4;
  vec4 from = row(first);
  vec4 to = row(first + 1);
  vec4 from_clip = project(from.xyz);
  vec4 to_clip = project(to.xyz);
  vec2 start = to_pixels(from_clip);
  vec2 span = to_pixels(to_clip) - start;
  vec2 along = length(span) > 1e-4 ? normalize(span) : vec2(1.0, 0.0);
  vec2 half_widths = 0.5 * from.w * vec2(pixels_per_unit(from.xyz), pixels_per_unit(to.xyz));

  // A line thinner than a pixel is drawn a pixel wide and fainter, so that it never breaks up.
  vec2 drawn = max(half_widths, 0.5);
  v_colour = row(first + 2) * vec4(1.0, 1.0, 1.0, half_widths.x / drawn.x);
  v_end_colour = row(first + 3) * vec4(1.0, 1.0, 1.0, half_widths.y / drawn.y);
  v_form = vec4(length(span), drawn, to.w);
  v_fog = fog_at(mix(from.xyz, to.xyz, 0.5));

  vec2 corner = quad_corner();
  float reach = max(drawn.x, drawn.y) + 1.0;
  v_local = corner * reach + vec2(corner.x > 0.0 ? v_form.x : 0.0, 0.0);
  vec2 pixels = start + along * v_local.x + vec2(-along.y, along.x) * v_local.y;
  vec4 end = corner.x > 0.0 ? to_clip : from_clip;
  bool behind_eye = from_clip.w <= 0.0 || to_clip.w <= 0.0;
  gl_Position = behind_eye ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(pixels * 2.0 / VIEWPORT_SIZE, end.z / end.w, 1.0);
}
#else
void main() {
  float progress = clamp(v_local.x / max(v_form.x, 1e-4), 0.0, 1.0);
  float half_width = mix(v_form.y, v_form.z, progress);
  float past_end = abs(v_local.x - 0.5 * v_form.x) - 0.5 * v_form.x;
  float round_edge = length(vec2(max(past_end, 0.0), v_local.y)) - half_width;
  float square_edge = max(past_end, abs(v_local.y) - half_width);
  vec4 colour = mix(v_colour, v_end_colour, progress);
  finish(material(Surface(colour, vec3(v_local, 0.0), vec3(0.0), vec4(0.0), 1.0)),
         coverage(mix(square_edge, round_edge, v_form.w), 1.0), v_fog);
}
#endif
