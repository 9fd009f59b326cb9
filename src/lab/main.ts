import { keepOffline } from '../browser/platform/offline.ts';
import { openLab } from './openLab.ts';

void openLab().then(keepOffline);
