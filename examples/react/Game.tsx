import { LEVELS } from 'minesweeper-mvc';
import { coachWording, highlightsOf } from 'minesweeper-mvc/coach';
import { clockText, levelOf, type Session, type SessionState } from 'minesweeper-mvc/session';
import { useSyncExternalStore } from 'react';
import { Board } from './Board';

const wording = coachWording();

export function Game({ session }: { session: Session }) {
  // Every move changes the state's revision, so this also keeps up with the model.
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { model, actions } = session;
  const { status, elapsed, paused, coach } = state;
  const lit = coach.hint && !paused ? highlightsOf(coach.hint, coach.stage) : [];

  return (
    <>
      <nav aria-label="New game">
        {Object.entries(LEVELS).map(([level, settings]) => (
          <button
            key={level}
            type="button"
            aria-current={level === levelOf(model)}
            onClick={() => actions.startNewGame(settings)}
          >
            {level}
          </button>
        ))}
      </nav>
      <header>
        <span title="Mines left">⚑ {model.minesLeft}</span>
        <span role="timer">{clockText(elapsed)}</span>
        <button type="button" disabled={paused || model.hasEnded()} onClick={session.coach.showHint}>
          {coach.stage === 'look' ? 'Explain' : 'Hint'}
        </button>
        <button type="button" disabled={status !== 'playing'} onClick={() => session.setPaused(!paused)}>
          {paused ? 'Resume' : 'Pause'}
        </button>
      </header>
      <Board model={model} actions={actions} lit={lit} concealed={paused} />
      <div role="status">
        {sentencesOf(state).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </>
  );
}

function sentencesOf({ status, paused, result, ranked, coach: { hint, stage, failure } }: SessionState): string[] {
  if (paused) return ['Paused.'];
  if (status === 'lost') return ['You lost. Pick a level to play again.'];
  // The result comes a moment after the win, once the game has been stored.
  if (status === 'won' && !result) return ['You won.'];
  if (result) {
    const place = result.place ? `That is number ${result.place} among your best times.` : '';
    return [`You won in ${result.seconds} s.`, ranked ? place : 'A game with hints sets no record.'];
  }
  if (failure) return ['The solver has failed. Ask again.'];
  if (hint) return stage === 'look' ? [wording.look(hint)] : wording.explain(hint);
  return ['Click to open a cell, and right-click to flag it.'];
}
