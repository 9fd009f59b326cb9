// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each gives the same few WebDriver commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

const whenUp = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 200 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program with a home of its own. Returns the function that ends it, with all that it has started. */
function start(home, command, args) {
  const child = spawn(command, args, {
    detached: true,
    stdio: 'ignore',
    // A session bus would start a portal, which mounts a folder in the home that then cannot be removed.
    env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
  });
  child.on('error', () => console.error(`${command} is not installed; .ci/run names its package.`));
  return async () => {
    process.kill(-child.pid);
    await once(child, 'exit');
    await rm(home, { recursive: true, maxRetries: 20 });
  };
}

/** Firefox speaks WebDriver over a socket, each message as JSON after its length and a colon. */
async function firefox() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'firefox-'))];
  writeFileSync(join(home, 'user.js'), `user_pref("marionette.port", ${port});`);
  const quit = start(home, 'firefox-esr', ['--headless', '--marionette', '--profile', home]);
  const socket = await whenUp(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  const pieces = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    const start = unread.indexOf(':') + 1;
    const end = start + Number.parseInt(unread, 10);
    if (!start || unread.length < end) {
      unread = Buffer.concat([unread, (await pieces.next()).value]);
      return receive();
    }
    const message = JSON.parse(unread.subarray(start, end));
    unread = unread.subarray(end);
    return message;
  }
  async function send(name, body) {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send('NewSession', {});
  return {
    go: (url) => send('Navigate', { url }),
    execute: (script, args) => send('ExecuteScript', { script, args, sandbox: null }),
    act: (actions) => send('PerformActions', { actions }),
    quit: () => socket.destroy() && quit(),
  };
}

async function webKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'webkit-'))];
  const quit = start(home, 'xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`]);
  let path = '/session';
  async function send(command, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}${command}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } };
  path += `/${(await whenUp(() => send('', { capabilities }))).sessionId}`;
  return {
    go: (url) => send('/url', { url }),
    execute: (script, args) => send('/execute/sync', { script, args }),
    act: (actions) => send('/actions', { actions }),
    quit,
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webKit };
