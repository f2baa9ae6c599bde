// Who is in a room, and in which seat. Joining and leaving go into the log as input, so all see them on the same tick.
import type { EndReason, Member } from '../protocol.ts';
import { randomText } from './codes.ts';
import { clockOf, compareHash, introduce, receiveInput, startMatch } from './match.ts';
import type { ClientMessage, Hello } from './schema.ts';
import { dismiss, isCongested, send } from './send.ts';
import { askForSnapshot, beginUpload } from './snapshots.ts';
import type { Context, Occupant, Peer, Room } from './types.ts';

const TOKEN_CHARACTERS = 26;
/** How often the list of members is sent again if it has changed, and lost players are looked for. */
const CHORES_EVERY_MS = 1000;
/** A join or a new name shows this soon. The wait lets many changes share one message. */
const NEWS_DELAY_MS = 50;

export function createRoom(context: Context, code: string, game: Hello['game'], start: Hello['start'] & object): Room {
  return {
    context,
    code,
    game,
    ...start,
    seats: Array.from({ length: game.maxPlayers }, () => ({ queue: [], serial: 0 })),
    occupants: [],
    lastOccupantId: 0,
    choresDueMs: 0,
    membersText: '',
    snapshotAskedMs: -Infinity,
    snapshotsAsked: 0,
  };
}

/** Drops control characters and those that turn the direction of text, which could garble whatever stands beside a name. */
function tidyName({ context }: Room, name: string): string {
  const characters = [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim()];
  return characters.slice(0, context.limits.nameCharacters).join('');
}

function announceSoon(room: Room): void {
  room.choresDueMs = Math.min(room.choresDueMs, room.context.now() + NEWS_DELAY_MS);
}

export const findOccupant = (room: Room, { token }: Hello): Occupant | undefined =>
  room.occupants.find((occupant) => occupant.token === token);

function whyRefused(room: Room, hello: Hello): EndReason | undefined {
  const { build, ...theirs } = hello.game;
  const { build: ourBuild, ...ours } = room.game;
  if (theirs.id !== ours.id) return 'otherGame';
  if (JSON.stringify(theirs) !== JSON.stringify(ours) || (build && ourBuild && build !== ourBuild)) return 'otherBuild';
  if (!findOccupant(room, hello) && room.occupants.length >= room.context.limits.members) return 'full';
}

/** Lets a client in, to its old seat if it has the token. */
export function admit(room: Room, peer: Peer, hello: Hello): Occupant | EndReason {
  const refusal = whyRefused(room, hello);
  if (refusal) return refusal;
  const occupant = findOccupant(room, hello) ?? addOccupant(room, hello);
  const oldPeer = occupant.peer;
  Object.assign(occupant, {
    peer,
    heardMs: room.context.now(),
    hasClosedPage: false,
    upload: undefined,
    name: tidyName(room, hello.name),
  });
  dismiss(oldPeer, 'replaced');
  offerSeat(room, occupant);
  welcome(room, occupant);
  const { match } = room;
  if (match) introduce(match, occupant, hello.has?.match === match.number ? hello.has.tick : 0);
  else startIfReady(room);
  room.membersText = '';
  announceSoon(room);
  return occupant;
}

function addOccupant(room: Room, { isSpectator }: Hello): Occupant {
  const occupant: Occupant = {
    id: ++room.lastOccupantId,
    token: randomText(room.context, TOKEN_CHARACTERS),
    isSpectator,
    name: '',
    seat: null,
    heardMs: 0,
    hasClosedPage: false,
    roundTripMs: 0,
    wantsRematch: false,
    owedPages: [],
    logBytes: 0,
    needsSnapshot: false,
  };
  room.occupants.push(occupant);
  return occupant;
}

/** Gives an occupant the lowest free seat, if they want one and have none. Says whether it did. */
function offerSeat(room: Room, occupant: Occupant): boolean {
  const free = room.seats.findIndex((_, index) => room.occupants.every(({ seat }) => seat !== index));
  if (free < 0 || occupant.isSpectator || occupant.seat !== null || !occupant.peer) return false;
  occupant.seat = free;
  room.seats[free].queue.push({ tick: 0, serial: 0, frame: { joined: true } });
  return true;
}

