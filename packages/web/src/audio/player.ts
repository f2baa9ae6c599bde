import { Howl, Howler } from 'howler/src/howler.core.js';
import type { View } from '../app/app.ts';
import { notify } from '../dom/notify.ts';
import type { Store } from '../storage/store.ts';
import type { SoundSource } from './sound.ts';
import type { Volume } from './volume.ts';

/** The most effects that sound at once. A new one cuts off the oldest. */
const MAX_VOICES = 8;
/** The gesture that unlocks sound takes a moment to do so. A cue older than this is dropped. */
const LATE_MS = 150;

/** Plays cues and music through howler. */
export const player =
  (sources: Readonly<Record<string, SoundSource>>, volume?: Store<Volume>): View =>
  (app) => {
    const { signal } = app;
    if (signal.aborted) return {};
    const howls: Record<string, Howl> = {};
    for (const [name, source] of Object.entries(sources)) {
      const isFile = typeof source === 'string';
      const src = isFile ? source : URL.createObjectURL(new Blob([source()]));
      const onloaderror = (): unknown =>
        signal.aborted || notify(`Cannot load the sound "${name}" from ${src.slice(0, 200)}.`);
      howls[name] = new Howl({ src, format: isFile ? undefined : ['wav'], onloaderror });
      if (!isFile) signal.addEventListener('abort', () => URL.revokeObjectURL(src));
    }
    // The first Howl can replace the context, so this comes after it. Cues are dropped unless the context runs,
    // so it must never be suspended for being quiet.
    Howler.autoSuspend = false;
    const { ctx: context, masterGain } = Howler;
    const dispose = (): void => {
      for (const howl of Object.values(howls)) howl.unload();
    };
    if (!context) return { dispose };
    masterGain.disconnect();
    masterGain
      .connect(new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0 }))
      .connect(context.destination);

    const cues = new Map<string, number>();
    let voices: [Howl, number][] = [];
    let level: Volume = volume?.read() ?? { music: 0.8, effects: 0.8, muted: false };
    let music: { howl: Howl; id: number; isPlaying: boolean; gain?: number } | undefined;
    const canPlay = (howl?: Howl): boolean => context.state === 'running' && howl?.state() === 'loaded';

    const syncMusic = (): void => {
      const howl = howls[app.simulation.world.music];
      if (music && music.howl !== howl) {
        music.howl.stop(music.id);
        music = undefined;
      }
      if (!canPlay(howl)) return;
      if (!music && app.running) music = { howl, id: howl.loop(true).play(), isPlaying: true };
      if (!music) return;
      const gain = level.muted ? 0 : level.music;
      if (music.gain !== gain) howl.volume(gain);
      if (music.isPlaying !== app.running) howl[app.running ? 'play' : 'pause'](music.id);
      music.gain = gain;
      music.isPlaying = app.running;
    };

    volume?.watch((value) => (level = value), signal);
    // No frame is drawn in a hidden tab, or after a failure.
    for (const type of ['visibilitychange', 'skitterfailure']) addEventListener(type, syncMusic, { signal });
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      addEventListener(type, () => context.state === 'running' || context.resume().catch(() => {}), {
        signal,
        capture: true,
      });
    }

    return {
      name: 'sound',
      draw({ events }) {
        syncMusic();
        const now = performance.now();
        // Equal cues in one frame are one sound.
        for (const event of events) if (event.type === 'cue') cues.set(event.sound, now);
        for (const [name, cuedMs] of cues) {
          const howl = howls[name];
          const isWanted = now - cuedMs < LATE_MS && !level.muted;
          if (isWanted && !canPlay(howl)) continue;
          cues.delete(name);
          if (!isWanted) continue;
          howl.volume(level.effects);
          voices = [...voices.filter(([howl, id]) => howl.playing(id)), [howl, howl.play()]];
        }
        for (const [howl, id] of voices.splice(0, voices.length - MAX_VOICES)) howl.stop(id);
      },
      dispose,
    };
  };
