import { element, setText } from '../../src/view/dom.ts';
import { ButtonView } from './starter/ButtonView.ts';
import { ConsoleView } from './starter/ConsoleView.ts';
import { Controller } from './starter/Controller.ts';
import { Model } from './starter/Model.ts';

const strip = element('div', { class: 'strip' });
const screen = element('pre', { role: 'status' });
const input = element('input', { type: 'text', autocapitalize: 'none' });
const form = element('form', {}, element('label', {}, 'Console: ', input));
const task = 'Cell 3 is a mine. Flag it with a right click, and click it. Then type "open 3".';
const heading = element('h1', {}, 'The rule in the wrong place');
document.body.append(
  element('main', { class: 'window exercise' }, heading, element('p', {}, task), strip, screen, form),
);

const model = new Model('..*..');
const controller = new Controller(model);
new ButtonView(model, controller, strip);
const consoleView = new ConsoleView(model, controller, (text) => setText(screen, text));

form.addEventListener('submit', (event) => {
  event.preventDefault();
  consoleView.type(input.value);
  input.value = '';
});
