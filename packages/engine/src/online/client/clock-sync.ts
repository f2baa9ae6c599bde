// Works out which tick a client should be on. A player runs ahead of the relay by just enough for their input to arrive
// before its deadline; a spectator runs behind, by just enough for each confirmation to have arrived.
import { clamp } from '../../math/range.ts';

/** About two seconds of pings. */
const SAMPLES = 9;
/** A ping that took longer was held up by a stall, and says nothing about the usual delay. */
const LONGEST_ROUND_TRIP_MS = 1500;
/** Room for a late frame or packet, beyond the spread that the samples show. */
const MARGIN_MS = 20;
const MAX_SPREAD_MS = 60;
/** A spectator also waits for the relay's batch of ticks to close. It guesses quiet ones, which are announced later. */
const BATCH_MS = 35;
/** The pace changes by this share for each tick of error, up to `MAX_PACE_CHANGE`. Nobody sees so small a change. */
const PACE_PER_TICK = 0.02;
const MAX_PACE_CHANGE = 0.05;

/** One ping: when it left and came back by our clock, and the match's time when the relay saw it. */
export interface Sample {
  readonly sentMs: number;
  readonly receivedMs: number;
  readonly relayMs: number;
}

export interface ClockSync {
  samples: Sample[];
  roundTripMs: number;
  /** Add it to our clock to get the match's time that we should be showing. Absent until a ping has come back. */
  offsetMs?: number;
}

const sorted = (values: number[]): number[] => values.sort((a, b) => a - b);

/** The median, plus as much as the slower samples exceed it by. One stalled ping moves neither. */
function allowingForJitter(values: number[]): number {
  const median = sorted(values)[(values.length - 1) >> 1];
  return median + Math.min(values[Math.floor((values.length - 1) * 0.9)] - median, MAX_SPREAD_MS) + MARGIN_MS;
}

export function addSample(sync: ClockSync, sample: Sample, isPlayer: boolean): void {
  if (sample.receivedMs - sample.sentMs > LONGEST_ROUND_TRIP_MS) return;
  const samples = [...sync.samples, sample].slice(-SAMPLES);
  sync.samples = samples;
  sync.roundTripMs = sorted(samples.map(({ sentMs, receivedMs }) => receivedMs - sentMs))[(samples.length - 1) >> 1];
  sync.offsetMs = isPlayer
    ? allowingForJitter(samples.map(({ relayMs, sentMs }) => relayMs - sentMs))
    : -allowingForJitter(samples.map(({ relayMs, receivedMs }) => receivedMs - relayMs)) - BATCH_MS;
}

export const paceFor = (ticksBehind: number): number =>
  1 + clamp(ticksBehind * PACE_PER_TICK, -MAX_PACE_CHANGE, MAX_PACE_CHANGE);
