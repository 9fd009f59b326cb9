import { truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import english from '../../src/i18n/en/terminal.ts';
import { readInput } from '../../src/terminal/cli/files.ts';
import { newFile, newFolder } from './command.ts';

describe('readInput', () => {
  it('gives the bytes of a file', async () => {
    expect([...(await readInput(newFile('a.mbf', Uint8Array.of(0, 255, 10)), english.cli))]).toEqual([0, 255, 10]);
  });

  it('names the file and the cause', async () => {
    const folder = newFolder();
    await expect(readInput(folder, english.cli)).rejects.toThrow(`Cannot read ${folder}: it is a folder.`);
    await expect(readInput(`${folder}/none`, english.cli)).rejects.toThrow('none: there is no such file or folder.');
  });

  it('takes 20 MB and no more', async () => {
    const path = newFile('large', '');
    truncateSync(path, 20 * 2 ** 20);
    expect((await readInput(path, english.cli)).length).toBe(20 * 2 ** 20);
    truncateSync(path, 20 * 2 ** 20 + 1);
    await expect(readInput(path, english.cli)).rejects.toThrow('it is larger than 20 MB.');
  });
});
