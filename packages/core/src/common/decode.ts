import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file's text, without its byte order mark: UTF-8, or UTF-16 with a mark. Throws otherwise. */
export function decodeFile(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}

/** UTF-8 that has to be written back byte for byte, so a leading U+FEFF stays. Throws otherwise. */
export function decodeVerbatim(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
}
