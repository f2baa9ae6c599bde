import { SAMPLE_RATE_HZ } from './wav.ts';

/** A named shape, noise, or the strengths of the first few harmonics: `[1, 0, 0.3]`. */
export type Wave = 'sine' | 'triangle' | 'square' | 'saw' | 'noise' | readonly number[];

/** Samples in one cycle: 10 bits of phase. */
const CYCLE_LENGTH = 1024;
const MOST_HARMONICS = 32;

const SINE = /* @__PURE__ */ Float32Array.from({ length: CYCLE_LENGTH }, (_, i) =>
  Math.sin((2 * Math.PI * i) / CYCLE_LENGTH),
);

/** Throws for a wave that would be silent. */
export function checkWave(where: string, wave: Wave = 'triangle'): void {
  const names = ['sine', 'triangle', 'square', 'saw', 'noise'];
  const isHarmonics = Array.isArray(wave) && wave.every(Number.isFinite) && wave.some(Boolean);
  if (isHarmonics || names.includes(wave as string)) return;
  throw new Error(`${where}: ${JSON.stringify(wave)} is not a wave. Use ${names.join(', ')}, or a list of harmonics.`);
}

function strength(wave: Exclude<Wave, 'noise'>, harmonic: number): number {
  switch (wave) {
    case 'sine':
      return harmonic === 1 ? 1 : 0;
    case 'triangle':
      return harmonic % 2 ? (2 - (harmonic % 4)) / harmonic ** 2 : 0;
    case 'square':
      return (0.8 * (harmonic % 2)) / harmonic;
    case 'saw':
      return 0.7 / harmonic;
    default:
      return wave[harmonic - 1] ?? 0;
  }
}

/**
 * One cycle of `wave`, plus its first sample again for interpolation.
 * Harmonics that would alias when it plays at `highestHz` are left out.
 */
export function buildCycle(wave: Exclude<Wave, 'noise'>, highestHz: number): Float32Array {
  const cycle = new Float32Array(CYCLE_LENGTH + 1);
  const harmonics = Math.min(MOST_HARMONICS, SAMPLE_RATE_HZ / 2 / highestHz);
  for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
    const level = strength(wave, harmonic);
    if (level === 0) continue;
    for (let i = 0; i < CYCLE_LENGTH; i++) cycle[i] += level * SINE[(i * harmonic) & (CYCLE_LENGTH - 1)];
  }
  return cycle;
}
