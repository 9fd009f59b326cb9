/** The whole picture, with a grid that the player lays over its board. */

import { input, labelled, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, card, div, paragraph } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { Box } from './pixels.ts';
import type { Reading } from './Reading.ts';
import type { PictureOptions } from './readPicture.ts';
import './picture.css';

/** The reader's limit. Importing it would bring the reader into the page's own script. */
const MAX_SIDE = 100;
/** In the picture's pixels. */
const SMALLEST_BOX = 9;
const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The box after a drag, or a key, of so many of the picture's pixels. */
type Move = (box: Box, across: number, down: number) => Box;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** Without a reading to start from, the grid starts in the middle of the picture. `status` is shown over the buttons. */
export function gridAdjuster(
  { picture, editor, window: { cancel } }: Locale,
  { bitmap, reading, status }: { bitmap: ImageBitmap; reading?: Reading; status: HTMLElement },
  { onRead, onCancel }: { onRead(options: PictureOptions): void; onCancel(): void },
): HTMLElement {
  const { adjust: wording } = picture;
  const { width, height } = bitmap;
  let box = reading?.box ?? { left: 0.1 * width, top: 0.1 * height, right: 0.9 * width, bottom: 0.9 * height };
  const canvas = element('canvas', { width, height, role: 'img', 'aria-label': picture.name });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
  const countField = (value = 9) => input({ type: 'number', min: 1, max: MAX_SIDE, required: true, value }, draw);
  const rows = countField(reading?.rows.length);
  const columns = countField(reading?.rows[0].length);
  const lines = div('lines');
  const frame = div('box', lines);

  function draw(): void {
    const { left, top, right, bottom } = box;
    const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    frame.style.inset = shares.map((share) => `${100 * share}%`).join(' ');
    lines.style.backgroundSize = `${100 / columns.valueAsNumber}% ${100 / rows.valueAsNumber}%`;
  }

  function movable(handle: HTMLElement, move: Move): HTMLElement {
    let drag: { box: Box; x: number; y: number } | undefined;
    handle.addEventListener('pointerdown', ({ pointerId, pageX, pageY }) => {
      handle.setPointerCapture(pointerId);
      drag = { box, x: pageX, y: pageY };
    });
    handle.addEventListener('lostpointercapture', () => {
      drag = undefined;
    });
    handle.addEventListener('pointermove', ({ pageX, pageY }) => {
      if (!drag) return;
      const scale = width / canvas.getBoundingClientRect().width;
      box = move(drag.box, scale * (pageX - drag.x), scale * (pageY - drag.y));
      draw();
    });
    handle.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 10 : 1;
      box = move(box, step * arrow[0], step * arrow[1]);
      draw();
    });
    return handle;
  }

  const corner = (label: string, name: string): HTMLElement =>
    element('button', { type: 'button', class: `corner ${name}`, 'aria-label': label });
  const topLeft = movable(corner(wording.topLeft, 'first'), (from, across, down) => ({
    ...from,
    left: clamp(from.left + across, 0, from.right - SMALLEST_BOX),
    top: clamp(from.top + down, 0, from.bottom - SMALLEST_BOX),
  }));
  const bottomRight = movable(corner(wording.bottomRight, 'last'), (from, across, down) => ({
    ...from,
    right: clamp(from.right + across, from.left + SMALLEST_BOX, width),
    bottom: clamp(from.bottom + down, from.top + SMALLEST_BOX, height),
  }));
  movable(lines, ({ left, top, right, bottom }, across, down) => {
    const x = clamp(across, -left, width - right);
    const y = clamp(down, -top, height - bottom);
    return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  });
  frame.append(topLeft, bottomRight);

  function readExactly(): void {
    if (rows.reportValidity() && columns.reportValidity())
      onRead({ box, rowCount: rows.valueAsNumber, columnCount: columns.valueAsNumber });
  }

  draw();
  const whole = div('whole-picture', canvas, frame);
  whole.style.setProperty('--ratio', String(width / height));
  const fields = div('fields', labelled(editor.rows, rows), labelled(editor.columns, columns));
  const buttons = buttonRow(
    textButton(wording.exactly, readExactly, { primary: true }),
    textButton(wording.roughly, () => onRead({ box })),
    textButton(cancel, onCancel),
  );
  return div(
    'workspace adjuster',
    div('card', whole),
    card(wording.title, paragraph(wording.howTo), fields, status, buttons),
  );
}
