import { describe, expect, it } from 'vitest';
import { safeText, table, widthOf, wrap } from '../../src/terminal/text/width.ts';

describe('text for a terminal', () => {
  it('loses its escapes, line breaks and changes of direction, and nothing else', () => {
    expect(safeText('a\x1b[2J\r\n\x9b\u202eb')).toBe('a\ufffd[2J\ufffd\ufffd\ufffd\ufffdb');
    expect(safeText('Őz Сапёр 地雷')).toBe('Őz Сапёр 地雷');
  });

  it('is measured in columns', () => {
    expect(['Őz', 'Сапёр', '地雷：9', 'e\u0301', ''].map(widthOf)).toEqual([2, 5, 7, 1, 0]);
  });

  it('wraps between words, and inside a word only if it must', () => {
    expect(wrap('one two  three', 8)).toEqual(['one two', 'three']);
    expect(wrap('a Intermediate', 8)).toEqual(['a Interm', 'ediate']);
    expect(wrap('', 8)).toEqual(['']);
  });

  it('wraps Japanese anywhere but before a full stop or after an opening bracket', () => {
    expect(wrap('地雷です。次は「旗」', 8)).toEqual(['地雷で', 'す。次は', '「旗」']);
  });

  it('lines up in a table', () => {
    const rows = [
      ['地雷', '9', 'a'],
      ['x\x1b', '100', ''],
    ];
    expect(table(rows, 'lr')).toEqual(['地雷    9  a', 'x\ufffd    100']);
  });
});
