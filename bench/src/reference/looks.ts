/** A critter's angle, size and colour all follow its phase, which goes up by one on each tick. */
const PHASES = 64;
export const FRAMES = 4;
export const FRAME_TICKS = 6;

export const phaseOf = (slot: number, tick: number): number => (slot + tick) & (PHASES - 1);
export const angleOf = (phase: number): number => phase * ((2 * Math.PI) / PHASES);
export const scaleOf = (phase: number): number => 0.75 + phase / (2 * PHASES);
/** `step` is the tick divided by {@link FRAME_TICKS}, rounded down. */
export const frameOf = (slot: number, step: number): number => (step - slot) & (FRAMES - 1);

/** The colour of each phase, in the form that an engine takes fastest. */
export const mapTints = <Tint>(convert: (red: number, green: number, blue: number) => Tint): Tint[] =>
  Array.from({ length: PHASES }, (_, phase) => convert(255 - 3 * phase, 200, 66 + 3 * phase));
