// The compiled arcade, which follows the scripts in the page as cmake/pack.js wrote it.
import { discard } from "./discard.js";

export const piecesSoFar = () => document.querySelector("template")?.content.childElementCount ?? 0;

/**
 * @param {WritableStream} stream
 * @param {DocumentFragment} pieces
 */
async function decodeInto(stream, pieces) {
  const writer = stream.getWriter();
  for (const piece of pieces.children) {
    const bytes = Uint8Array.fromBase64(piece.textContent);
    await writer.write(bytes);
    discard(bytes.buffer);
  }
  await writer.close();
}

/**
 * Piece by piece, freeing each at once: whole copies would hold 5 MB until the garbage collector came.
 * @param {HTMLTemplateElement} template
 */
async function unpack(template) {
  const code = new Uint8Array(Number(template.dataset.bytes));
  let filled = 0;
  const intoCode = new WritableStream({
    write(bytes) {
      code.set(bytes, filled);
      filled += bytes.length;
      discard(bytes.buffer);
    },
  });
  const gunzip = new DecompressionStream("gzip");
  await Promise.all([decodeInto(gunzip.writable, template.content), gunzip.readable.pipeTo(intoCode)]);
  return code.buffer;
}

export async function takeCode() {
  await new Promise((resolve, reject) => {
    document.addEventListener("codearrived", resolve);
    document.addEventListener("readystatechange", () => reject(new Error("the download was cut short")));
  });
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
  template.remove();
  return unpack(template).catch(() => Promise.reject(new Error("the download is damaged")));
}
