// A desktop of the test's own: a virtual display, a session bus, Orca and a browser. Keys go in, and speech comes out.
// ORCA_LOG names a file for Orca's whole log, which says why it spoke or did not.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** Orca needs no voice to log its speech. It logs to stderr, since it would buffer a debug file. */
const ORCA_SETTINGS = `
import orca.debug, orca.settings
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.speechServerFactory = None
orca.settings.speechFactoryModules = []
orca.settings.sayAllOnLoad = False
orca.settings.enableKeyEcho = False
orca.settings.enableBraille = False
orca.settings.enableSound = False
`;
/** A session bus that starts no service but those in `folder`. */
const busSettings = (folder) => `
<busconfig>
  <type>session</type>
  <listen>unix:dir=${folder}</listen>
  <servicedir>${folder}</servicedir>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`;
const FIREFOX_SETTINGS = `
user_pref("browser.newtab.preload", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
`;
const CHROMIUM_FLAGS = [
  '--force-renderer-accessibility',
  '--no-first-run',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--window-size=1366,768',
  ...(process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : []),
];

const BROWSERS = {
  chromium: (profile, url) => ['chromium', ...CHROMIUM_FLAGS, `--user-data-dir=${profile}`, `--app=${url}`],
  firefox(profile, url) {
    writeFileSync(join(profile, 'user.js'), FIREFOX_SETTINGS);
    return ['firefox-esr', '--profile', profile, '--kiosk', url];
  },
};

export async function openDesktop() {
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: 1,
    GNOME_ACCESSIBILITY: 1,
  };
  const running = [];
  const xdotool = (...args) => promisify(execFile)('xdotool', args, { env, timeout: 60_000 });

  function start(command, stdio = 'ignore') {
    // Each dies with this process, since an Orca that an interrupted run left behind would keep the next from starting.
    const child = spawn('setpriv', ['--pdeathsig', 'KILL', ...command], { detached: true, stdio, env });
    running.push(child);
    return child;
  }

  async function firstLineOf(...command) {
    const [line] = await once(createInterface(start(command, ['ignore', 'pipe', 'ignore']).stdout), 'line');
    return line;
  }

  /** Ends the program that was started last, with all that it has started. */
  async function stopLast() {
    const child = running.pop();
    if (child.exitCode !== null) return;
    process.kill(-child.pid, child.spawnargs.includes('Xvfb') ? 'SIGTERM' : 'SIGKILL');
    await once(child, 'exit');
  }

  env.DISPLAY = `:${await firstLineOf('Xvfb', '-displayfd', '1', '-screen', '0', '1366x768x24')}`;
  copyFileSync('/usr/share/dbus-1/services/org.a11y.Bus.service', join(home, 'org.a11y.Bus.service'));
  writeFileSync(join(home, 'bus.conf'), busSettings(home));
  env.DBUS_SESSION_BUS_ADDRESS = await firstLineOf('dbus-daemon', `--config-file=${home}/bus.conf`, '--print-address');
  writeFileSync(join(home, 'orca-customizations.py'), ORCA_SETTINGS);

  return {
    startOrca(onSpeech) {
      const orca = start(['orca', '--user-prefs', home], ['ignore', 'inherit', 'pipe']);
      createInterface(orca.stderr).on('line', (line) => {
        if (process.env.ORCA_LOG) appendFileSync(process.env.ORCA_LOG, `${line}\n`);
        const [, text] = line.match(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/) ?? [];
        if (text) onSpeech(text);
      });
    },
    press: (keys) => xdotool('key', ...keys),
    type: (text) => xdotool('type', text),
    async openBrowser(name, url) {
      start(BROWSERS[name](mkdtempSync(join(home, 'profile-')), url));
      // There is no window manager to give it the focus.
      await xdotool('search', '--sync', '--onlyvisible', '--name', 'Minesweeper|MVC', 'windowfocus');
    },
    closeBrowser: stopLast,
    async close() {
      while (running.length > 0) await stopLast();
      await rm(home, { recursive: true, maxRetries: 20 });
    },
  };
}
