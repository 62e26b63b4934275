/**
 * A file's text, without its byte-order mark. Windows editors may save as UTF-16.
 * @param {Blob} file @param {{fatal: boolean}} options Whether to throw at bytes that are not Unicode.
 */
export async function textOf(file, options) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, options).decode(bytes);
}
