/** UTF-16 shows itself by its byte order mark, or by the zero in every other byte. Undefined for any other text. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 16);
  const hasZerosAt = (parity: number): boolean => start.every((byte, at) => (byte === 0) === (at % 2 === parity));
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || hasZerosAt(1)) return 'utf-16le';
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || hasZerosAt(0) ? 'utf-16be' : undefined;
}

/** Whether JSON text is nested far deeper than any of ours. The parser would take seconds and a gigabyte to say so. */
export function isTooDeep(text: string): boolean {
  for (let [index, depth, isQuoted] = [0, 0, false]; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) index += Number(sign === '\\');
    else if (sign === ']' || sign === '}') depth--;
    else if ((sign === '[' || sign === '{') && ++depth > 32) return true;
  }
  return false;
}
