/** Text from a file, cut to fit in a message, without control characters or those that change the text's direction. */
export function excerpt(text: string, length = 40): string {
  const cut = text.length > length ? `${text.slice(0, length)}…` : text;
  return cut.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** A field of a CSV file that a spreadsheet will show as text, and never run as a formula. */
export function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}
