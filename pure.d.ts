// What browsers and Node both have, but the language's own library does not describe. Only tsconfig.pure.json reads it.
interface AbortSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}
declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const performance: { now(): number };
declare function setTimeout(run: () => void, milliseconds: number): object;
declare function clearTimeout(timer: object | undefined): void;

declare function atob(text: string): string;
declare function btoa(text: string): string;

interface Blob {
  readonly size: number;
  slice(start: number, end: number): Blob;
  arrayBuffer(): Promise<ArrayBuffer>;
}

// The package's own types would bring in all of Node's, so tsconfig.pure.json points here instead.
declare module '@exodus/bytes/encoding-browser.js' {
  export class TextDecoder {
    constructor(encoding: string);
    decode(bytes: Uint8Array, options?: { stream: boolean }): string;
  }
  export function getBOMEncoding(bytes: Uint8Array): string | null;
  export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
  export function normalizeEncoding(label: string): string | null;
}
declare module '@exodus/bytes/single-byte.js' {
  export function latin1toString(bytes: Uint8Array): string;
}
