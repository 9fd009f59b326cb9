/** What parsers tend to trip over. */
const TOKENS = [
  ...['-', '-1', '0', '255', '256', '1e9', '0.5', '99999999999999999999', 'null', '{}', '[]', '"', '"__proto__"'],
  ...['\n', '\r', '\t', ' ', ',', ';', ':', '|', '[[', '][', '#', '*', 'x', 'F', 'Mines: ', 'Open: top'],
  ...['\0', '\x1b', '\x1b[200~', '\uFEFF', '\u202E', 'ß', 'İ', '…', '💣', '🟦'],
].map((token) => Buffer.from(token));

/** A copy with one to three edits. */
export function mutate(file, random) {
  const below = (max) => Math.floor(random() * max);
  const pick = (list) => list[below(list.length)];
  let bytes = Buffer.from(file);
  for (let left = 1 + below(3); left > 0; left--) {
    // The beginning, where the sizes are, gets more than its share.
    const at = below(random() < 0.3 ? 12 : bytes.length);
    const from = below(bytes.length);
    const piece = bytes.subarray(from, from + 1 + below(20));
    const word = /^[\w.]*/.exec(bytes.toString('latin1', at, at + 20))[0];
    const [removedCount, added] = pick([
      [1, Buffer.of(pick([0, 255, below(256), below(256)]))],
      [1, piece.subarray(0, 1)],
      [piece.length, Buffer.of()],
      [0, piece],
      [0, pick(TOKENS)],
      [word.length, pick(TOKENS)],
      [bytes.length, Buffer.of()],
    ]);
    bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removedCount)]);
  }
  return bytes;
}
