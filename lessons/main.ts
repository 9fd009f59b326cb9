// The page behind /lessons/?exercise=N. Only `npm start` serves it: it is no part of the built site.
import './lessons.css';
import { element } from '../src/view/dom.ts';

const exercises = Object.entries(import.meta.glob('./*/main.ts')).map(([path, run]) => {
  const [number, ...words] = path.split('/')[1].split('-');
  return { number, title: words.join(' '), run };
});
const chosen = exercises.find(({ number }) => number === new URLSearchParams(location.search).get('exercise'));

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
