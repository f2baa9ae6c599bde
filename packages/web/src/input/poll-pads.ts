import { announcePress, connectedPads, isStickAxis, type PadReading, readPad } from './pads.ts';

/** Takes one change of one pad. A value of 0 is a release. */
export type PadListener = (index: number, code: string, value: number) => void;

/** Polls the pads, and reports how each differs from its entry in `readings`. An unplugged pad lets go of everything. */
export function pollPads(field: Element, readings: Map<number, PadReading>, report: PadListener): void {
  const pads = connectedPads();
  for (const index of new Set([...readings.keys(), ...pads.keys()])) {
    const pad = pads.get(index);
    const before = readings.get(index);
    const now: PadReading = pad ? readPad(pad) : new Map();
    readings.set(index, now);
    for (const [code, value] of now) {
      if (before?.get(code) === value) continue;
      if (isStickAxis(code) || announcePress(field, { code, to: 'game', pad: index })) report(index, code, value);
    }
    for (const code of before?.keys() ?? []) if (!now.has(code)) report(index, code, 0);
  }
}
