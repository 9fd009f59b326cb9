/**
 * Lays out every way to fill a component as a graph of layers, one step for each box. All that the boxes ahead need
 * to know of the boxes behind is how many mines each unfinished clue has been given, so partial layouts that agree
 * on this share one state. A path from the first layer to the last is a way to satisfy every clue.
 *
 * This is tuned for speed: states and edges are whole numbers in `workspace.graph`, and keys are packed into bits.
 */
import type { CellBox, ComponentClue } from './components.ts';
import { OverBudgetError, reserveGraph, spend, workspace } from './workspace.ts';

/** The fields of a state: the fewest and the most mines on a path to it, and its offset in its layer's counts. */
export const FEWEST = 0;
export const MOST = 1;
export const OFFSET = 2;
export const STATE_SIZE = 3;
export const NO_STATE = -1;

export interface Layer {
  /** Where its states begin in `workspace.graph`. */
  readonly states: number;
  readonly stateCount: number;
  /** Where its edges begin: for each state, for each number of mines in the next box, a state or NO_STATE. */
  readonly edges: number;
  /** One count for each state and each number of mines on the way to it. */
  readonly countsLength: number;
  /** Where the sweep keeps those counts. */
  counts: number;
}

/** A state's key has four bits for each unfinished clue, called a slot, and seven slots in a word. */
const SLOTS_PER_WORD = 7;
const MAX_WORDS = 16;
const MAX_KEY_LENGTH = 1 << 21;
/** The cost of finding the state at the end of an edge, where an addition costs 1. */
const EDGE_WORK = 6;

let keys = new Int32Array(1024);
let nextKeys = new Int32Array(1024);
let hashTable = new Int32Array(1024);
/** What the current box does to a key: what each of its mines adds, and what its finished clues take away. */
const perMine = new Int32Array(MAX_WORDS);
const finished = new Int32Array(MAX_WORDS);
/** For each clue of the current box: where its slot is, and the range that it must be in after the box. */
const wordOf = new Int32Array(8);
const shiftOf = new Int32Array(8);
const atLeast = new Int32Array(8);
const atMost = new Int32Array(8);

/** Returns one layer more than there are boxes. The last has one state, or none if the clues contradict each other. */
export function buildGraph(order: readonly CellBox[], clues: readonly ComponentClue[]): Layer[] {
  const slots = assignSlots(order, clues);
  const words = Math.floor(slots.reduce((most, slot) => Math.max(most, slot)) / SLOTS_PER_WORD) + 1;
  if (words > MAX_WORDS) throw new OverBudgetError();
  const unswept = clues.map((clue) => clue.unknownCount);

  const graph = reserveGraph(STATE_SIZE);
  const origin = workspace.graphUsed;
  graph[origin + FEWEST] = 0;
  graph[origin + MOST] = 0;
  for (let word = 0; word < words; word++) keys[word] = 0;
  const layers = [closeLayer(origin, 1)];

  for (let step = 0; step < order.length; step++) {
    const box = order[step];
    for (let word = 0; word < words; word++) {
      perMine[word] = 0;
      finished[word] = 0;
    }
    for (let i = 0; i < box.clues.length; i++) {
      const clue = box.clues[i];
      unswept[clue] -= box.cells.length;
      wordOf[i] = slots[clue] / SLOTS_PER_WORD;
      shiftOf[i] = 4 * (slots[clue] % SLOTS_PER_WORD);
      atMost[i] = clues[clue].minesNeeded;
      atLeast[i] = clues[clue].minesNeeded - unswept[clue];
      perMine[wordOf[i]] += 1 << shiftOf[i];
      if (unswept[clue] === 0) finished[wordOf[i]] += clues[clue].minesNeeded << shiftOf[i];
    }
    layers.push(nextLayer(layers[step], box, words));
  }
  return layers;
}

