import { numbersIn } from '../numbers.ts';
import type { StorageWording } from './en.ts';

const { number } = numbersIn('ja');

export default {
  faults: {
    cannotSave: () => '現在は保存できません。ゲームはそのまま遊べます。',
    outdated: () =>
      '別のウィンドウで新しいバージョンが開いているため、ここでは保存できません。ページを再読み込みしてください。',
    blocked: () => '保存データを別のウィンドウが使用中です。そのウィンドウを閉じるまで、何も保存されません。',
    damaged: (key) => `保存データの一部（${key}）が壊れていたため、別の場所に移しました。ほかは無事です。`,
    newer: (key) =>
      `保存データの一部（${key}）は新しいバージョンのものです。そのまま残します。使うにはゲームを更新してください。`,
  },
  imported({ added, unfinished, dropped, isWhole }) {
    const sentences = [
      added > 0 && `${number(added)}件のゲームを取り込みました。`,
      unfinished > 0 && `途中のゲームを${number(unfinished)}件取り込みました。`,
      dropped > 0 && `上限のため、途中のゲームを${number(dropped)}件削除しました。`,
      !isWhole &&
        `保存領域がいっぱいか使えないため、${added + unfinished > 0 ? '残りは' : '何も'}取り込めませんでした。`,
    ];
    return sentences.filter(Boolean).join('') || 'このファイルに新しいゲームはありません。';
  },
  exported: ({ finished, unfinished, isWhole }) =>
    `終了したゲーム${number(finished)}件と途中のゲーム${number(unfinished)}件を書き出しました。${isWhole ? '' : '保存領域を読めなかったため、一部が欠けている可能性があります。'}`,
  lastExport: (date) => (date ? `最後の書き出し：${date}。` : 'まだ一度も書き出していません。'),
  mayBeCleared: 'このブラウザーは、容量不足のときや長く使わないときにゲームを消すことがあります（Safari は7日後）。',
  notices: {
    playedElsewhere: 'このゲームは別のウィンドウで進みました。',
    endedElsewhere: 'このゲームは別のウィンドウで終了しました。',
    partedWays: 'このゲームは別のウィンドウで違う手順に進みました。どちらも練習として残ります。',
  },
  notImported(problem) {
    if (problem.fault === 'notJson') return '取り込めませんでした：JSONではないか、途中で切れています。';
    if (problem.fault !== 'damaged') return '取り込めませんでした：新しいバージョンのファイルです。';
    if (['', 'format'].includes(problem.where))
      return '取り込めませんでした：このゲームで書き出したファイルではありません。';
    return `取り込めませんでした：ファイルが壊れています（${problem.where}）。`;
  },
} satisfies StorageWording;
