// What a game downloads only if it has music, a volume that the player sets, cues for events, or a sound that fails.
import type { AnyTypes } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import type { Store } from '../storage/store.ts';
import { type Effects, queueCue } from './effects.ts';
import { expectInRange, type Report, reportMissing } from './mixer.ts';
import { type Music, syncMusic } from './music.ts';
import type { Cue, SoundOptions } from './sound.ts';
import type { Volume } from './volume.ts';

/** While the game stands still, a change of the music's volume plays it for this long, so that the player can judge it. */
const PREVIEW_MS = 1200;
/** A dragged slider plays an effect no more often than this. */
const SAMPLE_MS = 150;

export const report: Report = (message) =>
  import('./notice.ts').then(
    ({ notify }) => notify(message),
    () => console.error(message),
  );

/** What lets the player hear a volume that they set while the game stands still. */
interface Preview {
  musicUntilMs: number;
  nextSampleMs: number;
  /** The last effect that the game played. */
  sound?: string;
}

function previewChanges(app: App, effects: Effects, volume: Store<Volume>, preview: Preview, onEnd: () => void): void {
  let before = volume.read();
  volume.watch((next, { fromOtherTab }) => {
    const [hasMusicChanged, haveEffectsChanged] = [next.music !== before.music, next.effects !== before.effects];
    before = next;
    if (app.running || fromOtherTab) return;
    const nowMs = performance.now();
    if (hasMusicChanged) {
      preview.musicUntilMs = nowMs + PREVIEW_MS;
      setTimeout(() => app.signal.aborted || onEnd(), PREVIEW_MS + 1);
    }
    if (!haveEffectsChanged || !preview.sound || nowMs < preview.nextSampleMs) return;
    preview.nextSampleMs = nowMs + SAMPLE_MS;
    queueCue(effects, app, { sound: preview.sound });
  }, app.signal);
}

/**
 * Starts the music and the previews of volume. Gives the function for each frame, which keeps the music in step, and adds the
 * view's cues to those of the rules.
 */
export function startExtras(
  app: App,
  effects: Effects,
  volume?: Store<Volume>,
  { cues, fadeSeconds = 0.4 }: SoundOptions<AnyTypes> = {},
): (frame: Frame, rulesCues: Cue[]) => Cue[] {
  expectInRange('music', 'fadeSeconds', fadeSeconds, 0, 60);
  const { clips } = effects;
  const music: Music = { fadeSeconds, tracks: [] };
  const preview: Preview = { musicUntilMs: 0, nextSampleMs: 0 };
  const playMusic = (): void => {
    const { muted, music: level } = effects.levels;
    const isAudible = app.running || (!document.hidden && performance.now() < preview.musicUntilMs);
    syncMusic(music, clips[app.simulation.world.music], muted ? 0 : level, isAudible);
  };
  // No frame is drawn in a hidden tab, or after a failure.
  for (const type of ['visibilitychange', 'skitterfailure']) addEventListener(type, playMusic, { signal: app.signal });
  if (volume) previewChanges(app, effects, volume, preview, playMusic);

  return ({ events }, rulesCues) => {
    playMusic();
    const ownCues = cues ? events.flatMap((event) => cues[event.type as string]?.(event, app) ?? []) : [];
    const replaced = new Set(ownCues.map(({ sound }) => sound));
    reportMissing(replaced, clips, report);
    const all = [...ownCues, ...rulesCues.filter(({ sound }) => !replaced.has(sound))];
    preview.sound = all.at(-1)?.sound ?? preview.sound;
    return all;
  };
}
