// Frees a buffer now, by sending it nowhere. After its own transfer(), a stream that it has been through keeps the bytes.

const { port1, port2 } = new MessageChannel();
port2.close();

/** @param {ArrayBuffer} buffer */
export const discard = (buffer) => port1.postMessage(null, [buffer]);
