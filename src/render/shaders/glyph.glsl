VARYING vec2 v_texel;
flat VARYING vec4 v_colour;

#ifdef VERTEX
// Glyphs arrive already placed, in window pixels.
void main() {
  int first = quad_index() * 3;
  vec2 corner = quad_corner() * 0.5 + 0.5;
  vec4 place = row(first);
  vec4 source = row(first + 1);
  v_texel = source.xy + corner * source.zw;
  v_colour = row(first + 2);
  vec2 within = (place.xy + corner * place.zw - VIEWPORT_CORNER) / VIEWPORT_SIZE;
  gl_Position = vec4(within.x * 2.0 - 1.0, 1.0 - within.y * 2.0, -1.0, 1.0);
}
#else
uniform sampler2D u_atlas;
void main() { finish(v_colour, texture(u_atlas, v_texel / vec2(textureSize(u_atlas, 0))).r, 0.0); }
#endif
