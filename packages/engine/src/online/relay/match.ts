// The relay owns a match's clock. Each tick has a deadline, and is confirmed with whatever input has arrived by then.
import { takeDue } from '../input-queue.ts';
import type { EndReason } from '../protocol.ts';
import { append, createLog, pageJson, pagesAfter, tidyLog } from './log.ts';
import type { MessageOf } from './schema.ts';
import { broadcast, dismiss, isCongested, send } from './send.ts';
import type { Match, Occupant, Room } from './types.ts';

/** Ticks are confirmed in batches, this many times a second. More often would cost more in packet headers than it gains. */
const CONFIRMATIONS_PER_SECOND = 30;
/** A batch in which no input changed only bears out what clients have guessed, so this many of them share one message. */
const QUIET_BATCHES = 3;
/** A player who is silent for this long lets go of everything. Clients ping four times a second. */
const SILENCE_MS = 750;
/** Input for a tick further ahead than this is brought forward, so that a wrong clock cannot block its player's queue. */
const MAX_EARLY_SECONDS = 2;
/** Old pages of the log go to a joiner at this many for each confirmation. */
const PAGES_PER_TURN = 4;
/** A client that is further behind than this is compared once it has caught up, as a difference lasts. */
const HASHES_KEPT_SECONDS = 8;

const ticksPerBatch = ({ game }: Room): number => Math.ceil(game.tickRate / CONFIRMATIONS_PER_SECOND);

/** The match's clock, in ticks and fractions of one. */
export const clockOf = (room: Room, match: Match, nowMs: number): number =>
  ((nowMs - match.startMs) * room.game.tickRate) / 1000;

export const deadlineMs = (room: Room, match: Match): number =>
  match.startMs + ((match.log.tick + ticksPerBatch(room)) * 1000) / room.game.tickRate;

export function startMatch(room: Room): void {
  const players = room.occupants.flatMap(({ seat }) => seat ?? []).sort();
  room.match?.log.file?.close();
  room.match = {
    number: (room.match?.number ?? 0) + 1,
    start: { seed: room.seed, options: room.options, players },
    startMs: room.context.now(),
    log: createLog(room.seats.length, room.context.createLogFile?.()),
    announcedTick: 0,
    hashes: new Map(),
  };
  room.seed = room.context.randomInt(1e9);
  for (const seat of room.seats) seat.queue = [];
  for (const occupant of room.occupants) {
    Object.assign(occupant, { wantsRematch: false, needsSnapshot: false, logBytes: 0 });
    introduce(room.match, occupant, 0);
  }
}

/** Tells an occupant of the match, and sends the log that they lack. */
export function introduce(match: Match, occupant: Occupant, knownTick: number): void {
  send(occupant.peer, { type: 'match', match: match.number, start: match.start, tick: match.log.tick });
  if (match.desyncTick !== undefined) send(occupant.peer, { type: 'desync', tick: match.desyncTick });
  occupant.owedPages = [];
  occupant.behindAfterTick = knownTick;
  sendOwedPages(match, occupant);
}

/** The newest page goes first, so that a joiner can play while the rest, which only a replay needs, is on its way. */
function sendOwedPages({ log }: Match, occupant: Occupant): void {
  const { peer, owedPages } = occupant;
  if (!peer || isCongested(peer)) return;
  if (occupant.behindAfterTick !== undefined) owedPages.push(...pagesAfter(log, occupant.behindAfterTick));
  occupant.behindAfterTick = undefined;
  for (const index of owedPages.splice(-PAGES_PER_TURN).reverse()) {
    const json = pageJson(log, index);
    if (!json) return void dismiss(peer, 'logLost');
    peer.send(json);
  }
}

/** Queues a player's input. Gives a reason if their connection must be closed. */
export function receiveInput(room: Room, occupant: Occupant, input: MessageOf<'input'>): EndReason | undefined {
  const { match, context } = room;
  if (occupant.seat === null || !match) return 'misbehaved';
  const seat = room.seats[occupant.seat];
  // After a reconnection a client sends again whatever may have been lost. An input can also cross with a rematch.
  if (input.serial <= seat.serial || input.match !== match.number) return;
  if (seat.queue.length >= context.limits.waitingInputs) return 'misbehaved';
  if (occupant.logBytes > context.limits.logBytesPerPlayer) return 'tooLong';
  seat.serial = input.serial;
  const tick = Math.min(input.tick, match.log.tick + MAX_EARLY_SECONDS * room.game.tickRate);
  seat.queue.push({ tick, serial: input.serial, frame: input.frame });
}

/** Confirms the next batch of ticks. Says whether it told everybody. */
export function confirmBatch(room: Room, match: Match, nowMs: number): boolean {
  const { log } = match;
  const afterTick = log.tick;
  let entries = '';
  while (log.tick < afterTick + ticksPerBatch(room)) {
    log.tick++;
    for (const [index, { queue }] of room.seats.entries()) {
      const occupant = room.occupants.find(({ seat }) => seat === index);
      const isSilent = !occupant || nowMs - occupant.heardMs > SILENCE_MS;
      if (isSilent && queue.length === 0 && Object.keys(log.holding[index]).length > 0) {
        queue.push({ tick: 0, serial: 0, frame: {} });
      }
      const input = takeDue(queue, log.tick);
      if (!input) continue;
      const json = append(log, index, input);
      if (occupant) occupant.logBytes += json.length;
      entries += `,${json}`;
    }
  }
  tidyLog(log);
  if (!entries && log.tick - match.announcedTick < QUIET_BATCHES * ticksPerBatch(room)) return false;
  announce(room, match, `[${log.tick}${entries}]`);
  return true;
}

function announce(room: Room, match: Match, confirmation: string): void {
  for (const occupant of room.occupants) {
    if (!occupant.peer) continue;
    if (isCongested(occupant.peer)) occupant.behindAfterTick ??= match.announcedTick;
    if (occupant.behindAfterTick === undefined) occupant.peer.send(confirmation);
    if (occupant.behindAfterTick !== undefined || occupant.owedPages.length > 0) sendOwedPages(match, occupant);
  }
  match.announcedTick = match.log.tick;
}

/** Compares a client's hash of a confirmed tick with the others'. The first difference is reported to all. */
export function compareHash(room: Room, report: { match: number; tick: number; hash: string }): void {
  const { match } = room;
  const { tick, hash } = report;
  if (match?.number !== report.match || tick > match.log.tick || tick % room.game.tickRate !== 0) return;
  const oldestTick = match.log.tick - HASHES_KEPT_SECONDS * room.game.tickRate;
  if (tick < oldestTick) return;
  for (const each of match.hashes.keys()) if (each < oldestTick) match.hashes.delete(each);
  if (!match.hashes.has(tick)) match.hashes.set(tick, hash);
  if (match.hashes.get(tick) === hash || match.desyncTick !== undefined) return;
  match.desyncTick = tick;
  broadcast(room, { type: 'desync', tick });
}
