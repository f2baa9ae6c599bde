import type { AnyTypes } from '@skitter/engine';
import { Howler } from 'howler/src/howler.core.js';
import type { View } from '../app/app.ts';
import type { Store } from '../storage/store.ts';
import { type Effects, playWaiting, queueCue } from './effects.ts';
import { expectInRange, loadClips, openOutput, report } from './mixer.ts';
import type { Music, syncMusic } from './music.ts';
import type { Cue, SoundOptions, Sounds } from './sound.ts';
import type { Volume } from './volume.ts';

/** While the game stands still, a change of the music's volume plays it for this long, so that the player can judge it. */
const PREVIEW_MS = 1200;
/** A dragged slider plays an effect no more often than this. */
const SAMPLE_MS = 150;

function reportMissing(names: Iterable<string>, clips: Effects['clips']): void {
  for (const name of names) if (!clips[name]) report(`The sound "${name}" has no source.`);
}

/** The view that plays cues and music through howler. */
export const player =
  (sounds: Sounds, volume: Store<Volume> | undefined, { cues, fadeSeconds = 0.4 }: SoundOptions<AnyTypes>): View =>
  (app) => {
    const { signal } = app;
    if (signal.aborted) return {};
    const clips = loadClips(sounds, signal);
    reportMissing(app.simulation.game.sounds, clips);
    expectInRange('music', 'fadeSeconds', fadeSeconds, 0, 60);
    const dispose = (): void => {
      for (const { howl } of Object.values(clips)) howl.unload();
    };
    if (!Howler.ctx) return { dispose };
    openOutput(signal);

    const effects: Effects = { clips, waiting: new Map(), voices: [] };
    const music: Music = { fadeSeconds, tracks: [] };
    let levels: Volume = volume?.read() ?? { music: 0.8, effects: 0.8, muted: false };
    const preview = { musicUntilMs: 0, nextSampleMs: 0, sound: '' };

    let sync: typeof syncMusic | undefined;
    let hasMusic = false;
    const playMusic = (): void => {
      const wanted = clips[app.simulation.world.music];
      // Only a game that plays music downloads the code for it.
      if (wanted && !hasMusic) import('./music.ts').then(({ syncMusic }) => (sync = syncMusic), console.error);
      hasMusic ||= !!wanted;
      const isAudible = app.running || (!document.hidden && performance.now() < preview.musicUntilMs);
      sync?.(music, wanted, levels.muted ? 0 : levels.music, isAudible);
    };
    // No frame is drawn in a hidden tab, or after a failure.
    for (const type of ['visibilitychange', 'skitterfailure']) addEventListener(type, playMusic, { signal });

    volume?.watch((next, { fromOtherTab }) => {
      const before = levels;
      levels = next;
      if (app.running || fromOtherTab) return;
      const nowMs = performance.now();
      if (next.music !== before.music) {
        preview.musicUntilMs = nowMs + PREVIEW_MS;
        setTimeout(() => signal.aborted || playMusic(), PREVIEW_MS + 1);
      }
      if (next.effects === before.effects || !preview.sound || nowMs < preview.nextSampleMs) return;
      preview.nextSampleMs = nowMs + SAMPLE_MS;
      queueCue(effects, app, { sound: preview.sound }, nowMs);
    }, signal);

    return {
      name: 'sound',
      draw({ events }) {
        playMusic();
        const nowMs = performance.now();
        const ownCues = cues ? events.flatMap((event) => cues[event.type as string]?.(event, app) ?? []) : [];
        const replaced = new Set(ownCues.map(({ sound }) => sound));
        reportMissing(replaced, clips);
        for (const cue of ownCues) queueCue(effects, app, cue, nowMs);
        for (const event of events) {
          if (event.type === 'cue' && !replaced.has(event.sound))
            queueCue(effects, app, event as unknown as Cue, nowMs);
        }
        for (const sound of effects.waiting.keys()) preview.sound = sound;
        playWaiting(effects, levels.muted ? 0 : levels.effects, nowMs);
      },
      dispose,
    };
  };
