import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { number } = numbersIn('hu');

export default {
  faults: {
    cannotSave: () => 'Itt most semmit sem lehet menteni. Játszani ettől még tudsz.',
    outdated: () => 'Egy másik ablakban a játék újabb változata fut, ezért ez nem tud menteni. Töltsd újra az oldalt.',
    blocked: () => 'A mentett játszmákat a játék egy másik ablaka foglalja. Zárd be; addig semmi sem mentődik.',
    damaged: (key) => `Egy mentett adat (${key}) megsérült, ezért félretettük. A többi ép.`,
    newer: (key) =>
      `Egy mentett adat (${key}) újabb változatból való. Érintetlen marad; a használatához frissítsd a játékot.`,
  },
  imported({ added, unfinished, dropped, isWhole }) {
    const sentences = [
      added > 0 && `${number(added)} játszma importálva.`,
      unfinished > 0 && `${number(unfinished)} félbehagyott játszma importálva.`,
      dropped > 0 && `A korlát miatt ${number(dropped)} félbehagyott játszma kiesett.`,
      !isWhole &&
        `${added + unfinished > 0 ? 'A többit' : 'Semmit'} nem sikerült importálni: a tárhely megtelt, vagy nem használható.`,
    ];
    return sentences.filter(Boolean).join(' ') || 'Ebben a fájlban nincs új játszma.';
  },
  exported: ({ finished, unfinished, isWhole }) =>
    `${number(finished)} befejezett és ${number(unfinished)} félbehagyott játszma exportálva.${isWhole ? '' : ' A tárhely nem volt olvasható, ezért a fájl hiányos lehet.'}`,
  lastExport: (date) => (date ? `Utolsó exportálás: ${date}.` : 'Ezekről a játszmákról még nem készült export.'),
  mayBeCleared:
    'Ez a böngésző helyszűkében vagy hosszabb távollét után törölheti a játszmáidat; a Safari hét nap után teszi.',
  notices: {
    playedElsewhere: 'Ez a játék egy másik ablakban folytatódott.',
    endedElsewhere: 'Ez a játék egy másik ablakban véget ért.',
    partedWays: 'Ez a játék egy másik ablakban másképp folytatódott. Mindkettő megmarad, gyakorlásként.',
  },
  notImported(problem) {
    if (problem.fault === 'notJson') return 'Nem történt importálás: a fájl nem JSON, vagy csonka.';
    if (problem.fault !== 'damaged') return 'Nem történt importálás: a fájl a játék újabb változatából való.';
    if (['', 'format'].includes(problem.where))
      return 'Nem történt importálás: a fájl nem ennek a játéknak az exportja.';
    return `Nem történt importálás: a fájl sérült (${problem.where}).`;
  },
} satisfies StorageWording;
