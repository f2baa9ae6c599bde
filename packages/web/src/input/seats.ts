import type { World } from '@skitter/engine';

/** The devices that one local player holds. */
export interface Seat {
  /** Which part of the split keyboard. */
  keys?: number;
  /** The pad, which is remembered while it is unplugged. */
  pad?: { readonly index: number; readonly id: string; isUnplugged: boolean };
  /** True for a player who joined through `app.input.player`, as by touch. */
  hasOwnControls?: boolean;
  /** True from leaving until joining again. */
  hasLeft?: boolean;
}

export const isClaimed = ({ keys, pad, hasOwnControls }: Seat): boolean =>
  keys !== undefined || !!pad || !!hasOwnControls;

/**
 * The player that a device should become, if any. First comes a player whom the game has seated and no device plays,
 * then a new player. In a full game it shares a seat with the other kind of device, so that whoever pressed a key on
 * the title screen can still pick up a pad.
 */
export function seatFor(
  seats: readonly Seat[],
  { players }: World,
  device: { readonly keys?: number; readonly mayJoin: boolean },
): number | undefined {
  const all = [...seats.keys()];
  const unclaimed = all.filter((player) => !isClaimed(seats[player]));
  const waiting = unclaimed.filter((player) => players.includes(player));
  if (waiting.length) return waiting.find((player) => player === device.keys) ?? waiting[0];
  if (unclaimed.length && device.mayJoin) return unclaimed[0];
  const stranded = all.find((player) => seats[player].pad?.isUnplugged);
  if (stranded !== undefined && (device.keys === undefined || seats[stranded].keys === undefined)) return stranded;
  if (unclaimed.length) return undefined;
  return all.find((player) => (device.keys === undefined ? !seats[player].pad : seats[player].keys === undefined));
}

/** The player whose pad is plugged in at an index, or -1. */
export const playerWithPad = (seats: readonly Seat[], index: number): number =>
  seats.findIndex(({ pad }) => pad?.index === index && !pad.isUnplugged);

/**
 * Gives a pad that has just been plugged in back to its player. Browsers may give it another index, and name only its
 * model, so of several lost pads of one model the one that had this index goes first.
 */
export function reconnectPad(seats: readonly Seat[], index: number, id: string): void {
  const lost = seats.filter(({ pad }) => pad?.isUnplugged && pad.id === id);
  const seat = lost.find(({ pad }) => pad?.index === index) ?? lost[0];
  if (seat) seat.pad = { index, id, isUnplugged: false };
}
