/**
 * What every Store must do. Each case gets an empty store, and returns what it found beside what it should find.
 * The cases use nothing but their argument, so that they can be sent into a real browser as they are.
 */
export const storeContract = {
  'has nothing under a new key': async (store) => [
    [await store.get('game'), await store.list('result/')],
    [undefined, []],
  ],

  'gives back the text it was given': async (store) => {
    const text = '{"name":"地雷 ő\\n"}\n\u001b';
    await store.set('result/a-1', text);
    return [await store.get('result/a-1'), text];
  },

  'takes calls in the order they were made': async (store) => {
    const calls = [store.set('game', 'first'.repeat(9999)), store.delete('game'), store.set('game', 'last')];
    const read = store.get('game');
    await Promise.all(calls);
    return [
      [await read, await store.get('game')],
      ['last', 'last'],
    ];
  },

  'deletes one entry, and does not mind a missing one': async (store) => {
    await store.set('replay/a', '1');
    await store.set('replay/b', '2');
    await store.delete('replay/a');
    await store.delete('replay/none');
    return [await store.list('replay/'), [['replay/b', '2']]];
  },

  'lists by prefix': async (store) => {
    for (const key of ['result/b', 'replay/a', 'result/a', 'results', 'game']) await store.set(key, `in ${key}`);
    const found = [(await store.list('result/')).sort(), (await store.keys('result/')).sort()];
    return [
      found,
      [
        [
          ['result/a', 'in result/a'],
          ['result/b', 'in result/b'],
        ],
        ['result/a', 'result/b'],
      ],
    ];
  },

  'tells a watcher of the keys under its prefix, until it stops': async (store) => {
    const heard = new Set();
    const until = async (key) => {
      while (!heard.has(key)) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    const stopFirst = store.watch('open/', (key) => heard.add(`first ${key}`));
    const stopSecond = store.watch('open/', (key) => heard.add(`second ${key}`));
    for (const key of ['board', 'open/a']) await store.set(key, '1');
    await Promise.all([until('first open/a'), until('second open/a')]);
    stopFirst();
    await store.set('open/b', '2');
    await until('second open/b');
    stopSecond();
    return [[...heard].sort(), ['first open/a', 'second open/a', 'second open/b']];
  },

  'loses none of many writes at once': async (store) => {
    await Promise.all(Array.from({ length: 50 }, (_, index) => store.set(`result/${index}`, `${index}`)));
    return [(await store.list('result/')).filter(([key, text]) => key === `result/${text}`).length, 50];
  },
};
