import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { transformWithOxc } from 'vite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FileStore } from '../../src/terminal/platform/FileStore.ts';
import { open, win } from '../session/rig.ts';
import { storeContract } from '../storage/storeContract.ts';
import { newFile, newFolder } from './command.ts';

describe('FileStore', () => {
  it.each(Object.keys(storeContract))('%s', async (name) => {
    const [found, expected] = await storeContract[name](new FileStore(`${newFolder()}/not/made/yet`));
    expect(found).toEqual(expected);
  });

  it('overlooks the draft that a killed program left', async () => {
    const folder = newFolder();
    const store = new FileStore(folder);
    await store.set('result/a', 'whole');
    writeFileSync(`${folder}/result/b.json.123.tmp`, 'ha');
    expect(await store.list('')).toEqual([['result/a', 'whole']]);
  });

  it('tries again when a scanner holds the file during the rename', async () => {
    const store = new FileStore(newFolder());
    const busy = () => {
      throw Object.assign(new Error('busy'), { code: 'EPERM' });
    };
    const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(busy).mockImplementationOnce(busy);
    onTestFinished(() => rename.mockRestore());
    await store.set('result/a', 'whole');
    expect([await store.list(''), rename.mock.calls.length]).toEqual([[['result/a', 'whole']], 3]);
  });

  it('watches the real path of a folder that is given by another name', () => {
    const folder = newFolder();
    const alias = `${newFolder()}/alias`;
    fs.symlinkSync(folder, alias, 'junction');
    const watch = vi.spyOn(fs, 'watch');
    onTestFinished(() => watch.mockRestore());
    onTestFinished(new FileStore(alias).watch('open/', () => {}));
    expect(watch.mock.calls[0][0]).toBe(fs.realpathSync.native(`${folder}/open`));
  });

  it('finds the games of another program in a folder that cannot be watched', async () => {
    const watch = vi.spyOn(fs, 'watch').mockImplementation(() => {
      throw Object.assign(new Error('too many watchers'), { code: 'ENOSPC' });
    });
    onTestFinished(() => watch.mockRestore());
    const folder = newFolder();
    const first = await open({ store: new FileStore(folder) });
    expect((await first.history()).recent).toHaveLength(0);
    const second = await open({ store: new FileStore(folder) });
    win(second);
    await second.settled();
    expect((await first.history()).recent).toHaveLength(1);
  });

  it('flushes an entry and its folder, and passes over one that has gone', async () => {
    const store = new FileStore(newFolder());
    await store.set('result/a', 'whole');
    const flushed = [];
    const fsync = vi.spyOn(fs, 'fsyncSync').mockImplementation((file) => flushed.push(fs.fstatSync(file).isFile()));
    onTestFinished(() => fsync.mockRestore());
    await store.flush(['result/a', 'moves/gone']);
    expect(flushed.slice(0, 2)).toEqual([true, false]);
  });

  it('holds a whole text while a writer is at work, and after it is killed', async () => {
    const source = 'src/terminal/platform/FileStore.ts';
    const compiled = newFile('FileStore.mjs', (await transformWithOxc(readFileSync(source, 'utf8'), source)).code);
    const folder = newFolder();
    const script = `
      const store = new (await import('${pathToFileURL(compiled)}')).FileStore(process.argv[1]);
      for (let turn = 0; ; turn++) {
        await store.set('game', String(turn % 10).repeat(1e6));
        if (turn === 0) console.log('writing');
      }`;
    const store = new FileStore(folder);
    const lengths = new Set();
    for (let round = 0; round < 5; round++) {
      const writer = spawn(process.execPath, ['--input-type=module', '-e', script, folder]);
      await once(writer.stdout, 'data');
      for (let look = 0; look < 10; look++) lengths.add((await sleep(1).then(() => store.get('game')))?.length);
      writer.kill('SIGKILL');
      await once(writer, 'exit');
      lengths.add((await store.get('game'))?.length);
    }
    expect([...lengths]).toEqual([1e6]);
  });
});
