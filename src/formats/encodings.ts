/** Turns bytes into text. The encoding is stated by the file or chosen by the player, and is never guessed. */
// In a browser this entry uses the browser's own decoders, and so adds no tables to the page.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { latin1toString } from '@exodus/bytes/single-byte.js';

export const DEFAULT_CODE_PAGE = 'windows-1252';

/** Windows's code pages, and the languages that use each. Every other language uses the default. */
const LANGUAGES_BY_CODE_PAGE: Record<string, readonly string[]> = {
  'windows-1250': ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq', 'sr-Latn', 'tk'],
  'windows-1251': [
    'az-Cyrl',
    'ba',
    'be',
    'bg',
    'bs-Cyrl',
    'kk',
    'ky',
    'mk',
    'mn',
    'ru',
    'sr',
    'tg',
    'tt',
    'uk',
    'uz-Cyrl',
  ],
  'windows-1253': ['el'],
  'windows-1254': ['az', 'tr', 'uz'],
  'windows-1255': ['he'],
  'windows-1256': ['ar', 'fa', 'ug', 'ur'],
  'windows-1257': ['et', 'lt', 'lv'],
  'windows-1258': ['vi'],
  'windows-874': ['th'],
  gbk: ['zh'],
  big5: ['zh-Hant'],
  shift_jis: ['ja'],
  'euc-kr': ['ko'],
};

/** The encodings worth offering in a list. */
export const CODE_PAGES: readonly string[] = ['utf-8', DEFAULT_CODE_PAGE, ...Object.keys(LANGUAGES_BY_CODE_PAGE)];

/** The code page that Windows uses for a system language, such as `ru-RU`, `zh_TW.UTF-8` or `hu`. */
export function codePageOf(languageTag: string): string {
  const tag = languageTag.replace(/[.@].*/, '').replaceAll('_', '-');
  try {
    const locale = new Intl.Locale(tag, { script: languageTag.endsWith('@latin') ? 'Latn' : undefined });
    // This fills in the script, which tells the Chinese of Taiwan from that of the mainland.
    const { language, script } = locale.maximize();
    return codePageListing(`${language}-${script}`) ?? codePageListing(language) ?? DEFAULT_CODE_PAGE;
  } catch {
    // `C` and the empty string are no language tags.
    return DEFAULT_CODE_PAGE;
  }
}

function codePageListing(language: string): string | undefined {
  return CODE_PAGES.find((codePage) => LANGUAGES_BY_CODE_PAGE[codePage]?.includes(language));
}

/** Whether a label names an encoding that a replay's names can be in. UTF-16 is none, since it does not extend ASCII. */
export function isEncoding(label: string): boolean {
  const name = normalizeEncoding(label);
  return name !== null && !['replacement', 'utf-16le', 'utf-16be'].includes(name);
}

export function checkEncoding(label: string): void {
  if (!isEncoding(label)) throw new RangeError(`The encoding must be one such as windows-1251, not "${label}".`);
}

/** For a whole file. A byte order mark at its start overrules the encoding. */
export function decodeFile(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** As `decodeFile`, for a file that is read in chunks. Pass the first chunk here, and then each to the result. */
export function chunkDecoder(firstChunk: Uint8Array): (chunk: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(firstChunk) ?? 'utf-8');
  return (chunk) => decoder.decode(chunk, { stream: true });
}

/** For a name inside a binary file. */
export function decodeName(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** Decodes so that an index into the text is also an offset into the bytes. */
export const oneCharacterPerByte: (bytes: Uint8Array) => string = latin1toString;

/** Whether every other byte is a zero, as in UTF-16 with no byte order mark. It only chooses an error's message. */
export function lacksByteOrderMark(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 16);
  const hasZerosAt = (parity: number): boolean => start.every((byte, at) => (byte === 0) === (at % 2 === parity));
  return start.length >= 4 && (hasZerosAt(0) || hasZerosAt(1));
}
