import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { number, plural } = numbersIn('ru');

export default {
  faults: {
    cannotSave: () => 'Сейчас здесь ничего нельзя сохранить. Играть по-прежнему можно.',
    outdated: () => 'В другом окне открыта более новая версия игры, поэтому здесь сохранять нельзя. Обновите страницу.',
    blocked: () => 'Сохранённые партии заняты другим окном игры. Закройте его; до тех пор ничего не сохраняется.',
    damaged: (key) => `Часть сохранённых данных (${key}) повреждена и отложена в сторону. Остальное цело.`,
    newer: (key) =>
      `Часть данных (${key}) сохранена более новой версией. Она не тронута; чтобы открыть её, обновите игру.`,
  },
  imported({ added, unfinished, dropped, isWhole }) {
    const sentences = [
      added > 0 &&
        plural(added, { one: 'Добавлена # партия.', few: 'Добавлены # партии.', other: 'Добавлено # партий.' }),
      unfinished > 0 && `Добавлено незаконченных партий: ${number(unfinished)}.`,
      dropped > 0 && `Из-за предела удалено незаконченных партий: ${number(dropped)}.`,
      !isWhole &&
        `${added + unfinished > 0 ? 'Остальное' : 'Ничего'} не импортировано: хранилище заполнено или недоступно.`,
    ];
    return sentences.filter(Boolean).join(' ') || 'В этом файле нет новых партий.';
  },
  exported: ({ finished, unfinished, isWhole }) =>
    `Экспортировано партий: законченных ${number(finished)}, незаконченных ${number(unfinished)}.${isWhole ? '' : ' Хранилище не удалось прочитать, поэтому файл может быть неполным.'}`,
  lastExport: (date) => (date ? `Последний экспорт: ${date}.` : 'Эти партии ещё ни разу не экспортировались.'),
  mayBeCleared:
    'Этот браузер может удалить ваши партии при нехватке места или после долгого перерыва; Safari делает это через семь дней.',
  notices: {
    playedElsewhere: 'Эта игра продолжилась в другом окне.',
    endedElsewhere: 'Эта игра закончилась в другом окне.',
    partedWays: 'В другом окне эта игра пошла иначе. Обе сохранены как тренировочные.',
  },
  notImported(problem) {
    if (problem.fault === 'notJson') return 'Ничего не импортировано: файл не в формате JSON или обрезан.';
    if (problem.fault !== 'damaged') return 'Ничего не импортировано: файл создан более новой версией игры.';
    if (['', 'format'].includes(problem.where)) return 'Ничего не импортировано: это не файл экспорта этой игры.';
    return `Ничего не импортировано: файл повреждён (${problem.where}).`;
  },
} satisfies StorageWording;
