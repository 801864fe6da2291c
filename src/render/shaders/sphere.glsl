VARYING vec2 v_local;
flat VARYING vec4 v_colour;
flat VARYING vec4 v_extra;
flat VARYING vec3 v_x_axis;
flat VARYING vec3 v_y_axis;
flat VARYING vec2 v_pixel_and_fog;

#ifdef VERTEX
void main() {
  int first = quad_index() * 5;
  vec4 ball = row(first);
  v_colour = row(first + 1);
  v_extra = row(first + 2);
  v_x_axis = row(first + 3).xyz;
  v_y_axis = row(first + 4).xyz;
  float pixel = 1.0 / (pixels_per_unit(ball.xyz) * ball.w);
  v_pixel_and_fog = vec2(pixel, fog_at(ball.xyz));
  v_local = quad_corner() * (1.0 + pixel);
  gl_Position = project(ball.xyz + ball.w * (v_local.x * RIGHT + v_local.y * DOWN));
}
#else
void main() {
  float covered = coverage(length(v_local) - 1.0, v_pixel_and_fog.x);
  if (covered <= 0.0) discard;
  // Where the ray through this pixel meets the sphere.
  vec3 hit = vec3(v_local, sqrt(max(1.0 - dot(v_local, v_local), 0.0)));
  vec3 normal = hit.x * RIGHT + hit.y * DOWN + hit.z * cross(DOWN, RIGHT);
  vec3 on_its_axes = normal * mat3(v_x_axis, v_y_axis, cross(v_x_axis, v_y_axis));
  finish(material(Surface(v_colour, on_its_axes, normal, v_extra, v_pixel_and_fog.x)), covered, v_pixel_and_fog.y);
}
#endif
