export type { Coordinate } from '../model/layout.ts';
export { CascadeModel, type CascadeOptions } from './model/CascadeModel.ts';
export type { CascadeChange, Fall, Group, Swap, Wave } from './model/ReadonlyCascade.ts';
