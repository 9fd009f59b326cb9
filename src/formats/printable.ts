/** Text from a file, cut to fit in a message, and without the characters that steer a terminal or reorder a line. */
export function excerpt(text: string, length = 40): string {
  const cut = text.length > length ? `${text.slice(0, length)}…` : text;
  return cut.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Arbiter's default is no name. */
export function playerName(text = ''): string | undefined {
  return ['', 'Anonymous! Press F5 for Setup'].includes(text.trim()) ? undefined : excerpt(text.trim(), 100);
}

/** A field of a CSV file that a spreadsheet will show as text, and never run as a formula. */
export function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}
