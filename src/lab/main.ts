import { keepOffline } from '../browser/platform/page.ts';
import { openLab } from './openLab.ts';

void openLab().then(keepOffline);
