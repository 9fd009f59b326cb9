import classic from '../../browser/classic.ts?raw';
import commands from '../../controller/commands.ts?methods';
import controller from '../../controller/MinesweeperController.ts?methods';
import model from '../../model/MinesweeperModel.ts?methods';
import answerCommand from '../../view/answerCommand.ts?methods';
import bindClicks from '../../view/bindClicks.ts?methods';
import consoleView from '../../view/ConsoleView.ts?methods';
import buttonView from '../../view/MinesweeperView.ts?methods';
import gridView from '../panels/gridView.ts?methods';
import type { Refusal, Step, ViewName } from './Step.ts';

/** A method as it stands in its file, from line number `line` on. */
export interface Source {
  readonly file: string;
  readonly line: number;
  readonly lines: readonly string[];
}

export type Methods = Readonly<Record<string, Source | undefined>>;

/** The code to show for a step. `marked` are the lines where it passes the gesture on, or stops it. */
export type Listing = (Source & { readonly marked: readonly number[] })[];

/** The code of an exercise's own parts. */
export interface GuestMethods {
  readonly controller?: Methods;
  readonly view?: Methods;
}

/** Which `return` a refusal took, counting from the top of the command. All others take the first. */
const GUARDS: Partial<Record<Refusal, number>> = { flagCount: 1, nothingLeft: 2 };

/** The classic page's entry point, without its imports. */
export function wiringListing(): Listing {
  const lines = classic.trimEnd().split(/\r?\n/);
  const start = lines.indexOf('') + 1;
  return [{ file: 'src/browser/classic.ts', line: start + 1, lines: lines.slice(start), marked: [] }];
}

/** `next` is the step that followed, if any did. */
export function listingOf(step: Step, next: Step | undefined, guest: GuestMethods = {}): Listing {
  const sources = sourcesOf(step, guest).filter((source) => source !== undefined);
  const pattern = step.refusal ? stopPattern(step) : passPattern(step, next);
  const matches = sources.flatMap((source) =>
    source.lines.flatMap((text, index) => (pattern?.test(text) ? [{ source, index }] : [])),
  );
  const chosen = step.refusal ? matches.slice(GUARDS[step.refusal] ?? 0).slice(0, 1) : matches;
  return sources.map((source) => ({
    ...source,
    marked: chosen.filter((match) => match.source === source).map(({ index }) => index),
  }));
}

function sourcesOf({ kind, method, view = 'classic', refusal }: Step, guest: GuestMethods): (Source | undefined)[] {
  const grid = { ...buttonView, ...bindClicks, ...gridView };
  const views: Record<ViewName, Methods> = {
    classic: grid,
    garden: grid,
    console: { ...consoleView, ...commands },
    guest: guest.view ?? {},
  };
  switch (kind) {
    case 'gesture':
      if (view === 'guest') return Object.values(views.guest).filter(callsController);
      return view === 'console' && !refusal ? [answerCommand.answerCommand, answerCommand.move] : [views[view][method]];
    case 'sync':
      return [views[view][method]];
    case 'action':
      return [guest.controller?.[method] ?? controller[method]];
    case 'command':
      return [
        model[method],
        ...['#open', '#reset'].filter((name) => calls(model[method], name)).map((name) => model[name]),
      ];
    case 'announcement':
      return [model[method]];
    case 'attach':
    case 'detach':
      return [model.subscribe];
  }
}

function callsController(source: Source | undefined): boolean {
  return source?.lines.some((text) => /controller\.\w+\(/.test(text)) ?? false;
}

function calls(source: Source | undefined, method: string): boolean {
  return source?.lines.some((text) => text.includes(`this.${method}(`)) ?? false;
}

function stopPattern({ kind, refusal }: Step): RegExp | undefined {
  if (kind !== 'command') return undefined;
  return refusal === 'badSettings' ? /checkSettings\(/ : /\breturn;/;
}

function passPattern({ kind }: Step, next: Step | undefined): RegExp | undefined {
  switch (kind) {
    case 'gesture':
      // Our views look a cell's action up by name.
      return new RegExp(`\\b${next?.method}\\(${next?.method.startsWith('on') ? '|actions\\[' : ''}`);
    case 'action':
      return new RegExp(`\\.${next?.method}\\(`);
    case 'command':
      return /this\.#(open|reset|announce)\(/;
    case 'announcement':
      return /listener\(change\)/;
    case 'attach':
      return /\.add\(/;
    case 'detach':
      return /\.delete\(/;
    case 'sync':
      return undefined;
  }
}
