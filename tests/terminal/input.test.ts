import { afterEach, describe, expect, it, vi } from 'vitest';
import { decoder } from '../../src/terminal/screen/input.ts';

function listen() {
  const inputs = [];
  return { inputs, feed: decoder((some) => inputs.push(...some)) };
}

function decoded(...pieces) {
  const { inputs, feed } = listen();
  for (const piece of pieces) feed(piece);
  return inputs;
}

const names = (...pieces) =>
  decoded(...pieces)
    .map(({ name, kind }) => name ?? kind)
    .join(' ');

afterEach(() => vi.useRealTimers());

describe('what a terminal sends', () => {
  it.each([
    ['\x1b[A\x1bOB\x1b[1;5C\x1b[D', 'up down right left'],
    ['\x1b[H\x1b[1~\x1b[F\x1b[4~\x1b[5~\x1b[6;2~', 'home home end end pageUp pageDown'],
    ['\x1bOQ\x1b[12~\x1b[[B', 'f2 f2 f2'],
    ['\r \x7f\x03\x1a', 'enter space backspace ctrl+c ctrl+z'],
    ['F?', 'f ?'],
    ['аТкзрй', 'f n r p h q'],
    ['はみすせくたｆ\u3000', 'f n r p h q f space'],
    ['\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<69;1;1M', 'up down right'],
    ['\x1b[I\x1b[O', 'blur'],
    ['\x1bn\x1b[24~\x1b[M nq\x1b[<128;1;1Mf', 'f'],
  ])('%j is: %s', (text, expected) => {
    expect(names(text)).toBe(expected);
    expect(names(...text), 'arriving a character at a time').toBe(expected);
  });

  it('gives the mouse’s button, place and modifiers', () => {
    expect(decoded('\x1b[<18;300;2M\x1b[<33;1;1M\x1b[<4;1;1m')).toEqual([
      { kind: 'press', button: 'right', x: 299, y: 1, shift: false, control: true },
      { kind: 'drag', button: 'middle', x: 0, y: 0, shift: false, control: false },
      { kind: 'release', button: 'left', x: 0, y: 0, shift: true, control: false },
    ]);
  });

  it('never takes pasted text for keys', () => {
    expect(decoded('\x1b[200~n q', '\r\x1b[20', '1~')).toEqual([{ kind: 'paste', text: 'n q\r' }]);
  });

  it('keeps only the start of an endless paste, and still finds its end', () => {
    const [paste, key] = decoded('\x1b[200~12x20', ...Array(300).fill('я'.repeat(65_536)), ' \x1b[20', '1~f');
    expect([paste.text.slice(0, 6), paste.text.length < 20_000, key.name]).toEqual(['12x20я', true, 'f']);
  });

  it('waits for a paste that stalls, wherever it does, until it ends or Ctrl-C is pressed', () => {
    vi.useFakeTimers();
    const { inputs, feed } = listen();
    for (const piece of ['\x1b[20', '0~n', 'q\x1b', '[201~', '\x1b[200~r', '\x03', 'f']) {
      feed(piece);
      vi.runAllTimers();
    }
    expect(inputs.map(({ name, text }) => name ?? text)).toEqual(['nq', 'ctrl+c', 'f']);
  });

  it('takes an escape that nothing follows for the Esc key, and forgets a sequence that never ends', () => {
    vi.useFakeTimers();
    const { inputs, feed } = listen();
    for (const piece of ['\x1b', '\x1b[<0;', 'f']) {
      feed(piece);
      vi.runAllTimers();
    }
    expect(inputs.map(({ name }) => name)).toEqual(['escape', 'f']);
  });
});
