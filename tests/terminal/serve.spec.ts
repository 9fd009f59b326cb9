import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, it } from 'vitest';
import { COMMAND, environment, run } from './command.ts';

const site = join(COMMAND, '../../web');
const TYPES = {
  'index.html': 'text/html; charset=utf-8',
  'assets/a b.js': 'text/javascript; charset=utf-8',
  'assets/a.css': 'text/css; charset=utf-8',
  'manifest.webmanifest': 'application/manifest+json',
  'icon.svg': 'image/svg+xml',
  'icon.png': 'image/png',
  'other.bin': 'application/octet-stream',
};

describe('minesweeper serve, before the pages are built', () => {
  it('says how to build them', () => {
    expect(run(['serve', '--port', '0'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('npm run build'),
    });
  });
});

describe('minesweeper serve', () => {
  let address = new URL('about:blank');

  beforeAll(async () => {
    mkdirSync(`${site}/assets`, { recursive: true });
    for (const name of Object.keys(TYPES)) writeFileSync(`${site}/${name}`, `in ${name}`);
    writeFileSync(`${site}-private.txt`, 'private');
    symlinkSync(`${site}-private.txt`, `${site}/link.txt`);
    const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], { env: environment() });
    address = new URL(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
    return () => server.kill();
  });

  /** Unlike `fetch`, this sends the path just as it is written. */
  async function ask(path, method = 'GET') {
    const [response] = await once(request(address, { path, method }).end(), 'response');
    return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
  }

  it('listens on loopback', () => {
    expect(address.hostname).toBe('127.0.0.1');
  });

  it.each(Object.entries(TYPES))('serves %s as %s', async (name, type) => {
    expect(await ask(encodeURI(`/${name}`))).toEqual({ status: 200, type, body: `in ${name}` });
  });

  it('serves the game at /, answers HEAD, and takes nothing in', async () => {
    expect((await ask('/?lang=hu')).body).toBe('in index.html');
    expect(await ask('/', 'HEAD')).toMatchObject({ status: 200, body: '' });
    expect((await ask('/', 'PUT')).status).toBe(405);
  });

  it.each([
    '/none',
    '/assets',
    '/assets/',
    '/../web-private.txt',
    '/%2e%2e%2fweb-private.txt',
    '/link.txt',
    '/%00',
    '/%zz',
  ])('has nothing at %s', async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: 'Not Found' });
  });

  it('says that a port is busy', () => {
    expect(run(['serve', '--port', address.port])).toEqual({
      status: 1,
      stdout: '',
      stderr: `Port ${address.port} is in use. Choose another with --port; --port 0 finds a free one.\n`,
    });
  });
});
