import { element } from '../../view/dom.ts';
import type { Listing } from '../trace/listing.ts';

/** Its groups are a comment, a string and a keyword. */
const TOKENS =
  /(\/\/.*|^\s*\/?\*.*)|('[^']*')|\b(case|const|else|export|for|function|if|let|new|of|override|return|switch|this)\b/g;

export function drawListing(listing: Listing): HTMLElement[] {
  return listing.flatMap(({ file, line, lines, marked }, position) => [
    ...(listing[position - 1]?.file === file ? [] : [element('p', { class: 'file' }, file)]),
    element('pre', {}, ...lines.map((text, index) => drawLine(text, line + index, marked.includes(index)))),
  ]);
}

function drawLine(text: string, number: number, marked: boolean): HTMLElement {
  const code = element('code');
  // A long line wraps to just inside its own indentation.
  code.style.setProperty('--indent', `${Math.max(text.search(/\S/), 0) + 2}ch`);
  let done = 0;
  for (const { 0: token, 1: comment, 2: string, index } of text.matchAll(TOKENS)) {
    const kind = (comment && 'comment') || (string && 'string') || 'keyword';
    code.append(text.slice(done, index), element('span', { class: kind }, token));
    done = index + token.length;
  }
  code.append(text.slice(done));
  const isSignature = /^[#\w].*\{$/.test(text);
  return element(
    marked ? 'mark' : 'span',
    { class: isSignature ? 'line signature' : 'line', 'data-number': number },
    code,
  );
}
