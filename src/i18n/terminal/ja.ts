import type { TerminalWording } from './en.ts';

export default {
  help: {
    usage: '使い方: minesweeper [コマンド] [オプション]',
    sections: [
      {
        title: 'コマンド:',
        rows: [
          ['play', 'マインスイーパーで遊ぶ（省略時の動作）'],
          ['records', 'ベストタイムと統計'],
          ['serve', 'このコンピューターのブラウザー向けにゲームを配信する'],
          ['cascade', '色合わせパズル「カスケード」で遊ぶ'],
          ['analyse FILE', '局面の確率と次の一手（--json も可）'],
          ['review FILE', 'リプレイの各手の評価（--json も可）'],
          ['inspect FILE...', '盤面やリプレイの数値を表示（--json も可）'],
          ['convert IN OUT', 'IN を .txt .mbf .mine .rawvf .json に変換'],
        ],
      },
      {
        title: 'play のオプション:',
        rows: [
          ['--level レベル', 'beginner（初級）、intermediate（中級）、expert（上級）'],
          ['--size RxC', '行数と列数（それぞれ5から100まで）'],
          ['--mines N', '地雷の数（--size と一緒に指定）'],
          ['--seed N', '同じ数と同じ初手なら同じ盤面になる'],
          ['--no-guess', '推測なしで解ける盤面'],
          ['--daily', '全員共通の今日の盤面'],
          ['--board ファイル', 'ファイルやリプレイの盤面で遊ぶ（- は標準入力）'],
          ['--plain', '1行ずつ入力する（スクリプトやスクリーンリーダー向け）'],
        ],
      },
      {
        title: 'records と serve のオプション:',
        rows: [
          ['--json', '表をJSONで出力する'],
          ['--export ファイル', '全ゲームを書き出す（ブラウザーでも読み込める）'],
          ['--import ファイル', '書き出したファイルのゲームを追加する'],
          ['--port N', '配信するポート（省略時は4747）'],
        ],
      },
      {
        title: 'cascade のオプション:',
        rows: [
          ['--size RxC', '行数と列数（それぞれ5から30まで）'],
          ['--colours N', '色数（5から8まで）'],
          ['--seed N', '同じ数と同じ手順なら同じ展開になる'],
        ],
      },
      {
        title: '共通のオプション:',
        rows: [
          ['--lang en|hu|ru|ja', '言語（省略時はロケールに従う）'],
          ['-h, --help', 'この説明を表示する'],
          ['-v, --version', 'バージョンを表示する'],
        ],
      },
      {
        title: '例:',
        rows: [
          ['minesweeper --level expert'],
          ['minesweeper --size 12x20 --mines 40'],
          ['echo "open 5 5" | minesweeper --seed 7'],
          ['minesweeper records --export games.json'],
        ],
      },
    ],
    footer: '終了ステータス: 正常なら0、不正なファイルや失敗は1、呼び出しの誤りは2。',
  },
  seeHelp: '「minesweeper --help」を参照してください。',
  unknownCommand: (name, known) => `「${name}」というコマンドはありません。使えるのは ${known.join('、')} です。`,
  unknownOption: (option) => `このコマンドに ${option} というオプションはありません。`,
  needsValue: (option) => `${option} には値が必要です。`,
  takesNoValue: (option) => `${option} に値は指定できません。`,
  needsChoice: (option, choices) => `${option} には ${choices.join('、')} のいずれかを指定してください。`,
  needsNumber: (option, min, max) => `${option} には${min}から${max}までの整数を指定してください。`,
  conflict: (first, second) => `${first} と ${second} は同時に指定できません。`,
  missingOperand: (name) => `引数 ${name} がありません。`,
  extraOperand: (text) => `「${text}」は余分な引数です。`,
  needsSize: '--size には 16x30 のように行数と列数を指定してください。',
  minesNeedSize: '--mines には --size も必要です。',
  unexpected: (detail) => `予期しないエラーが発生しました: ${detail}`,

  standardInput: '標準入力',
  cannotRead: (name, cause) => `${name} を読み込めません：${cause}。`,
  cannotWrite: (name, cause) => `${name} に書き込めません：${cause}。`,
  tooLarge: (name, megabytes) => `${name} を読み込めません：${megabytes} MBを超えています。`,
  noLayout: (name) => `${name} には地雷の位置がないため、プレイできません。`,
  causes: {
    ENOENT: 'ファイルまたはフォルダーがありません',
    ENOTDIR: 'パスの一部がフォルダーではありません',
    EISDIR: 'これはフォルダーです',
    EACCES: 'アクセス権がありません',
    EROFS: 'ディスクが読み取り専用です',
    ENOSPC: 'ディスクに空きがありません',
  },

  serve: {
    listening: (address) => `マインスイーパーは ${address} で遊べます。Ctrl-C で停止します。`,
    busy: (port) => `ポート${port}は使用中です。--port で別の番号を指定してください。--port 0 なら空きを探します。`,
    cannotListen: (port, cause) => `ポート${port}で配信できません：${cause}。`,
    notBuilt: (folder) => `${folder} にページがありません。「npm run build」で作成してください。`,
  },
} satisfies TerminalWording;
