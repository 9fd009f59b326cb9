import { openLab } from '../../src/lab/openLab.ts';
import { EmojiView } from './starter/EmojiView.ts';
import view from './starter/EmojiView.ts?methods';

void openLab(
  { guestView: (model, controller, parent) => new EmojiView(model, controller, parent), guestMethods: { view } },
  '../',
);
