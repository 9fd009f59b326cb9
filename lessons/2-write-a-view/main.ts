import { openLab } from '../../src/lab/openLab.ts';
import { SymbolView } from './starter/SymbolView.ts';
import view from './starter/SymbolView.ts?methods';

void openLab(
  { guestView: (model, controller, parent) => new SymbolView(model, controller, parent), guestMethods: { view } },
  '../',
);
