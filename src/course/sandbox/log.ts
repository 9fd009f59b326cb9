const MAX_LINES = 50;
const MAX_LINE_LENGTH = 300;

/** Takes over console.log and its like. Returns the list that holds the latest lines. */
export function captureLog(onLine?: () => void): string[] {
  const lines: string[] = [];
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const) {
    console[method] = (...values: unknown[]) => {
      lines.push(values.map(formatValue).join(' ').slice(0, MAX_LINE_LENGTH));
      if (lines.length > MAX_LINES) lines.shift();
      onLine?.();
    };
  }
  return lines;
}

function formatValue(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  if (value instanceof Element) return value.outerHTML;
  try {
    return JSON.stringify(value);
  } catch {
    return '(an object that contains itself)';
  }
}
