/** Bytes as text that is safe in a URL or a chat: base64url, with a checksum byte to catch copying mistakes. */
import { FormatError } from './FormatError.ts';

const checksumOf = (bytes: readonly number[]): number => bytes.reduce((sum, byte) => (sum * 31 + byte + 1) % 251, 0);

export function toCode(bytes: readonly number[]): string {
  const text = [...bytes, checksumOf(bytes)].map((byte) => String.fromCharCode(byte)).join('');
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Checks the version in the first byte and the checksum in the last, and returns the bytes between them. */
export function fromCode(code: string, version: number): number[] {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) throw new FormatError('badCode', {});
  const bytes = Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );
  const checksum = bytes.pop();
  if (checksum !== checksumOf(bytes)) throw new FormatError('badCode', {});
  if (bytes[0] !== version) throw new FormatError(bytes[0] > version ? 'newer' : 'badCode', {});
  return bytes.slice(1);
}

/** A whole number as big-endian bytes. A number that does not fit is clamped. */
export function bytesOf(number: number, length: number): number[] {
  const clamped = Math.min(number, 256 ** length - 1);
  return Array.from({ length }, (_, index) => Math.floor(clamped / 256 ** (length - 1 - index)) % 256);
}

export function numberOf(bytes: ArrayLike<number>): number {
  return Array.from(bytes).reduce((number, byte) => number * 256 + byte, 0);
}
