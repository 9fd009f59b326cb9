import classic from '../../browser/pages/classic.ts?raw';
import controller from '../../controller/MinesweeperController.ts?methods';
import commands from '../../controller/parseCommand.ts?methods';
import announcer from '../../model/Announcer.ts?methods';
import model from '../../model/MinesweeperModel.ts?methods';
import answerCommand from '../../view/answerCommand.ts?methods';
import bindClicks from '../../view/bindClicks.ts?methods';
import consoleView from '../../view/ConsoleView.ts?methods';
import buttonView from '../../view/MinesweeperView.ts?methods';
import gridView from '../windows/gridView.ts?methods';
import type { TraceStep, ViewName } from './TraceStep.ts';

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

/** The classic page's entry point, without its imports. */
export function wiringListing(): Listing {
  const lines = classic.trimEnd().split(/\r?\n/);
  const start = lines.indexOf('') + 1;
  return [{ file: 'src/browser/pages/classic.ts', line: start + 1, lines: lines.slice(start), marked: [] }];
}

/** `next` is the step that followed, if any did. */
export function listingOf(step: TraceStep, next: TraceStep | undefined, guest: GuestMethods = {}): Listing {
  const sources = sourcesOf(step, guest).filter((source) => source !== undefined);
  const pattern = step.refusal ? stopPattern(step) : passPattern(step, next);
  const matches = sources.flatMap((source) =>
    source.lines.flatMap((text, index) => (pattern?.test(text) ? [{ source, index }] : [])),
  );
  return sources.map((source) => ({
    ...source,
    marked: matches.filter((match) => match.source === source).map(({ index }) => index),
  }));
}

function sourcesOf(
  { kind, method, view = 'classic', refusal }: TraceStep,
  guest: GuestMethods,
): (Source | undefined)[] {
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
      if (!calls(model[method], '#play')) return [model[method], model['#reset']];
      return [model[method], refusal ? model.refusal : model['#play']];
    case 'announcement':
      return [announcer.announce];
    case 'attach':
    case 'detach':
      return [announcer.subscribe];
  }
}

function callsController(source: Source | undefined): boolean {
  return source?.lines.some((text) => /controller\.\w+\(/.test(text)) ?? false;
}

function calls(source: Source | undefined, method: string): boolean {
  return source?.lines.some((text) => text.includes(`this.${method}(`)) ?? false;
}

function stopPattern({ kind, refusal }: TraceStep): RegExp | undefined {
  if (kind !== 'command') return undefined;
  return refusal === 'badSettings' ? /checkSettings\(/ : new RegExp(`[n?:] '${refusal}'`);
}

function passPattern({ kind }: TraceStep, next: TraceStep | undefined): RegExp | undefined {
  switch (kind) {
    case 'gesture':
      // Our views look a cell's action up by name.
      return new RegExp(`\\b${next?.method}\\(${next?.method.startsWith('on') ? '|actions\\[' : ''}`);
    case 'action':
      return new RegExp(`\\.${next?.method}\\(`);
    case 'command':
      return /this\.#(play|reset)\(|\.announce\(/;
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
