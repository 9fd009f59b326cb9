/** Each colour's number among a terminal's 256, and among the 16 of a basic terminal. */
const COLOURS = {
  paper: [255, 15],
  tile: [110, 7],
  tileSign: [67, 8],
  faint: [250, 7],
  cream: [223, 7],
  yellow: [220, 11],
  mint: [157, 10],
  pink: [217, 9],
  white: [231, 15],
  black: [16, 0],
  grey: [240, 8],
  blue: [20, 4],
  green: [22, 2],
  red: [160, 1],
  purple: [54, 5],
  brown: [94, 3],
  teal: [23, 6],
  aqua: [122, 14],
  lime: [156, 10],
  lemon: [228, 11],
  amber: [221, 11],
  orange: [215, 3],
  coral: [209, 9],
  scarlet: [203, 9],
  wine: [88, 5],
} as const;

type Colour = keyof typeof COLOURS;

/** Colour only adds to a sign: whatever is drawn must be readable without it. */
export interface Style {
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

/** A background for each tenth of a chance. The steps are finest among the low chances, where a player chooses. */
export const CHANCE_SCALE: readonly Colour[] = [
  'aqua',
  'lime',
  'lemon',
  'amber',
  'orange',
  'orange',
  'coral',
  'coral',
  'scarlet',
  'scarlet',
];

/**
 * Dark on light from cool to hot, and light on dark for what is proven. Both colours are always set, so the
 * terminal's own background does not matter.
 */
export function chanceStyle(chance: number): Style {
  if (chance === 0 || chance === 1) return { colour: 'white', background: chance === 0 ? 'blue' : 'wine', bold: true };
  return { colour: 'black', background: CHANCE_SCALE[Math.floor(chance * 10)] };
}

/** The escape sequence that sets a style, on a terminal with this many bits of colour: 1, 4, 8 or 24. */
export function styleCode({ colour, background, bold, dim, inverse }: Style, colourDepth: number): string {
  const codes = ['0'];
  // With 16 colours, bold often means a lighter colour, which is hard to read on the board.
  if (bold && !(colour && colourDepth === 4)) codes.push('1');
  if (dim) codes.push('2');
  if (inverse) codes.push('7');
  if (colour && colourDepth > 1) codes.push(colourCode(colour, 30, colourDepth));
  if (background && colourDepth > 1) codes.push(colourCode(background, 40, colourDepth));
  return `\x1b[${codes.join(';')}m`;
}

function colourCode(colour: Colour, base: 30 | 40, colourDepth: number): string {
  const [extended, basic] = COLOURS[colour];
  if (colourDepth >= 8) return `${base + 8};5;${extended}`;
  return String(basic < 8 ? base + basic : base + 60 + (basic - 8));
}
