import { keepOffline } from '../browser/offline.ts';
import { openLab } from './openLab.ts';

void openLab().then(keepOffline);
