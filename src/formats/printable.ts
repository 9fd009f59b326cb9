/** Text from a file, without the characters that steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** The same, cut to a length that fits in a message. */
export function excerpt(text: string, length = 40): string {
  return printable(text.length > length ? `${text.slice(0, length)}…` : text);
}

export function playerName(text = ''): string | undefined {
  return excerpt(text.trim(), 100) || undefined;
}