function welcome({ code, seats }: Room, { peer, token, id, seat }: Occupant): void {
  send(peer, { type: 'welcome', code, token, id, seat, serial: seat === null ? 0 : seats[seat].serial });
}

/** A first match starts as soon as it has enough players. A rematch needs all who are connected to want it. */
function startIfReady(room: Room): void {
  const players = room.occupants.filter(({ seat, peer }) => seat !== null && peer);
  if (players.length < room.game.minPlayers) return;
  if (!room.match || players.every(({ wantsRematch }) => wantsRematch)) startMatch(room);
}

/** Takes an occupant out of the room for good. */
export function removeOccupant(room: Room, occupant: Occupant, reason: EndReason): void {
  const { peer, seat } = occupant;
  occupant.peer = undefined;
  dismiss(peer, reason);
  room.occupants = room.occupants.filter((other) => other !== occupant);
  if (seat !== null) {
    // What they sent for ticks still to come happens at once, so that it cannot hold up the seat's next player.
    const inputs = room.seats[seat].queue.map((input) => ({ ...input, tick: 0 }));
    room.seats[seat].queue = [...inputs, { tick: 0, serial: 0, frame: { left: true } }];
  }
  for (const other of room.occupants) if (offerSeat(room, other)) welcome(room, other);
  announceSoon(room);
}

export function disconnect(room: Room, occupant: Occupant): void {
  Object.assign(occupant, { peer: undefined, upload: undefined, needsSnapshot: false, heardMs: room.context.now() });
  announceSoon(room);
}

/** Acts on a member's message. Gives a reason if they must go. */
export function receive(room: Room, occupant: Occupant, message: ClientMessage): EndReason | undefined {
  const { match, context } = room;
  occupant.heardMs = context.now();
  switch (message.type) {
    case 'input':
      return receiveInput(room, occupant, message);
    case 'ping': {
      occupant.roundTripMs = Math.round(message.roundTripMs / 10) * 10;
      if (message.confirmed) compareHash(room, message.confirmed);
      if (occupant.peer && isCongested(occupant.peer)) return;
      const tick = match ? Math.round(clockOf(room, match, occupant.heardMs) * 10) / 10 : 0;
      return void send(occupant.peer, { type: 'pong', sentMs: message.sentMs, match: match?.number ?? 0, tick });
    }
    case 'rename':
      occupant.name = tidyName(room, message.name);
      return void announceSoon(room);
    case 'rematch':
      occupant.wantsRematch = true;
      return void announceSoon(room);
    case 'needSnapshot':
      occupant.needsSnapshot = true;
      return void askForSnapshot(room, occupant.heardMs);
    case 'snapshot':
      return beginUpload(room, occupant, message);
    case 'closing':
      occupant.hasClosedPage = true;
      return;
    case 'leave':
      return 'left';
    case 'hello':
      return 'misbehaved';
  }
}

/** A page cannot tell closing from reloading, so both get time enough for a reload. With nobody waiting, there is no hurry. */
function secondsKeptFor({ context: { limits }, occupants }: Room, { hasClosedPage }: Occupant): number {
  const isBrief = hasClosedPage && occupants.some(({ peer }) => peer);
  return isBrief ? Math.min(limits.seatKeptForReloadSeconds, limits.seatKeptSeconds) : limits.seatKeptSeconds;
}

/** The room's slow work: giving up on lost players, starting a rematch, and telling everybody who is here. */
export function doChores(room: Room, nowMs: number): void {
  room.choresDueMs = nowMs + CHORES_EVERY_MS;
  for (const occupant of room.occupants) {
    const isLost = !occupant.peer && nowMs - occupant.heardMs > secondsKeptFor(room, occupant) * 1000;
    if (isLost) removeOccupant(room, occupant, 'left');
  }
  startIfReady(room);
  askForSnapshot(room, nowMs);
  const members = room.occupants.map(({ id, name, seat, peer, roundTripMs, wantsRematch }): Member => {
    return { id, name, seat, isConnected: !!peer, roundTripMs, wantsRematch };
  });
  const text = JSON.stringify({ type: 'members', members });
  if (text === room.membersText) return;
  room.membersText = text;
  for (const { peer } of room.occupants) if (peer && !isCongested(peer)) peer.send(text);
}
