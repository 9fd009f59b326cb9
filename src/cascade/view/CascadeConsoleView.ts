import type { Locale } from '../../i18n/locale.ts';
import type { CascadeChange, ReadonlyCascade, Swap } from '../model/ReadonlyCascade.ts';

interface ConsoleOptions {
  readonly wording: Locale['cascade'];
  /** Gives a text a gem's colour. Left out for a console without colours. */
  readonly tint?: (text: string, colour: number) => string;
}

/** Letters that are hard to mistake for one another, and that begin the colours' English names. */
const LETTERS = 'RBYGVWOP';
const LISTED_WAVES = 8;
const LISTED_GROUPS = 10;

/** The puzzle as text. It lists the waves that CascadeView animates. */
export class CascadeConsoleView {
  readonly #model: ReadonlyCascade;
  readonly #write: (text: string) => void;
  readonly #wording: Locale['cascade'];
  readonly #tint: NonNullable<ConsoleOptions['tint']>;
  readonly #unsubscribe: () => void;

  constructor(model: ReadonlyCascade, write: (text: string) => void, { wording, tint }: ConsoleOptions) {
    this.#model = model;
    this.#write = write;
    this.#wording = wording;
    this.#tint = tint ?? ((text) => text);
    this.#unsubscribe = model.subscribe((change) => this.syncWithModel(change));
    this.syncWithModel();
  }

  syncWithModel(change: CascadeChange = { kind: 'start' }): void {
    // Another window's best can arrive while a line is being typed, so it is not written until the next board.
    if (change.kind === 'select' || change.kind === 'best') return;
    const { combo, bestCombo } = this.#model;
    const lines = [
      ...this.#boardLines(),
      `${this.#wording.combo}: ${combo}   ${this.#wording.bestCombo}: ${bestCombo}`,
    ];
    if (change.kind === 'swap') {
      lines.unshift(...this.#waveLines(change));
      lines.push(this.#wording.outcome(combo, change.newBest));
    }
    this.#write(`${lines.join('\n')}\n`);
  }

  dispose(): void {
    this.#unsubscribe();
  }

  /** Each group as its letter and its size, such as `R×4`. */
  #waveLines({ waves }: Swap): string[] {
    const lines = waves.slice(0, LISTED_WAVES).map(({ groups }, index) => {
      const listed = groups
        .slice(0, LISTED_GROUPS)
        .map(({ colour, cells }) => `${this.#letter(colour)}×${cells.length}`);
      if (groups.length > LISTED_GROUPS) listed.push(`… +${groups.length - LISTED_GROUPS}`);
      return this.#wording.wave(index + 1, listed.join(' '));
    });
    return waves.length > LISTED_WAVES ? [...lines, this.#wording.moreWaves(waves.length - LISTED_WAVES)] : lines;
  }

  #boardLines(): string[] {
    const { rowCount, columnCount } = this.#model;
    const columns = Array.from({ length: columnCount }, (_, column) => column);
    const rows = Array.from({ length: rowCount }, (_, row) => {
      const letters = columns.map((column) => this.#letter(this.#model.colourAt(row, column) as number, ' '));
      return `${String(row + 1).padStart(2)} ${letters.join('')}`;
    });
    const heading = columns.map((column) => String(column + 1).padStart(2)).join(' ');
    return [`   ${heading}`, ...rows.map((line) => line.trimEnd())];
  }

  #letter(colour: number, margin = ''): string {
    return this.#tint(`${margin}${LETTERS[colour]}${margin}`, colour);
  }
}
