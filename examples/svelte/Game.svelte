<script lang="ts">
import { LEVELS } from 'minesweeper-mvc';
import { coachWording, highlightsOf } from 'minesweeper-mvc/coach';
import { clockText, levelOf, type Session } from 'minesweeper-mvc/session';

const SIGNS = { closed: '', opened: '', flagged: '⚑', questioned: '?', mine: '✹', exploded: '✹', wrongFlag: '✕' };
const wording = coachWording();

const { session }: { session: Session } = $props();

// The model is always the same object, so Svelte cannot see it change. What is drawn from it is read here.
function read() {
  const { model } = session;
  return { ...session.getState(), rows: model.getRows(), minesLeft: model.minesLeft, level: levelOf(model) };
}

// The data is frozen, and whatever has changed is a new object, so it needs no proxy.
let game = $state.raw(read());
$effect(() => {
  // Effects run after the first drawing, and the game may have moved on since.
  game = read();
  return session.subscribe(() => (game = read()));
});

const { status, elapsed, paused, result, ranked, coach, rows, minesLeft, level } = $derived(game);
const lit = $derived(coach.hint && !paused ? highlightsOf(coach.hint, coach.stage) : []);
</script>

<nav aria-label="New game">
  {#each Object.entries(LEVELS) as [name, settings]}
    <button type="button" aria-current={name === level} onclick={() => session.actions.startNewGame(settings)}>
      {name}
    </button>
  {/each}
</nav>

<header>
  <span title="Mines left">⚑ {minesLeft}</span>
  <span role="timer">{clockText(elapsed)}</span>
  <button type="button" disabled={paused || status === 'won' || status === 'lost'} onclick={session.coach.showHint}>
    {coach.stage === 'look' ? 'Explain' : 'Hint'}
  </button>
  <button type="button" disabled={status !== 'playing'} onclick={() => session.setPaused(!paused)}>
    {paused ? 'Resume' : 'Pause'}
  </button>
</header>

<div class="board" inert={paused}>
  {#each rows as cells}
    {#each cells as cell}
      <!-- A cell is a new object whenever its look changes, as a mine's does at a loss. So this must read `cell`. -->
      {const look = $derived(paused ? 'closed' : session.model.getCellLook(cell.row, cell.column))}
      {const { row, column, counter } = $derived(cell)}
      {const digit = $derived(look === 'opened' && counter > 0 ? counter : undefined)}
      <button
        type="button"
        class={look}
        style:grid-row={row + 1}
        style:grid-column={column + 1}
        aria-label="Row {row + 1}, column {column + 1}: {digit ?? look}"
        data-digit={digit}
        data-lit={lit.find((each) => each.row === row && each.column === column)?.role}
        onclick={() => session.actions.onLeftClick(row, column)}
        oncontextmenu={(event) => {
          event.preventDefault();
          session.actions.onRightClick(row, column);
        }}
      >
        {digit ?? SIGNS[look]}
      </button>
    {/each}
  {/each}
</div>

<div role="status">
  {#if paused}
    <p>Paused.</p>
  {:else if status === 'lost'}
    <p>You lost. Pick a level to play again.</p>
  {:else if result}
    <p>You won in {result.seconds} s.</p>
    {#if !ranked}
      <p>A game with hints sets no record.</p>
    {:else if result.place}
      <p>That is number {result.place} among your best times.</p>
    {/if}
  {:else if status === 'won'}
    <!-- The result comes a moment after the win, once the game has been stored. -->
    <p>You won.</p>
  {:else if coach.failure}
    <p>The solver has failed. Ask again.</p>
  {:else if coach.hint}
    {#each coach.stage === 'look' ? [wording.look(coach.hint)] : wording.explain(coach.hint) as sentence}
      <p>{sentence}</p>
    {/each}
  {:else}
    <p>Click to open a cell, and right-click to flag it.</p>
  {/if}
</div>
