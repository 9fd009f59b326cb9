import { parseArgs } from 'node:util';
import { dayAt, isDay } from '../../history/days.ts';
import { isLanguage, type Language, pickLanguage } from '../../i18n/language.ts';
import type { Locale } from '../../i18n/locale.ts';

export interface Subcommand {
  /** The options that stand alone, such as `json`. */
  readonly flags?: readonly string[];
  /** The options that take a value. */
  readonly options?: readonly string[];
  /** What must follow the subcommand's name, such as `FILE`. A last one such as `FILE...` may be repeated, and one such as `[TOPIC]` left out. */
  readonly operands?: readonly string[];
  /** Throws a UsageError or a Failure to end with a sentence and the right exit status. */
  run(call: Call): Promise<void>;
}

export interface Call {
  readonly locale: Locale;
  readonly flags: ReadonlySet<string>;
  readonly options: Readonly<Partial<Record<string, string>>>;
  readonly operands: readonly string[];
}

interface SharedOptions {
  readonly name: string;
  /** The arguments without the subcommand's name. */
  readonly rest: string[];
  readonly language: Language;
  readonly values: Partial<Record<keyof typeof SHARED, string | boolean>>;
}

const SHARED = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  lang: { type: 'string' },
} as const;

/** Finds the subcommand's name, and the options that work with every subcommand. */
export function readSharedOptions(args: string[]): SharedOptions {
  const { values, tokens } = parseArgs({ args, options: SHARED, strict: false, tokens: true });
  const first = tokens.find((token) => token.kind !== 'option' || !Object.hasOwn(SHARED, token.name));
  const name = first?.kind === 'positional' ? first : undefined;
  const asked = String(values.lang);
  return {
    name: name?.value ?? 'play',
    rest: args.filter((_, index) => index !== name?.index),
    language: isLanguage(asked) ? asked : pickLanguage([systemLocale()]),
    values,
  };
}

/** The checks are made here and not by `parseArgs`, which complains only in English. */
export function readCall(
  args: string[],
  { flags = [], options = [], operands = [] }: Subcommand,
  wording: Locale['cli'],
): Pick<Call, 'flags' | 'options' | 'operands'> {
  const valued = ['lang', ...options];
  const types = Object.fromEntries(valued.map((name) => [name, { type: 'string' } as const]));
  const { tokens, positionals } = parseArgs({ args, options: types, strict: false, tokens: true });
  const call = { flags: new Set<string>(), options: {} as Record<string, string>, operands: positionals };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (flags.includes(name)) {
      if (inlineValue) throw new UsageError(wording.takesNoValue(rawName));
      call.flags.add(name);
    } else if (valued.includes(name)) {
      if (!value || (!inlineValue && value.startsWith('--'))) throw new UsageError(wording.needsValue(rawName));
      call.options[name] = value;
    } else throw new UsageError(wording.unknownOption(rawName));
  }
  if (positionals.length < operands.filter((name) => !name.startsWith('[')).length)
    throw new UsageError(wording.missingOperand(operands[positionals.length].replace('...', '')));
  if (positionals.length > operands.length && !operands.at(-1)?.endsWith('...'))
    throw new UsageError(wording.extraOperand(positionals[operands.length]));
  return call;
}

/** The value of an option that takes a whole number, if the option was given. */
export function wholeNumberOption(
  { options, locale }: Call,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const text = options[name]?.normalize('NFKC');
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(locale.cli.needsNumber(`--${name}`, min, max));
}

/** A word that must be one of a few, in any case. `name` is what a message calls it. */
export function choiceOf<Choice extends string>(
  text: string | undefined,
  choices: readonly Choice[],
  name: string,
  { locale }: Call,
): Choice | undefined {
  const choice = choices.find((each) => each.toLowerCase() === text?.toLowerCase());
  if (text !== undefined && !choice) throw new UsageError(locale.cli.needsChoice(name, [...choices]));
  return choice;
}

/** The value of an option that takes a date, if the option was given. */
export function dayOption({ options, locale }: Call, name: string, latest = '9999-12-31'): string | undefined {
  const day = options[name];
  if (day !== undefined && !(isDay(day) && day <= latest))
    throw new UsageError(locale.cli.needsDay(`--${name}`, dayAt(Date.now())));
  return day;
}

/** Refuses a call that gives more than one of these options. */
export function allowOneOf({ flags, options, locale }: Call, ...names: string[]): void {
  const [first, second] = names.filter((name) => flags.has(name) || name in options);
  if (second) throw new UsageError(locale.cli.conflict(`--${first}`, `--${second}`));
}

/** Windows keeps its locale outside the environment. Intl finds it there. */
function systemLocale(): string {
  const locale = process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG;
  return locale || (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : 'en');
}

/** A mistake in how the command was called: exit status 2. The message is a sentence in the user's language. */
export class UsageError extends Error {}

/** A valid call that could not be carried out: exit status 1. The message is a sentence in the user's language. */
export class Failure extends Error {}
