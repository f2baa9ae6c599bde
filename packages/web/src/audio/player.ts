import type { AnyTypes } from '@skitter/engine';
import { Howler } from 'howler/src/howler.core.js';
import type { View } from '../app/app.ts';
import type { Store } from '../storage/store.ts';
import { type Effects, playWaiting, queueCue } from './effects.ts';
import type { startExtras } from './extras.ts';
import { loadClips, openOutput, type Report, reportMissing } from './mixer.ts';
import type { Cue, SoundOptions, Sounds } from './sound.ts';
import type { Volume } from './volume.ts';

const loadExtras = (): Promise<typeof import('./extras.ts')> => import('./extras.ts');

/** If even the notice cannot be downloaded, the console gets the message. */
const report: Report = (message) =>
  loadExtras().then(
    (module) => module.report(message),
    () => console.error(message),
  );

/** The view that plays cues and music through howler. */
export const player =
  (sounds: Sounds, volume?: Store<Volume>, options?: SoundOptions<AnyTypes>): View =>
  async (app) => {
    const { signal, simulation } = app;
    const clips = loadClips(sounds, signal, report);
    reportMissing(simulation.game.sounds, clips, report);
    const dispose = (): void => {
      for (const { howl } of Object.values(clips)) howl.unload();
    };
    if (!Howler.ctx) return { dispose };
    openOutput(signal);

    const levels = volume?.read() ?? { music: 0.8, effects: 0.8, muted: false };
    const effects: Effects = { clips, levels, waiting: new Map(), voices: [] };
    volume?.watch((next) => (effects.levels = next), signal);
    let extras: ReturnType<typeof startExtras> | undefined;
    let loading: Promise<unknown> | undefined;
    const needExtras = (): Promise<unknown> =>
      (loading ??= loadExtras()
        .then((module) => (extras = module.startExtras(app, effects, volume, options)), console.error)
        .catch(app.fail));
    if (volume || options) await needExtras();

    return {
      name: 'sound',
      draw(frame) {
        if (frame.world.music) needExtras();
        const cues = frame.events.filter(({ type }) => type === 'cue') as unknown as Cue[];
        for (const cue of extras?.(frame, cues) ?? cues) queueCue(effects, app, cue);
        playWaiting(effects);
      },
      dispose,
    };
  };
