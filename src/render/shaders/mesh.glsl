VARYING vec3 v_local;
VARYING vec3 v_normal;
VARYING vec4 v_colour;
VARYING float v_fog;
flat VARYING vec4 v_extra;

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_colour;

void main() {
  int first = gl_InstanceID * 5;
  vec4 a = row(first);
  vec4 b = row(first + 1);
  vec4 c = row(first + 2);
  mat3 axes = mat3(a.xyz, vec3(a.w, b.xy), vec3(b.zw, c.x));
  vec3 world = axes * a_position + c.yzw;
  v_local = a_position;
  v_normal = axes * a_normal;
  v_colour = a_colour * row(first + 3);
  v_extra = row(first + 4);
  v_fog = fog_at(world);
  gl_Position = project(world);
}
#else
void main() { finish(material(Surface(v_colour, v_local, normalize(v_normal), v_extra, 0.0)), 1.0, v_fog); }
#endif
