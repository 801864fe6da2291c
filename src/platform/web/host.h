#pragma once

#include <string>
#include <string_view>

// The page's services, which js/host.js supplies.
namespace web::host {

// A run of bytes crosses into JavaScript as the address of one of these.
struct Bytes {
  Bytes(std::string_view text) : data(text.data()), size(text.size()) {}  // NOLINT(*-explicit-constructor)
  const char* data;
  std::size_t size;
};

// Bytes come the other way through a queue: JavaScript fills a buffer from afterflash_buffer(), and the call that
// follows takes it.
std::string take_bytes();

extern "C" {
void host_play(const void* sound, float gain, float pitch, float pan);
void host_loop(const void* music, float gain);

void host_begin_job(bool reads_files);
void host_change(int kind, const Bytes& name, const Bytes& argument);
bool host_is_running(const Bytes& instance);

void host_local_date();  // Answers through take_bytes().
double host_random();

void host_set_fullscreen(bool fullscreen);
void host_set_pointer(bool captured, bool hidden);
void host_move_pointer(float x, float y);
void host_edit_text(bool editing, const Bytes& text);
void host_show_place(const Bytes& game, const Bytes& name);
void host_download(const Bytes& name, const Bytes& bytes);
void host_pick_file();
void host_fail(const Bytes& message);
}

}  // namespace web::host
