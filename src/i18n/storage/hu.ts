import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { number } = numbersIn('hu');

export default {
  faults: {
    cannotSave: () => 'Itt most semmit sem lehet menteni. Játszani ettől még tudsz.',
    damaged: (key) => `Egy mentett adat (${key}) megsérült, ezért félretettük. A többi ép.`,
    newer: (key) =>
      `Egy mentett adat (${key}) újabb változatból való. Érintetlen marad; a használatához frissítsd a játékot.`,
  },
  imported: (added) => (added === 0 ? 'Ebben a fájlban nincs új játszma.' : `${number(added)} játszma importálva.`),
  notImported(problem) {
    if (problem.fault === 'notJson') return 'Nem történt importálás: a fájl nem JSON, vagy csonka.';
    if (problem.fault !== 'damaged') return 'Nem történt importálás: a fájl a játék újabb változatából való.';
    if (['', 'format'].includes(problem.where))
      return 'Nem történt importálás: a fájl nem ennek a játéknak az exportja.';
    return `Nem történt importálás: a fájl sérült (${problem.where}).`;
  },
} satisfies StorageWording;
