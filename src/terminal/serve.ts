import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure, type Subcommand, wholeNumberOption } from './cli/call.ts';
import { causeOf } from './cli/files.ts';
import { print } from './platform/stdio.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps saved games by address, so the port stays the same unless another is asked for. */
const DEFAULT_PORT = 4747;
/** Every file of the built command lies directly in dist/command. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../web/', import.meta.url));

export const serveCommand: Subcommand = {
  options: ['port'],

  async run(call) {
    const wording = call.locale.cli.serve;
    const port = wholeNumberOption(call, 'port', 0, 65535) ?? DEFAULT_PORT;
    if (!existsSync(`${SITE}index.html`)) throw new Failure(wording.notBuilt(SITE));
    const server = siteServer(SITE).listen(port, LOOPBACK);
    await once(server, 'listening').catch((error) => {
      const isBusy = error.code === 'EADDRINUSE';
      throw new Failure(isBusy ? wording.busy(port) : wording.cannotListen(port, causeOf(error, call.locale.cli)));
    });
    const bound = server.address() as AddressInfo;
    print(wording.listening(`http://${bound.address}:${bound.port}/`));
  },
};

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.md': 'text/markdown; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/vnd.microsoft.icon',
};

/** A server for the files in a folder, and for nothing outside it. */
function siteServer(folder: string): Server {
  return createServer(async ({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    // Whatever is wrong with a request, the answer says nothing about the disk.
    const file = await readInside(folder, url).catch(() => undefined);
    if (!file) return refuse(response, 404);
    response.writeHead(200, {
      'Content-Type': CONTENT_TYPES[extname(file.path)] ?? 'application/octet-stream',
      'Content-Length': file.bytes.length,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(file.bytes);
  });
}

/** Real paths are compared, so neither `..` in any spelling nor a link leads out of the folder. */
async function readInside(folder: string, url: string): Promise<{ path: string; bytes: Buffer } | undefined> {
  const asked = decodeURIComponent(url.split('?')[0]);
  const root = await realpath(folder);
  const path = await realpath(join(root, asked, asked.endsWith('/') ? 'index.html' : ''));
  return path.startsWith(root + sep) ? { path, bytes: await readFile(path) } : undefined;
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': CONTENT_TYPES['.txt'] }).end(STATUS_CODES[status]);
}
