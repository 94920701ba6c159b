/** A short hash of a text. Stored links and codes depend on it, so it must never change. */

/** 32-bit FNV-1a of the UTF-8 bytes, with a last scramble. @param {string} text */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** As so many capitals and digits. @type {(text: string, length: number) => string} */
export const tagOf = (text, length) =>
  (hashOf(text) % 36 ** length).toString(36).toUpperCase().padStart(length, "0");
