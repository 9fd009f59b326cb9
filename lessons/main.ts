// The page behind /lessons/?exercise=N. Only `npm start` serves it: it is no part of the built site.
import './lessons.css';
import { element } from '../src/view/dom.ts';

const exercises = Object.entries(import.meta.glob('./*/main.ts')).map(([path, run]) => {
  const [number, ...words] = path.split('/')[1].split('-');
  return { number, title: words.join(' '), run };
});
const chosen = exercises.find(({ number }) => number === new URLSearchParams(location.search).get('exercise'));

/** A mistake in an exercise would otherwise leave a blank or frozen page, and no word of why. */
function showFault(error: unknown): void {
  document.querySelector('.fault')?.remove();
  document.body.prepend(element('p', { class: 'fault', role: 'alert' }, `${error}. The browser’s console says where.`));
}
addEventListener('error', (event) => showFault(event.error));
addEventListener('unhandledrejection', (event) => showFault(event.reason));

if (chosen) {
  void chosen.run();
} else {
  const links = exercises.map(({ number, title }) =>
    element('li', {}, element('a', { href: `?exercise=${number}` }, title)),
  );
  document.body.append(
    element('main', { class: 'window exercise' }, element('h1', {}, 'The exercises'), element('ol', {}, ...links)),
  );
}
