import { Howl, Howler } from 'howler/src/howler.core.js';
import type { SoundSettings, Sounds } from './sound.ts';

/** A sound that howler has loaded, or is loading. */
export interface Clip extends Required<Omit<SoundSettings, 'src'>> {
  readonly howl: Howl;
}

/** One play of a clip. */
export interface Voice {
  readonly howl: Howl;
  readonly id: number;
}

/** Tells the player what is wrong with a sound. */
export type Report = (message: string) => unknown;

export function reportMissing(names: Iterable<string>, clips: Record<string, Clip>, report: Report): void {
  for (const name of names) if (!clips[name]) report(`The sound "${name}" has no source.`);
}

/** Throws unless a sound's setting is a number in its range. */
export function expectInRange(sound: string, setting: string, value: number, min: number, max: number): void {
  if (typeof value === 'number' && value >= min && value <= max) return;
  throw new RangeError(`The ${setting} of the sound "${sound}" must be from ${min} to ${max}, not ${value}.`);
}

function loadClip(name: string, sound: Sounds[string], signal: AbortSignal, report: Report): Clip {
  const { src: source, pitch = 1, volume = 1, vary = 0 } = typeof sound === 'object' ? sound : { src: sound };
  expectInRange(name, 'pitch', pitch, 0.01, 100);
  expectInRange(name, 'volume', volume, 0, 1);
  expectInRange(name, 'vary', vary, 0, 0.5);
  const src = typeof source === 'function' ? URL.createObjectURL(new Blob([source()])) : source;
  if (src !== source) signal.addEventListener('abort', () => URL.revokeObjectURL(src));
  const onloaderror = (): unknown =>
    signal.aborted || report(`Cannot load the sound "${name}" from ${src.slice(0, 200)}.`);
  // howler refuses a URL whose ending it does not know. Browsers decode by content, so any format that it accepts will do.
  return { howl: new Howl({ src, format: ['wav'], onloaderror }), pitch, volume, vary };
}

export const loadClips = (sounds: Sounds, signal: AbortSignal, report: Report): Record<string, Clip> =>
  Object.fromEntries(Object.entries(sounds).map(([name, sound]) => [name, loadClip(name, sound, signal, report)]));

/** Puts a limiter before the speakers, and resumes sound on each gesture. Call it after `loadClips`, which can replace the context. */
export function openOutput(signal: AbortSignal): void {
  const { ctx: context, masterGain } = Howler;
  // Cues are dropped unless the context runs, so it must never be suspended for being quiet.
  Howler.autoSuspend = false;
  masterGain.disconnect();
  masterGain
    .connect(new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0 }))
    .connect(context.destination);
  const resume = (): unknown => context.state === 'running' || context.resume().catch(() => {});
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'skitterpad'])
    addEventListener(type, resume, { signal, capture: true });
}

export const canPlay = (clip?: Clip): clip is Clip => Howler.ctx.state === 'running' && clip?.howl.state() === 'loaded';

/** The part of a `Howl` that howler does not declare. Its version is pinned. */
interface HowlInternals {
  _soundById(id: number): { _node: GainNode | HTMLAudioElement };
}

/** Plays a clip through `node`. A file from a host that forbids CORS plays in an audio element, and bypasses the node. */
export function startVoice({ howl }: Clip, node: AudioNode, pitch: number): Voice {
  // howler would put off the sound, and all that is set on it, until it had resumed the context itself.
  Object.assign(Howler, { state: 'running' });
  const id = howl.play('__default');
  howl.rate(pitch, id);
  const output = (howl as unknown as HowlInternals)._soundById(id)._node;
  if (output instanceof GainNode) {
    output.disconnect();
    output.connect(node).connect(Howler.masterGain);
  }
  return { howl, id };
}
