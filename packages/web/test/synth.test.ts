import { effect, tune } from '@skitter/web/synth';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const RATE = 44_100;
const decode = (sound) => Float32Array.from(new Int16Array(sound().buffer, 44), (sample) => sample / 32_767);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const during = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
const solo = (instrument, notes, rest = {}) =>
  tune({ beatsPerMinute: 120, echo: 0, tracks: { lead: { instrument, notes } }, ...rest });

/** The amplitude of one frequency, through a Hann window. */
function level(samples, hz) {
  let real = 0;
  let imaginary = 0;
  for (const [i, sample] of samples.entries()) {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += weighted * Math.cos((2 * Math.PI * hz * i) / RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hz * i) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest semitone from 110 Hz to 3,520 Hz, rounded to a whole frequency. */
function pitch(samples) {
  const semitones = Array.from({ length: 61 }, (_, n) => 110 * 2 ** (n / 12));
  const levels = semitones.map((hz) => level(samples, hz));
  return Math.round(semitones[levels.indexOf(Math.max(...levels))]);
}

describe('effect', () => {
  test('is a mono 16-bit WAV, the same every time', () => {
    const sound = effect({ wave: 'noise' });
    const file = Buffer.from(sound());
    expect(file.toString('hex', 8, 36)).toBe('57415645666d7420100000000100010044ac00008858010002001000');
    expect([file.toString('ascii', 0, 4), file.readUInt32LE(4)]).toEqual(['RIFF', file.length - 8]);
    expect([file.toString('ascii', 36, 40), file.readUInt32LE(40)]).toEqual(['data', file.length - 44]);
    expect(file.equals(sound())).toBe(true);
  });

  test('plays notes in turn after a delay', () => {
    const samples = decode(effect({ notes: 'A4 C#5 Bb5', delaySeconds: 0.1, stepSeconds: 0.2 }));
    expect(peak(during(samples, 0, 0.1))).toBe(0);
    expect([0.1, 0.3, 0.5].map((at) => pitch(during(samples, at, at + 0.1)))).toEqual([440, 554, 932]);
  });

  test('slides evenly in pitch', () => {
    const samples = decode(effect({ hz: [220, 880, 220], seconds: 4, sustain: 1 }));
    expect([1, 2, 3].map((at) => pitch(during(samples, at - 0.03, at + 0.03)))).toEqual([440, 880, 440]);
  });

  test('a high saw does not alias, and a low pass dulls it', () => {
    const saw = { wave: 'saw', hz: 5000, sustain: 1 } as const;
    const samples = decode(effect(saw));
    expect(level(samples, 15_000)).toBeGreaterThan(0.05);
    for (const harmonic of [5, 6, 7, 8]) expect(level(samples, RATE - harmonic * 5000)).toBeLessThan(0.001);
    expect(level(decode(effect({ ...saw, lowpassHz: 5000 })), 15_000)).toBeLessThan(0.01);
  });

  test('any layers are heard, never clip, and start and end in silence', () => {
    const slide = fc.array(fc.integer({ min: 60, max: 8000 }), { minLength: 1, maxLength: 3 });
    const fraction = fc.integer({ min: 5, max: 100 }).map((n) => n / 100);
    const wave = fc.constantFrom('sine', 'triangle', 'square', 'saw', 'noise');
    const layer = fc.record({ wave, hz: slide, seconds: fraction, volume: fraction, sustain: fraction });
    fc.assert(
      fc.property(layer, fc.array(layer, { maxLength: 4 }), (first, others) => {
        const samples = decode(effect(first, ...others));
        expect(peak(samples)).toBeGreaterThan(0.01);
        expect(peak(samples)).toBeLessThanOrEqual(0.8);
        expect(peak([samples[0], samples.at(-1)])).toBeLessThan(0.005);
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    [{ notes: 'C4 H4' }, 'Effect layer 2: "H4" is not a note'],
    [{ hz: [440, 0] }, 'Effect layer 2: hz is 0'],
    [{ hz: [] }, 'hz is an empty list'],
    [{ seconds: 200 }, 'seconds is 200'],
    [{ volume: Number.NaN }, 'volume is NaN'],
    [{ wave: 'sawtooth' }, '"sawtooth" is not a wave. Use sine, triangle, square, saw, noise'],
    [{ wave: [] }, '[] is not a wave'],
    [{ frequency: 220 }, '"frequency" is not a setting'],
  ])('refuses %j', (layer, message) => expect(() => effect({}, layer)).toThrow(message));
});

describe('tune', () => {
  test.each(['pluck', 'marimba', 'bell', 'flute', 'organ', 'chip', 'pad', 'bass'])('%s is in tune', (instrument) => {
    const samples = decode(solo(instrument, 'A3 E5'));
    expect([0, 1].map((at) => pitch(during(samples, at + 0.05, at + 0.3)))).toEqual([220, 659]);
  });

  test('holds across bars, rests, and plays chords', () => {
    const samples = decode(solo('organ', '. . . A4\r\n - . C5+E5 . |'));
    expect(samples.length).toBe(4 * RATE);
    expect(peak(during(samples, 0, 1.5)) + peak(during(samples, 2.51, 3))).toBe(0);
    expect(pitch(during(samples, 2.1, 2.4))).toBe(440);
    for (const hz of [523, 659]) expect(level(during(samples, 3, 3.3), hz)).toBeGreaterThan(0.05);
  });

  test('swing delays the off beat to a triplet', () => {
    const samples = decode(solo('drums', '. block . . . . . .', { swing: 1 }));
    expect(samples.findIndex((sample) => sample !== 0) / RATE).toBeCloseTo(1 / 3, 3);
  });

  test('a loop sounds the same as the music written out twice, tails and echoes included', () => {
    const step = fc.constantFrom('C4', 'G5', 'E4+A4', '.');
    const instrument = fc.constantFrom('bell', 'pad', 'flute', 'bass');
    fc.assert(
      fc.property(instrument, fc.array(step, { minLength: 3, maxLength: 3 }), (name, steps) => {
        const bar = `${steps.join(' ')} D5`;
        const [once, twice] = [bar, `${bar} | ${bar}`].map((notes) => decode(solo(name, notes, { echo: 0.4 })));
        expect(peak(once.map((sample, i) => sample - twice[once.length + i]))).toBeLessThan(0.001);
      }),
      { numRuns: 12 },
    );
  });

  test('a short track repeats, and a loud mix is turned down', () => {
    const beat = { instrument: 'drums', notes: 'kick+snare+crash', volume: 2 } as const;
    const samples = decode(
      tune({ beatsPerMinute: 120, tracks: { beat, rest: { instrument: 'pad', notes: '. | .' } } }),
    );
    expect(peak(during(samples, 2, 3))).toBeCloseTo(0.4, 3);
  });

  test.each([
    ['flute', 'C4 | C4 H4', 'Track "lead", bar 2: "H4" is not a note'],
    ['flute', 'C4 D4 E4', 'Track "lead", bar 1: the 3 steps of "C4 D4 E4" do not fit 4 beats'],
    ['flute', '- C4', 'Track "lead", bar 1: "-" has nothing before it'],
    ['flute', ' | ', 'Track "lead" has no notes'],
    ['drums', 'kick toString', 'Track "lead", bar 1: "toString" is not a drum'],
    ['kazoo', 'C4', 'Track "lead": "kazoo" is not an instrument'],
  ])('refuses %s playing "%s"', (instrument, notes, message) => expect(() => solo(instrument, notes)).toThrow(message));

  test('refuses a bad tempo, an endless score and tracks that do not line up', () => {
    expect(() => solo('pad', 'C4', { beatsPerMinute: 0 })).toThrow('beatsPerMinute is 0');
    expect(() => solo('pad', 'C4', { reverb: 0.3 })).toThrow('"reverb" is not a setting');
    expect(() => solo('pad', 'C4 |'.repeat(151))).toThrow('length in seconds is 302');
    const tracks = { a: { instrument: 'pad', notes: '.|.|.' }, b: { instrument: 'pad', notes: '.|.' } };
    expect(() => solo('pad', '', { tracks })).toThrow('Track "b" has 2 bars');
  });
});
