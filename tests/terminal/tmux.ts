import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, environment, newFile, newFolder } from './command.ts';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** A shell in a real pseudo-terminal of 80×24, in which `minesweeper` is the built command. It ends with the test. */
export function openTerminal(changes = {}) {
  const folder = newFolder();
  const env = environment({ HOME: folder, ...changes });
  const tmux = (...args) => execFileSync('tmux', ['-u', '-S', `${folder}/socket`, ...args], { env, encoding: 'utf8' });
  const script = `echo $$ > '${folder}/pid'; exec '${process.execPath}' '${COMMAND}' "$@"`;
  const profile = newFile('profile', `PS1='$ '; minesweeper() { sh '${newFile('start', script)}' "$@"; }`);
  tmux('-f', '/dev/null', 'new-session', '-d', '-x', '80', '-y', '24', 'bash', '--rcfile', profile);
  let isOpen = true;
  const close = () => {
    if (isOpen) tmux('kill-server');
    isOpen = false;
  };
  onTestFinished(close);

  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  const about = (format) => tmux('display-message', '-p', format).trim();
  return {
    home: env.MINESWEEPER_HOME,
    screen,
    close,
    /** Takes tmux's names for keys, such as `Up` or `C-z`. */
    press: (...keys) => tmux('send-keys', ...keys),
    type: (text) => tmux('send-keys', '-l', '--', text),
    enter: (line) => tmux('send-keys', '-l', '--', `${line}\r`),
    resize: (width, height) => tmux('resize-window', '-x', `${width}`, '-y', `${height}`),
    shows: (text) => eventually(() => screen()).toMatch(text),
    pid: () => Number(readFileSync(`${folder}/pid`, 'utf8')),
    modes: () => about('screen=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag} wrap=#{wrap_flag}'),
  };
}

/** The game that the next start would show, as it is stored. */
export const savedGame = ({ home }) => JSON.parse(readFileSync(`${home}/board.json`, 'utf8')).game;
