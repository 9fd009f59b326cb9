/** Bytes as text that is safe in an address and a chat: base64url, with a last byte that tells a slip in copying. */
import { FormatError } from './FormatError.ts';

const checkOf = (bytes: readonly number[]): number => bytes.reduce((sum, byte) => (sum * 31 + byte + 1) % 251, 0);

export function toCode(bytes: readonly number[]): string {
  const text = [...bytes, checkOf(bytes)].map((byte) => String.fromCharCode(byte)).join('');
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The first byte is the format's version. */
export function fromCode(code: string, version: number): number[] {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) throw new FormatError('badCode', {});
  const bytes = Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
  if (bytes.pop() !== checkOf(bytes)) throw new FormatError('badCode', {});
  if (bytes[0] !== version) throw new FormatError(bytes[0] > version ? 'newer' : 'badCode', {});
  return bytes.slice(1);
}

/** A whole number in so many bytes, the highest first. One that is too large for them becomes their largest. */
export function bytesOf(number: number, length: number): number[] {
  const held = Math.min(number, 256 ** length - 1);
  return Array.from({ length }, (_, index) => Math.floor(held / 256 ** (length - 1 - index)) % 256);
}

export function numberOf(bytes: ArrayLike<number>): number {
  return Array.from(bytes).reduce((number, byte) => number * 256 + byte, 0);
}
