VARYING vec2 v_local;
flat VARYING vec4 v_form;  // Half size, corner radius, outline width.
flat VARYING vec4 v_fill;
flat VARYING vec4 v_outline;
flat VARYING vec4 v_extra;  // The instance's three numbers, and blur.
flat VARYING vec2 v_pixel_and_fog;

#ifdef VERTEX
void main() {
  int first = quad_index() * 5;
  vec4 place = row(first);
  v_form = row(first + 1);
  v_form.z = min(v_form.z, min(v_form.x, v_form.y));
  v_fill = row(first + 2);
  v_outline = row(first + 3);
  v_extra = row(first + 4);
  float pixel = 1.0 / pixels_per_unit(place.xyz);
  v_pixel_and_fog = vec2(pixel, fog_at(place.xyz));
  v_local = quad_corner() * (v_form.xy + pixel + v_extra.w);
  vec2 turned = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w)) * v_local;
  gl_Position = project(place.xyz + turned.x * RIGHT + turned.y * DOWN);
}
#else
void main() {
  float pixel = v_pixel_and_fog.x;
  float edge = rounded_box(v_local, v_form.xy, v_form.z);
  float covered = v_extra.w > 0.0 ? 1.0 - smoothstep(-v_extra.w, v_extra.w, edge) : coverage(edge, pixel);
  float rim = v_form.w > 0.0 ? v_outline.a * (1.0 - coverage(edge + v_form.w, pixel)) : 0.0;
  float opacity = rim + v_fill.a * (1.0 - rim);
  vec4 colour = vec4(mix(v_fill.rgb, v_outline.rgb, rim / max(opacity, 1e-4)), opacity);
  finish(material(Surface(colour, vec3(v_local, 0.0), vec3(0.0), v_extra, pixel)), covered, v_pixel_and_fog.y);
}
#endif
