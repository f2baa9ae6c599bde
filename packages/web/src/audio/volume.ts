import { createStore, type Store } from '../storage/store.ts';

/** How loud a game is. The two levels run from 0 to 1. */
export interface Volume {
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

/** The player's remembered volume and mute, for `sound` and for your own controls. */
export const createVolume = (): Store<Volume> =>
  createStore<Volume>({
    key: 'skitter.volume',
    title: 'your sound settings',
    persist: false,
    initial: { music: 0.8, effects: 0.8, muted: false },
    parse(data) {
      const { music, effects, muted } = data as Volume;
      const isLevel = (level: number): boolean => typeof level === 'number' && level >= 0 && level <= 1;
      if (isLevel(music) && isLevel(effects) && typeof muted === 'boolean') return { music, effects, muted };
      throw new Error('not a volume');
    },
  });
