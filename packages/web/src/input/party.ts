import type { AnyTypes, Game, InputFrame, PlayerFrame, Point, World } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { notify } from '../dom/notify.ts';
import { type Bindings, boundTo } from './bindings.ts';
import type { Collector } from './controls.ts';
import type { LocalPlayersOptions } from './local-players.ts';
import { mergeFrames } from './merge-frames.ts';
import { connectedPads, isStickAxis, type PadReading } from './pads.ts';
import { pollPads } from './poll-pads.ts';
import { isClaimed, playerWithPad, reconnectPad, type Seat, seatFor } from './seats.ts';

/** Everyone at one screen. */
export interface Party extends Required<Omit<LocalPlayersOptions<AnyTypes>, 'leave'>> {
  readonly game: Game;
  readonly leave?: string;
  readonly seats: Seat[];
  /** Each seat's input. */
  readonly inputs: Collector[];
  readonly pads: (number | undefined)[];
  /** Set once the game has loaded. */
  app?: App;
  /** Online, every device is the first seat's. */
  isMerged: boolean;
  /** The seat that had the pointer on the last tick. */
  lastPointing: number;
}

const worldOf = ({ app }: Party): World | undefined => app?.simulation.world;
export const binds = (bindings: Bindings, code: string): boolean => boundTo(bindings, code).length > 0;
export const partWith = ({ keys }: Party, code: string): number => keys.findIndex((part) => binds(part, code));
export const playerWithKeys = ({ seats }: Party, part: number): number => seats.findIndex(({ keys }) => keys === part);
export const firstPlayer = (party: Party): number => (party.isMerged ? 0 : (worldOf(party)?.players[0] ?? 0));

function signalSeat(
  { inputs }: Party,
  player: number,
  bindings: Bindings,
  code: string,
  value: number,
  source = '',
): void {
  for (const name of boundTo(bindings, code)) inputs[player].tilt(name, value, code + source);
}

/** Gives a device a seat, and gives that player, or -1 if there is no room. */
function claimSeat(party: Party, device: Seat, isButton: boolean): number {
  const { app, seats } = party;
  if (!app || app.status === 'replaying') return -1;
  const { world } = app.simulation;
  const player = seatFor(seats, world, { keys: device.keys, mayJoin: isButton && party.canJoin(world) });
  if (player !== undefined) Object.assign(seats[player], device, { hasLeft: false });
  return player ?? -1;
}

/** Sends a key or a mouse button to its player. */
export function signalKey(party: Party, code: string, value: number, source: string): void {
  const part = partWith(party, code);
  // The first player can change while a shared key is down, so every seat hears of its release.
  for (const player of value ? [firstPlayer(party)] : party.seats.keys())
    signalSeat(party, player, party.shared, code, value, source);
  if (part < 0) return;
  let player = party.isMerged ? 0 : playerWithKeys(party, part);
  if (player < 0 && value) player = claimSeat(party, { keys: part }, true);
  if (player >= 0) signalSeat(party, player, party.keys[part], code, value, source);
}

/** Notes the pads that have gone, and those that have come back since `known` was filled. */
function trackPads(party: Party, known: Map<number, string>): void {
  const pads = connectedPads();
  for (const [player, { pad }] of party.seats.entries()) {
    if (!pad || pad.isUnplugged || (pads.has(pad.index) && pads.get(pad.index)?.id === pad.id)) continue;
    pad.isUnplugged = true;
    party.inputs[player].releaseAll();
    notify(`Player ${player + 1}'s gamepad is unplugged. Plug it in again to play on.`);
  }
  for (const [index, { id }] of pads)
    if (!known.has(index) || known.get(index) !== id) reconnectPad(party.seats, index, id);
  known.clear();
  for (const [index, { id }] of pads) known.set(index, id);
}

/** Sends a change of one pad to its player. `reading` is all that the pad is doing, which a new player takes on. */
function signalPad(party: Party, index: number, code: string, value: number, reading: PadReading): void {
  const source = `pad ${index}`;
  const owner = party.isMerged ? 0 : playerWithPad(party.seats, index);
  if (party.isMerged && value) party.pads[0] = index;
  if (owner >= 0) signalSeat(party, owner, party.pad, code, value, source);
  else if (value && !isStickAxis(code)) {
    const pad = { index, id: connectedPads().get(index)?.id as string, isUnplugged: false };
    const player = claimSeat(party, { pad }, code.startsWith('Pad'));
    if (player >= 0) for (const [held, amount] of reading) signalSeat(party, player, party.pad, held, amount, source);
  }
}

export function startPads(party: Party, app: App): Promise<unknown> {
  const readings = new Map<number, PadReading>();
  const known = new Map<number, string>();
  const draw = (): void => {
    trackPads(party, known);
    pollPads(app.field, readings, (index, code, value) =>
      signalPad(party, index, code, value, readings.get(index) as PadReading),
    );
    if (party.isMerged) return;
    for (const [player, { pad }] of party.seats.entries())
      party.pads[player] = pad?.isUnplugged ? undefined : pad?.index;
  };
  return app.add(() => ({ name: 'gamepads', draw }));
}

/** One seat's frame. `joined` and `left` are repeated on every tick, so they outlast a restart or a rewind. */
function seatFrame(party: Party, player: number, toWorld: (point: Point) => Point): PlayerFrame {
  const { seats, inputs, leave, game } = party;
  const world = worldOf(party);
  const players = world?.players ?? [];
  const frame = inputs[player].take(toWorld);
  const isSeated = players.includes(player);
  if (isSeated && leave && frame.pressed?.includes(leave)) {
    const staying = players.filter((other) => !seats[other].hasLeft).length;
    seats[player] = { hasLeft: staying > (game.players?.min ?? 1) };
    inputs[player].releaseAll();
    if (seats[player].hasLeft) return { left: true };
  }
  const seat = seats[player];
  const isActing = !!(frame.pressed ?? frame.held ?? frame.commands ?? frame.clicks);
  if (!isSeated && isActing && !isClaimed(seat) && world && party.canJoin(world))
    seats[player] = { hasOwnControls: true };
  if (!isClaimed(seats[player])) return seat.hasLeft ? { left: true } : isSeated ? frame : {};
  // The press that joins does nothing else, or it would start the game.
  return isSeated ? { ...frame, joined: true } : { joined: true, ...(frame.commands && { commands: frame.commands }) };
}

/** The seat that has the mouse and fingers. */
export function pointingPlayer(party: Party): number {
  const part = party.keys.findIndex((bindings) => /Mouse/.test(`${Object.values(bindings)}`));
  const owner = party.isMerged ? -1 : playerWithKeys(party, part);
  return owner < 0 ? firstPlayer(party) : owner;
}

export function takeFrame(
  party: Party,
  pointer: Point | null,
  toWorld: (point: Point) => Point,
  isMerged: boolean,
): InputFrame {
  const { inputs, seats } = party;
  if (isMerged !== party.isMerged) for (const input of inputs) input.releaseAll();
  party.isMerged = isMerged;
  const pointing = pointingPlayer(party);
  if (pointing !== party.lastPointing) inputs[party.lastPointing].pointer = null;
  party.lastPointing = pointing;
  inputs[pointing].pointer = pointer;
  if (isMerged) return mergeFrames(inputs.map((input) => input.take(toWorld)));
  return { players: seats.map((_, player) => seatFrame(party, player, toWorld)) };
}
