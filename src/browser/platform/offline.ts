/**
 * Has the whole site kept for offline use. A newer version is fetched in the background and waits until every
 * tab is closed, so an update never changes the code under a game.
 */
export function keepOffline(): void {
  // The development server and the one-file game have no service worker, and a browser may refuse one.
  if (import.meta.env.MODE === 'production') navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
