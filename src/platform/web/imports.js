// For Emscripten's linker: each function that host.h declares passes its arguments on to js/host.js.
const names = `play loop begin_job change is_running local_date random set_fullscreen
  set_pointer move_pointer edit_text show_place download pick_file fail`.split(/\s+/);

for (const name of names) {
  const forward = new Function(`return Module["host"]["${name}"].apply(null, arguments);`);
  mergeInto(LibraryManager.library, { [`host_${name}`]: forward });
}
