import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { plural } = numbersIn('ru');

export default {
  faults: {
    cannotSave: () => 'Сейчас здесь ничего нельзя сохранить. Играть по-прежнему можно.',
    damaged: (key) => `Часть сохранённых данных (${key}) повреждена и отложена в сторону. Остальное цело.`,
    newer: (key) =>
      `Часть данных (${key}) сохранена более новой версией. Она не тронута; чтобы открыть её, обновите игру.`,
  },
  imported: (added) =>
    added === 0
      ? 'В этом файле нет новых партий.'
      : plural(added, { one: 'Добавлена # партия.', few: 'Добавлены # партии.', other: 'Добавлено # партий.' }),
  notImported(problem) {
    if (problem.fault === 'notJson') return 'Ничего не импортировано: файл не в формате JSON или обрезан.';
    if (problem.fault !== 'damaged') return 'Ничего не импортировано: файл создан более новой версией игры.';
    if (['', 'format'].includes(problem.where)) return 'Ничего не импортировано: это не файл экспорта этой игры.';
    return `Ничего не импортировано: файл повреждён (${problem.where}).`;
  },
} satisfies StorageWording;
