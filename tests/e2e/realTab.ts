// Playwright makes each page of its own believe that it is in front. A tab that is driven by the bare DevTools protocol is
// hidden, frozen and closed just as a player's is.
import { expect } from '@playwright/test';

/** Resolves to a function that opens an address in a tab. Its tabs share a new profile. */
export async function realTabs(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devTools.send('Target.createBrowserContext', { disposeOnDetach: true });
  const waiting = [];
  devTools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result, error } = JSON.parse(message);
    waiting[id - 1]?.(error ? Promise.reject(new Error(error.message)) : result);
  });

  async function open(url, { inWindow = false } = {}) {
    const placing = inWindow ? { newWindow: true } : {};
    const { targetId } = await devTools.send('Target.createTarget', { url, browserContextId, ...placing });
    const { sessionId } = await devTools.send('Target.attachToTarget', { targetId });
    const send = (method, params?) =>
      new Promise((resolve) => {
        const message = JSON.stringify({ id: waiting.push(resolve), method, params });
        devTools.send('Target.sendMessageToTarget', { sessionId, message });
      });
    const tab = tabOf(send, async () =>
      (await devTools.send('Target.getTargets')).targetInfos.some((each) => each.targetId === targetId),
    );
    await tab.shows('main .moves b', /\d/);
    return tab;
  }
  return { open, dispose: () => devTools.detach() };
}

function tabOf(send, isOpen) {
  async function evaluate(run, argument?) {
    const expression = `(${run})(${JSON.stringify(argument)})`;
    const answer = await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    return answer.result.value;
  }
  const text = (selector) =>
    evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join('|'),
      selector,
    );
  return {
    evaluate,
    text,
    shows: (selector, pattern) => expect.poll(() => text(selector).catch(() => '')).toMatch(pattern),
    click: (selector) => evaluate((selector) => document.querySelector(selector).click(), selector),
    press: (key) => send('Input.dispatchKeyEvent', { type: 'keyDown', key }),
    bringToFront: () => send('Page.bringToFront'),
    freeze: () => send('Page.setWebLifecycleState', { state: 'frozen' }),
    async close() {
      send('Page.close');
      await expect.poll(isOpen).toBe(false);
    },
  };
}
