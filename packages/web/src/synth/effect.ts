import { renderTone, type Tone } from './tone.ts';
import { checkNames, checkRange, noteHz } from './values.ts';
import { addInto, encodeWav, SAMPLE_RATE_HZ, type Sound } from './wav.ts';
import { checkWave } from './waves.ts';

/** One part of an effect: a tone, or the same tone on each of several notes. */
export interface EffectLayer extends Tone {
  /** Pitches to play in turn, in place of `hz`: `'C5 E5 G5'`. Each lasts `seconds`. */
  readonly notes?: string;
  /** The time from one of `notes` to the next; 0 makes a chord. Default 0.07. */
  readonly stepSeconds?: number;
  /** The wait before this layer starts. Default 0. */
  readonly delaySeconds?: number;
}

const CEILING = 0.8;
const SETTINGS = [
  ...['wave', 'hz', 'seconds', 'volume', 'attackSeconds', 'sustain', 'lowpassHz', 'vibrato'],
  ...['notes', 'stepSeconds', 'delaySeconds'],
];

function checkLayer(layer: EffectLayer, where: string): void {
  checkNames(where, layer, SETTINGS);
  checkWave(where, layer.wave);
  const check = (name: string, values: number | readonly number[] | undefined, least: number, most: number) => {
    if (values === undefined) return;
    const list = [values].flat();
    if (list.length === 0) throw new Error(`${where}: ${name} is an empty list.`);
    for (const value of list) checkRange(`${where}: ${name}`, value, least, most);
  };
  for (const key of ['hz', 'lowpassHz'] as const) check(key, layer[key], 10, 20_000);
  for (const key of ['volume', 'sustain'] as const) check(key, layer[key], 0, 1);
  for (const key of ['attackSeconds', 'stepSeconds', 'delaySeconds'] as const) check(key, layer[key], 0, 30);
  check('seconds', layer.seconds, 0.005, 30);
  check('vibrato.semitones', layer.vibrato?.semitones, 0, 24);
  check('vibrato.hz', layer.vibrato?.hz, 0, 200);
}

/**
 * Describes a sound effect as layers that play together. A bad value throws at once; nothing is rendered until the
 * result is called.
 *
 * @example
 * const pop = effect({ hz: [300, 900], seconds: 0.12 });
 */
export function effect(...layers: readonly [EffectLayer, ...EffectLayer[]]): Sound {
  const parts = layers.flatMap((layer, index) => {
    const where = `Effect layer ${index + 1}`;
    checkLayer(layer, where);
    const { notes, stepSeconds = 0.07, delaySeconds = 0 } = layer;
    const tokens = notes?.trim().split(/\s+/);
    const pitches = tokens?.map((token) => noteHz(token, where)) ?? [layer.hz];
    return pitches.map((hz, step) => ({
      tone: { ...layer, hz },
      start: Math.round((delaySeconds + step * stepSeconds) * SAMPLE_RATE_HZ),
    }));
  });
  return () => {
    const rendered = parts.map(({ tone, start }) => ({ samples: renderTone(tone), start }));
    const mix = new Float32Array(Math.max(...rendered.map(({ samples, start }) => start + samples.length)));
    for (const { samples, start } of rendered) addInto(mix, samples, start, 1);
    return encodeWav(mix, CEILING);
  };
}
