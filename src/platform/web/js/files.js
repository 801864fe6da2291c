// Downloads, uploads and drops.

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import("./program.js").Program} program
 * @param {File | undefined} file
 */
async function open(program, file) {
  if (!file) return;
  const largest = program.call("largest_file");
  if (file.size > largest) {
    program.call("file", file.name, "", `it is over ${largest >> 20} MiB`);
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  program.call("file", file.name, new Uint8Array(bytes ?? new ArrayBuffer(0)), bytes ? "" : "it cannot be read");
}

/** @param {import("./program.js").Program} program */
export function pick(program) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => open(program, picker.files?.[0]));
  picker.click();
}

/** @param {import("./program.js").Program} program */
export function acceptDrops(program) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(program, event.dataTransfer?.files[0]);
  });
}
