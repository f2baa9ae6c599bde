export type { Durability } from './durability.ts';
export { createStore, type Store } from './store.ts';
