import { PassThrough } from 'node:stream';
import { test } from 'node:test';
import { viewContract } from 'minesweeper-mvc/testing';
import { play } from './play.js';

function attach(session) {
  const input = new PassThrough();
  let written = '';
  const playing = play(session, input, (text) => {
    written += text;
  });
  // Old boards scroll away: what is on show begins at the last line of column numbers.
  const text = () => written.split(/ {3}1 2.*\n/).at(-1);
  return {
    text,
    picture: () => Array.from(text().matchAll(/^\d+ (.*)/gm), ([, row]) => row.replaceAll(' ', '')).join(' '),
    dispose() {
      input.end();
      return playing;
    },
  };
}

for (const { name, run } of viewContract(attach)) test(name, run);
