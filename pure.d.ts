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
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const performance: { now(): number };
declare function setTimeout(run: () => void, milliseconds: number): object;
declare function clearTimeout(timer: object): void;

declare function atob(text: string): string;
declare function btoa(text: string): string;

interface Blob {
  readonly size: number;
  slice(start: number, end: number): Blob;
  arrayBuffer(): Promise<ArrayBuffer>;
  stream(): ReadableStream<Uint8Array>;
}
interface ReadableStream<Chunk> {
  pipeThrough(stream: DecompressionStream): ReadableStream<Chunk>;
  pipeTo(stream: WritableStream<Chunk>): Promise<void>;
}
declare class DecompressionStream {
  constructor(format: 'deflate-raw');
}
declare class WritableStream<Chunk> {
  constructor(sink: { write(chunk: Chunk): void });
}
