import type { MouseButton } from '../../input/MouseButtons.ts';

export interface KeyInput {
  readonly kind: 'key';
  /** Such as `up`, `enter` or `ctrl+c`; for a character, the small Latin letter on that key. */
  readonly name: string;
  /** The character itself, for typing into a field. */
  readonly text?: string;
}

export interface MouseInput {
  readonly kind: 'press' | 'release' | 'drag';
  readonly button: MouseButton;
  /** Counted from 0. */
  readonly x: number;
  readonly y: number;
  readonly shift: boolean;
  readonly control: boolean;
}

export type Input =
  KeyInput | MouseInput | { readonly kind: 'paste'; readonly text: string } | { readonly kind: 'blur' };

/** The name of the key, or the empty text for any other input. */
export function keyOf(input: Input): string {
  return input.kind === 'key' ? input.name : '';
}

const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
/** One input: a paste, a mouse report of the old kind, a control sequence, Alt with a key, or a character. */
const TOKEN = new RegExp(
  `${ESCAPE}(?:\\[200~.*?${ESCAPE}\\[201~|\\[M...|\\[\\[?[0-?]*[ -/]*[@-~]|O[A-Z]|[^${ESCAPE}])|.`,
  'gsu',
);
const UNFINISHED = new RegExp(`${ESCAPE}(?:\\[200~(?!.*${ESCAPE}\\[201~).*|\\[M.{0,2}|\\[\\[?[0-?]*|O)?$`, 'su');

const CONTROL_KEYS: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
};

/** Terminals disagree, so most keys have several sequences. These are without the escape and the modifiers. */
const SEQUENCES = {
  up: ['[A', 'OA'],
  down: ['[B', 'OB'],
  right: ['[C', 'OC'],
  left: ['[D', 'OD'],
  home: ['[H', 'OH', '[1~', '[7~'],
  end: ['[F', 'OF', '[4~', '[8~'],
  pageUp: ['[5~'],
  pageDown: ['[6~'],
  enter: ['OM'],
  f1: ['OP', '[11~', '[[A'],
  f2: ['OQ', '[12~', '[[B'],
};

/** A terminal sends characters, not keys. These are the letter keys of the Russian and the kana layouts. */
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const LAYOUTS = ['йцукенгшщзфывапролдячсмить', 'たていすかんなにらせちとしはきくまのりつさそひこみも'];

const BUTTONS = ['left', 'middle', 'right'] as const;
const WHEEL = ['up', 'down', 'left', 'right'];
const BITS = { button: 3, shift: 4, control: 16, drag: 32, wheel: 64, extraButton: 128 };

/** Milliseconds to wait for more after an escape alone, and after the start of a longer sequence. */
const TIMEOUT_MS = { escape: 50, sequence: 1000 };

/** No field takes so many characters. Of a longer paste only the start is kept, and what may be its closing mark. */
const MAX_HELD_LENGTH = 10_000;

/** Returns the function to feed with what the terminal sends. A sequence may arrive in pieces, as over a slow line. */
export function decoder(accept: (inputs: Input[]) => void): (text: string) => void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;
  const onTimeout = (): void => {
    if (unfinished === ESCAPE) accept(decode(ESCAPE));
    unfinished = '';
  };
  return (piece) => {
    clearTimeout(timer);
    // Ctrl-C by itself is the way out of a paste whose end never comes.
    const text = piece === '\x03' ? piece : unfinished + piece;
    unfinished = text.match(UNFINISHED)?.[0] ?? '';
    // However long a paste stalls, even within its opening mark, its rest must not run as keys.
    if (unfinished && !unfinished.startsWith(PASTE_START.slice(0, 3)))
      timer = setTimeout(onTimeout, unfinished === ESCAPE ? TIMEOUT_MS.escape : TIMEOUT_MS.sequence).unref();
    accept(decode(text.slice(0, text.length - unfinished.length)));
    if (unfinished.length > MAX_HELD_LENGTH + PASTE_START.length)
      unfinished = unfinished.slice(0, MAX_HELD_LENGTH) + unfinished.slice(-PASTE_START.length);
  };
}

/** The keys and mouse events in what a terminal has sent. Sequences that mean nothing here are dropped whole. */
function decode(text: string): Input[] {
  return (text.match(TOKEN) ?? []).flatMap((token): Input | [] => {
    if (token.startsWith(PASTE_START))
      return { kind: 'paste', text: token.slice(PASTE_START.length, -PASTE_START.length) };
    return (token.startsWith(ESCAPE) && token !== ESCAPE ? decodeSequence(token.slice(1)) : decodeKey(token)) ?? [];
  });
}

function decodeKey(character: string): KeyInput {
  const name = CONTROL_KEYS[character];
  if (name) return { kind: 'key', name };
  if (character < ' ') return { kind: 'key', name: `ctrl+${String.fromCharCode(character.charCodeAt(0) + 96)}` };
  const plain = character.normalize('NFKC').toLowerCase();
  const letter = LATIN[Math.max(...LAYOUTS.map((layout) => layout.indexOf(plain)))] ?? plain;
  return { kind: 'key', name: letter === ' ' ? 'space' : letter, text: character };
}

function decodeSequence(sequence: string): Input | undefined {
  if (sequence === '[O') return { kind: 'blur' };
  const mouse = sequence.match(/^\[<(\d+);(\d+);(\d+)([Mm])$/);
  if (mouse) return decodeMouse(Number(mouse[1]), Number(mouse[2]) - 1, Number(mouse[3]) - 1, mouse[4] === 'm');
  const bare = sequence.replace(/1;\d+(?=[A-Z])|;\d+(?=~)/, '');
  const name = Object.entries(SEQUENCES).find(([, sequences]) => sequences.includes(bare))?.[0];
  return name ? { kind: 'key', name } : undefined;
}

function decodeMouse(code: number, x: number, y: number, isRelease: boolean): Input | undefined {
  const shift = Boolean(code & BITS.shift);
  const control = Boolean(code & BITS.control);
  const index = code & BITS.button;
  if (code & BITS.extraButton) return undefined;
  // The wheel acts as the arrow keys do, and with Shift it goes sideways.
  if (code & BITS.wheel) return isRelease ? undefined : { kind: 'key', name: WHEEL[shift ? index | 2 : index] };
  const downKind = code & BITS.drag ? 'drag' : 'press';
  return BUTTONS[index] && { kind: isRelease ? 'release' : downKind, button: BUTTONS[index], x, y, shift, control };
}
