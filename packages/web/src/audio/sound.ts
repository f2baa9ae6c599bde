import type { AnyTypes, CueSettings, Types } from '@skitter/engine';
import type { View } from '../app/app.ts';
import type { Reactions } from '../app/reactions.ts';
import type { Store } from '../storage/store.ts';
import type { Volume } from './volume.ts';

/** An audio file's URL, or a function that renders a WAV file, such as the synthesiser gives. */
export type SoundSource = string | (() => Uint8Array<ArrayBuffer>);

/** A source, and how it is played every time. */
export interface SoundSettings {
  readonly src: SoundSource;
  /** Multiplies the speed and the frequency: 2 is an octave up. Default 1. */
  readonly pitch?: number;
  /** From 0 to 1. Default 1. */
  readonly volume?: number;
  /** Each play's pitch and volume differ at random by up to this share, such as 0.08. Default 0. */
  readonly vary?: number;
}

/**
 * One play of an effect. Its pitch and volume multiply the sound's own. With a place, it comes from that side of the field,
 * and fades with its distance outside it.
 */
export interface Cue<Name extends string = string> extends CueSettings {
  readonly sound: Name;
}

export interface SoundOptions<T extends Types, Name extends string = string> {
  /** Cues for events. One takes the place of the rules' cues of the same sound in that frame. */
  readonly cues?: Reactions<T, Cue<Name> | readonly Cue<Name>[] | undefined>;
  /** How long music takes to fade in, out or into the next. Default 0.4. */
  readonly fadeSeconds?: number;
}

export type Sounds<Name extends string = string> = Readonly<Record<Name, SoundSource | SoundSettings>>;

/**
 * The view that plays a game's cues and music. It loads after the first frame, and never holds the game up.
 *
 * @example
 * sound({ pop: { src: 'pop.mp3', vary: 0.08 } }, createVolume(), {
 *   cues: { brickBroken: ({ x, y }) => ({ sound: 'pop', x, y }) },
 * });
 */
export function sound<T extends Types = AnyTypes>(
  sounds: NoInfer<Sounds<T['sound']>>,
  volume?: Store<Volume>,
  options?: NoInfer<SoundOptions<T, T['sound']>>,
): View<T>;
export function sound(sounds: Sounds, volume?: Store<Volume>, options?: SoundOptions<AnyTypes>): View {
  return async (app) => {
    // `app.ready` is set once every view has been called.
    await undefined;
    // A game whose sound cannot be downloaded plays on without it.
    const load = (): unknown =>
      app.signal.aborted ||
      import('./player.ts').then((module) => app.add(module.player(sounds, volume, options)), console.error);
    app.ready.then(load).catch(app.fail);
    return {};
  };
}
