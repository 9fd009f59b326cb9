/** The signs that people type for cells, and what each may mean. */

export type Meaning = 'closed' | 'empty' | 'flag' | 'mine' | 'number';

/** Squares that a chat offers. Those that take two UTF-16 units are read as the one-unit stand-in beside them. */
const SQUARES = {
  '⬜': '⬜',
  '⬛': '⬛',
  '◻': '◻',
  '◼': '◼',
  '□': '□',
  '🟦': '◰',
  '🟩': '◱',
  '🟫': '◲',
  '🔲': '◳',
  '🔳': '◫',
};

/** Each sign's meanings, the likeliest first. Where two signs could be the closed one, the earlier is likelier. */
export const MEANINGS: Record<string, readonly Meaning[]> = {
  '#': ['closed'],
  H: ['closed'],
  U: ['closed'],
  '?': ['closed'],
  F: ['flag'],
  '!': ['flag'],
  X: ['mine', 'closed'],
  '*': ['mine', 'closed'],
  M: ['mine', 'closed'],
  ...Object.fromEntries([...Object.values(SQUARES), '_', '-', '.', ' '].map((sign) => [sign, ['closed', 'empty']])),
  0: ['empty'],
  1: ['number', 'mine'],
};

/** The signs in their order above, which an object does not keep for digits. */
export const SIGNS = [...Object.keys(MEANINGS).filter((sign) => !/\d/.test(sign)), '0', '1'];
export const CELL_SIGNS = `${SIGNS.join('').replace(' ', '')}2345678`;

const DIGIT_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** Emoji, and their names between colons as in a chat. */
const EMOJI: [RegExp | string, string][] = [
  [/[💣💥]|:(bomb|boom):/gu, '*'],
  [/[🚩⚑]|:triangular_flag_on_post:/gu, 'F'],
  [/:white_\w+_square:/g, '⬜'],
  [/:black_\w+_square:/g, '⬛'],
  [/:blue_square:/g, '🟦'],
  [/:green_square:/g, '🟩'],
  [/:\w+_square:/g, '□'],
  ...Object.entries(SQUARES),
  [/[■▒░█]/gu, '#'],
  ['❓', '?'],
  [/[。·]/gu, '.'],
  ['、', ','],
];

/** Removes quotes, a chat's spoiler bars and invisible characters, and turns emoji into signs. */
export function plainSigns(text: string): string {
  let plain = text.normalize('NFKC').replace(/\|\||"|[\p{Cf}\r]|\uFE0F|\u20E3/gu, '');
  // A code fence keeps its backticks, so that it is known as a border.
  if (!text.includes('```')) plain = plain.replaceAll('`', '');
  plain = plain.replace(/:(\w+):/g, (code, name) =>
    DIGIT_NAMES.includes(name) ? `${DIGIT_NAMES.indexOf(name)}` : code,
  );
  for (const [emoji, sign] of EMOJI) plain = plain.replaceAll(emoji, sign);
  // The terminal game puts brackets round its cursor and round highlighted numbers.
  return plain.replace(/[([](\S)[)\]]/g, ' $1 ');
}

/** A sign as the player would know it. */
export function shownSign(sign: string): string {
  return Object.entries(SQUARES).find(([, standIn]) => standIn === sign)?.[0] ?? sign.replace('X', 'x');
}
