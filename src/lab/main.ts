import { openLab } from './openLab.ts';

void openLab();
