import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { number } = numbersIn('ja');

export default {
  faults: {
    cannotSave: () => '現在は保存できません。ゲームはそのまま遊べます。',
    damaged: (key) => `保存データの一部（${key}）が壊れていたため、別の場所に移しました。ほかは無事です。`,
    newer: (key) =>
      `保存データの一部（${key}）は新しいバージョンのものです。そのまま残します。使うにはゲームを更新してください。`,
  },
  imported: (added) =>
    added === 0 ? 'このファイルに新しいゲームはありません。' : `${number(added)}件のゲームを取り込みました。`,
  notImported(problem) {
    if (problem.fault === 'notJson') return '取り込めませんでした：JSONではないか、途中で切れています。';
    if (problem.fault !== 'damaged') return '取り込めませんでした：新しいバージョンのファイルです。';
    if (['', 'format'].includes(problem.where))
      return '取り込めませんでした：このゲームで書き出したファイルではありません。';
    return `取り込めませんでした：ファイルが壊れています（${problem.where}）。`;
  },
} satisfies StorageWording;