/** Gives each clue a slot that no other has while it is unfinished. */
function assignSlots(order: readonly CellBox[], clues: readonly ComponentClue[]): number[] {
  const slots = clues.map(() => -1);
  const unswept = clues.map((clue) => clue.unknownCount);
  const free: number[] = [];
  let slotCount = 0;
  for (const box of order) {
    for (const clue of box.clues) {
      if (slots[clue] >= 0) continue;
      slots[clue] = free.pop() ?? slotCount;
      slotCount = Math.max(slotCount, slots[clue] + 1);
    }
    for (const clue of box.clues) {
      unswept[clue] -= box.cells.length;
      if (unswept[clue] === 0) free.push(slots[clue]);
    }
  }
  return slots;
}

function nextLayer(layer: Layer, box: CellBox, words: number): Layer {
  const choices = box.cells.length + 1;
  const clueCount = box.clues.length;
  const edgeCount = layer.stateCount * choices;
  spend(edgeCount * (EDGE_WORK + words));
  const graph = reserveGraph(edgeCount * (1 + STATE_SIZE));
  const hashShift = prepareTables(edgeCount, words);
  // Local variables are faster to read than those of the module.
  const from = keys;
  const to = nextKeys;
  const table = hashTable;
  const states = layer.edges + edgeCount;
  let stateCount = 0;

  for (let index = 0; index < layer.stateCount; index++) {
    const state = layer.states + index * STATE_SIZE;
    let fewest = 0;
    let most = choices - 1;
    for (let i = 0; i < clueCount; i++) {
      const given = (from[index * words + wordOf[i]] >> shiftOf[i]) & 15;
      fewest = Math.max(fewest, atLeast[i] - given);
      most = Math.min(most, atMost[i] - given);
    }
    for (let mines = 0; mines < choices; mines++) {
      const edge = layer.edges + index * choices + mines;
      if (mines < fewest || mines > most) {
        graph[edge] = NO_STATE;
        continue;
      }
      // The key is written where a new state's would go, and stays there only if it is new.
      let hash = 0;
      for (let word = 0; word < words; word++) {
        const bits = from[index * words + word] + mines * perMine[word] - finished[word];
        to[stateCount * words + word] = bits;
        hash = Math.imul(hash ^ (hash >>> 15) ^ bits, 0x9e3779b1);
      }
      let bucket = hash >>> hashShift;
      while (table[bucket] !== NO_STATE && !isSameKey(to, table[bucket] * words, stateCount * words, words)) {
        bucket = (bucket + 1) & (-1 >>> hashShift);
      }
      const isNew = table[bucket] === NO_STATE;
      if (isNew) {
        table[bucket] = stateCount;
        stateCount++;
      }
      const target = states + table[bucket] * STATE_SIZE;
      const low = graph[state + FEWEST] + mines;
      const high = graph[state + MOST] + mines;
      if (isNew || low < graph[target + FEWEST]) graph[target + FEWEST] = low;
      if (isNew || high > graph[target + MOST]) graph[target + MOST] = high;
      graph[edge] = target;
    }
  }
  keys = to;
  nextKeys = from;
  return closeLayer(states, stateCount);
}

/** Makes room for so many keys and empties the hash table. Returns the shift that turns a hash into a bucket. */
function prepareTables(keyCount: number, words: number): number {
  if (keyCount * words > MAX_KEY_LENGTH) throw new OverBudgetError();
  const hashShift = Math.clz32(keyCount + (keyCount >> 1) + 1);
  const bucketCount = 1 << (32 - hashShift);
  if (nextKeys.length < keyCount * words) nextKeys = new Int32Array(bucketCount * words);
  if (hashTable.length < bucketCount) hashTable = new Int32Array(bucketCount);
  for (let bucket = 0; bucket < bucketCount; bucket++) hashTable[bucket] = NO_STATE;
  return hashShift;
}

function isSameKey(store: Int32Array, first: number, second: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (store[first + word] !== store[second + word]) return false;
  return true;
}

function closeLayer(states: number, stateCount: number): Layer {
  const { graph } = workspace;
  const edges = states + stateCount * STATE_SIZE;
  let countsLength = 0;
  for (let state = states; state < edges; state += STATE_SIZE) {
    graph[state + OFFSET] = countsLength;
    countsLength += graph[state + MOST] - graph[state + FEWEST] + 1;
  }
  workspace.graphUsed = edges;
  return { states, stateCount, edges, countsLength, counts: 0 };
}
