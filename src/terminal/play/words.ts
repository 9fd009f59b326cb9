import { highlightsOf, withoutStripes } from '../../coach/advice.ts';
import { parseNumbers, splitLine } from '../../controller/parseCommand.ts';
import type { ContestTables } from '../../features/daily/sentences.ts';
import { calendarLines, shareLines } from '../../features/daily/terminal.ts';
import { riskText } from '../../features/replay/terminal.ts';
import { gameLines, pictureLines } from '../../features/unfinished/terminal.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readLink } from '../../formats/link.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { Session } from '../../session/Session.ts';
import { positionOf } from '../../solver/position.ts';
import { MOST_UNFINISHED } from '../../storage/OpenGames.ts';
import { colourDepth, print } from '../platform/stdio.ts';
import type { CoachTables } from '../text/coachTables.ts';
import { explainedBoard, highlightedBoard, percentBoard } from '../text/drawings.ts';
import type { PlayTables } from '../text/playTables.ts';
import { safeText } from '../text/width.ts';

type LineTables = CoachTables & PlayTables & { needsNothing(name: string): string };

/** `r` and `o` are taken. */
const SHORT_NAMES = ['undo', 'games', 'hint', 'percent', 'watch', 'daily'];
const WITH_WORDS = ['watch', 'games', 'daily', 'code'];

/** The commands beyond the four classes' own. The function that this returns gives nothing for any other word. */
export function sessionCommands(
  session: Session,
  wording: LineTables,
  contest: ContestTables,
  catchUp: (options: { drawsAnyway: true }) => Promise<void>,
): (line: string) => Promise<string[] | undefined> {
  const { model, coach, getState, settled } = session;
  const excuse = (failure = getState().coach.failure): string[] => [
    failure ? safeText(wording.solverFailed(failure.message)) : wording.gameOver,
  ];

  const commands: Record<string, (rest: string, line: string) => Promise<string[]>> = {
    async undo() {
      const wentBack = await session.goBack();
      await catchUp({ drawsAnyway: true });
      return wentBack ? [] : [wording.nothingToUndo];
    },

    daily: (day) =>
      session.playDaily(day || undefined).then(
        () => [],
        (error) => [error instanceof RangeError ? wording.needsDay : wording.solverFailed(error.message)],
      ),

    async start() {
      session.start();
      return [];
    },

    calendar: async () => calendarLines(await session.calendar(), contest),

    async share() {
      const lines = await shareLines(session, contest);
      return lines.length > 0 ? lines : [wording.nothingToShare];
    },

    async code(_, line) {
      try {
        const content = readLink(line);
        if (!content) return [wording.needsCode];
        await session.open(content);
        return [];
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        return [safeText((await loadWording(formatTranslations, wording.language)).explain(error))];
      }
    },

    async games(number) {
      const games = await session.unfinishedGames();
      const chosen = /^\d+$/.test(number) ? games[Number(number) - 1] : undefined;
      if (games.length === 0) return [wording.nothingToUndo];
      if (number)
        return chosen
          ? session.resume(chosen.id).then(
              () => [],
              () => [wording.nothingToUndo],
            )
          : [wording.games.needsNumber];
      const pictures = games.map((game) => pictureLines(game, 9, 60).map((line) => `   ${line}`));
      return [
        ...gameLines(games, wording).flatMap((line, index) => [line, ...pictures[index]]),
        wording.games.limit(MOST_UNFINISHED),
      ];
    },

    async hint() {
      coach.showHint();
      await settled();
      const { hint, stage } = getState().coach;
      if (!hint) return excuse();
      if (stage === 'answer') return explainedBoard(positionOf(model), hint, wording);
      const board = highlightedBoard(positionOf(model), highlightsOf(hint, stage), wording);
      return [...board, wording.look(hint), wording.askAgain.line];
    },

    async percent() {
      coach.showOdds(true);
      await settled();
      const { odds } = getState().coach;
      const lines = odds ? percentBoard(positionOf(model), odds, wording, colourDepth()) : excuse();
      coach.showOdds(false);
      return lines;
    },

    async watch(howMany) {
      const [steps, ...extra] = howMany === 'all' ? [Infinity] : parseNumbers(howMany || '1');
      if (!(steps >= 1) || extra.length > 0) return [wording.needsSteps];
      if (model.hasEnded()) return excuse();
      coach.watch('stepping');
      await settled();
      for (let step = 0, { hint } = getState().coach; hint && step < steps; step++, { hint } = getState().coach) {
        print(wording.explain(withoutStripes(hint)).join('\n'));
        coach.step();
        await catchUp({ drawsAnyway: true });
      }
      coach.dismiss();
      return getState().coach.failure ? excuse() : [];
    },

    async review() {
      const viewer = await session.openReplay();
      if (!viewer) return [wording.notOver];
      await settled();
      const { review, failure } = viewer.getState();
      const lines = review ? riskText(review, viewer, wording) : excuse(failure);
      viewer.close();
      return lines;
    },

    async ordinary() {
      if (getState().dealing.kind === 'idle') return [wording.nothingHeld];
      session.dealer.dealOrdinary();
      return [];
    },
  };

  return async (line) => {
    const { word, rest } = splitLine(line);
    const name = SHORT_NAMES.find((full) => word === full[0]) ?? word;
    if (!Object.hasOwn(commands, name)) return undefined;
    return rest && !WITH_WORDS.includes(name) ? [wording.needsNothing(name)] : commands[name](rest, line);
  };
}
