import type { AnyTypes, Types } from '@skitter/engine';
import type { View } from '../app/app.ts';
import type { Store } from '../storage/store.ts';
import type { Volume } from './volume.ts';

/** An audio file's URL, or a function that renders a WAV file, such as the synthesiser gives. */
export type SoundSource = string | (() => Uint8Array<ArrayBuffer>);

/** The view that plays a game's cues and music. It loads after the first frame, and never holds the game up. */
export function sound<T extends Types = AnyTypes>(
  sources: NoInfer<Readonly<Record<T['sound'], SoundSource>>>,
  volume?: Store<Volume>,
): View<T> {
  return async (app) => {
    // `app.ready` is set once every view has been called.
    await undefined;
    // A game whose sound cannot be downloaded plays on without it.
    const load = (): unknown =>
      app.signal.aborted || import('./player.ts').then(({ player }) => app.add(player(sources, volume)), console.error);
    app.ready.then(load).catch(app.fail);
    return {};
  };
}
