import { EventEmitter, once } from 'node:events';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { GameRecorder } from '../../history/GameRecorder.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { seededRandom } from '../../model/seededRandom.ts';
import { NoGuessDealer, type Search } from '../../solver/coach/NoGuessDealer.ts';
import type { NoGuessRequest } from '../../solver/index.ts';
import type { SearchMessage } from './searchThread.ts';
import type { Wording } from './wording.ts';

/** The build writes it beside this file. */
const THREAD = 'searchThread.js';

/** The no-guess dealer as a terminal has it. It emits `change` with each new state. */
export class Dealing extends EventEmitter<{ change: [] }> {
  readonly dealer: NoGuessDealer;

  constructor(model: MinesweeperModel, recorder: GameRecorder, controller: PlayerActions, seed?: number) {
    super();
    const random = seed === undefined ? Math.random : seededRandom(seed);
    this.dealer = new NoGuessDealer(model, controller, {
      search,
      newSeed: () => Math.floor(random() * 2 ** 32),
      onDealt: () => recorder.setKind('no-guess'),
      onChange: () => this.emit('change'),
    });
  }

  /** Resolves once no search is under way. */
  async settled(): Promise<void> {
    while (this.dealer.state.kind === 'waiting') await once(this, 'change');
  }

  /** Why the held click has no board, if the search is over and it has none. */
  problem(wording: Wording): string | undefined {
    const { state } = this.dealer;
    if (state.kind !== 'failed') return state.kind === 'gaveUp' ? wording.gaveUp : undefined;
    return wording.searchFailed(state.error instanceof Error ? state.error.message : String(state.error));
  }
}

function search(request: NoGuessRequest, onProgress: (share: number) => void): Search {
  // Most games never need threads, so they are not loaded at the start.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(new URL(THREAD, import.meta.url), { workerData: request });
  const layout: Search['layout'] = new Promise((resolve, reject) => {
    worker.on('error', reject).on('message', (message: SearchMessage) => {
      if ('progress' in message) onProgress(message.progress);
      else resolve(message.layout);
    });
  });
  return { layout, cancel: () => void worker.terminate() };
}
