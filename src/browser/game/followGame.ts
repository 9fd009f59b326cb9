import { type App, onDemand } from './App.ts';

/** Brings in each part of the game when the game first has need of it, and offers a way back from a new game. */
export function followGame(app: App, goBack: () => void): void {
  const { model, recorder, options, notices, wording, onClose } = app;
  const addResults = once(() => onDemand(app, import('../panels/results.ts'), (part) => part.addResults(app)));
  const showDealing = once(() => onDemand(app, import('../coach/noGuess.ts'), (part) => part.showDealing(app)));
  let wasNoGuess = false;

  function bringIn(): void {
    if (model.hasEnded()) addResults();
    // A daily board that is resumed or retried needs its start cell again.
    if (model.status === 'ready' && model.layout && (recorder.kind === 'no-guess' || wasNoGuess)) {
      void onDemand(app, import('../coach/daily.ts'), (part) => part.markDailyStart(app));
    }
  }

  function offerWayBack(): void {
    notices.show('undo', { text: wording.setAside, choices: [{ label: wording.undo, run: goBack }] });
  }

  onClose(model.subscribe(() => notices.hidePassing()));
  onClose(
    recorder.subscribe((event) => {
      if (event.kind !== 'update') bringIn();
      wasNoGuess = recorder.kind === 'no-guess';
      // Once the model's announcement is over, since that clears the notices.
      if (event.kind === 'start' && event.abandoned) queueMicrotask(offerWayBack);
    }),
  );
  onClose(options.watch(({ noGuess }) => noGuess && showDealing()));
  bringIn();
  wasNoGuess = recorder.kind === 'no-guess';
}

function once(run: () => unknown): () => void {
  let hasRun = false;
  return () => {
    if (!hasRun) run();
    hasRun = true;
  };
}
