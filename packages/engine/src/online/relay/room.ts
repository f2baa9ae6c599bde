// Who is in a room, and in which seat. Joining and leaving go into the log as input, so all see them on the same tick.
import type { EndReason, Member } from '../protocol.ts';
import { randomText } from './codes.ts';
import { clockOf, compareHash, introduce, receiveInput, startMatch } from './match.ts';
import type { ClientMessage, Hello } from './schema.ts';
import { dismiss, isCongested, send } from './send.ts';
import { askForSnapshot, beginUpload } from './snapshots.ts';
import type { Context, Guest, Peer, Room } from './types.ts';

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
    guests: [],
    lastGuestId: 0,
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

export const findGuest = (room: Room, { token }: Hello): Guest | undefined =>
  room.guests.find((guest) => guest.token === token);

function whyRefused(room: Room, hello: Hello): EndReason | undefined {
  const { build, ...theirs } = hello.game;
  const { build: ourBuild, ...ours } = room.game;
  if (theirs.id !== ours.id) return 'otherGame';
  if (JSON.stringify(theirs) !== JSON.stringify(ours) || (build && ourBuild && build !== ourBuild)) return 'otherBuild';
  if (!findGuest(room, hello) && room.guests.length >= room.context.limits.members) return 'full';
}

/** Lets a client in, to its old seat if it has the token. */
export function admit(room: Room, peer: Peer, hello: Hello): Guest | EndReason {
  const refusal = whyRefused(room, hello);
  if (refusal) return refusal;
  const guest = findGuest(room, hello) ?? addGuest(room, hello);
  const oldPeer = guest.peer;
  Object.assign(guest, { peer, heardMs: room.context.now(), upload: undefined, name: tidyName(room, hello.name) });
  dismiss(oldPeer, 'replaced');
  offerSeat(room, guest);
  welcome(room, guest);
  const { match } = room;
  if (match) introduce(match, guest, hello.has?.match === match.number ? hello.has.tick : 0);
  else startIfReady(room);
  room.membersText = '';
  announceSoon(room);
  return guest;
}

function addGuest(room: Room, { isSpectator }: Hello): Guest {
  const guest: Guest = {
    id: ++room.lastGuestId,
    token: randomText(room.context, TOKEN_CHARACTERS),
    isSpectator,
    name: '',
    seat: null,
    heardMs: 0,
    roundTripMs: 0,
    wantsRematch: false,
    owedPages: [],
    logBytes: 0,
    needsSnapshot: false,
  };
  room.guests.push(guest);
  return guest;
}

/** Gives a guest the lowest free seat, if they want one and have none. Says whether it did. */
function offerSeat(room: Room, guest: Guest): boolean {
  const free = room.seats.findIndex((_, index) => room.guests.every(({ seat }) => seat !== index));
  if (free < 0 || guest.isSpectator || guest.seat !== null || !guest.peer) return false;
  guest.seat = free;
  room.seats[free].queue.push({ tick: 0, serial: 0, frame: { joined: true } });
  return true;
}

function welcome({ code, seats }: Room, { peer, token, id, seat }: Guest): void {
  send(peer, { type: 'welcome', code, token, id, seat, serial: seat === null ? 0 : seats[seat].serial });
}

/** A first match starts as soon as it has enough players. A rematch needs all who are connected to want it. */
function startIfReady(room: Room): void {
  const players = room.guests.filter(({ seat, peer }) => seat !== null && peer);
  if (players.length < room.game.minPlayers) return;
  if (!room.match || players.every(({ wantsRematch }) => wantsRematch)) startMatch(room);
}

/** Takes a guest out of the room for good. */
export function removeGuest(room: Room, guest: Guest, reason: EndReason): void {
  const { peer, seat } = guest;
  guest.peer = undefined;
  dismiss(peer, reason);
  room.guests = room.guests.filter((other) => other !== guest);
  if (seat !== null) {
    // What they sent for ticks still to come happens at once, so that it cannot hold up the seat's next player.
    const inputs = room.seats[seat].queue.map((input) => ({ ...input, tick: 0 }));
    room.seats[seat].queue = [...inputs, { tick: 0, serial: 0, frame: { left: true } }];
  }
  for (const other of room.guests) if (offerSeat(room, other)) welcome(room, other);
  announceSoon(room);
}

export function disconnect(room: Room, guest: Guest): void {
  Object.assign(guest, { peer: undefined, upload: undefined, needsSnapshot: false, heardMs: room.context.now() });
  announceSoon(room);
}

/** Acts on a member's message. Gives a reason if they must go. */
export function receive(room: Room, guest: Guest, message: ClientMessage): EndReason | undefined {
  const { match, context } = room;
  guest.heardMs = context.now();
  switch (message.type) {
    case 'input':
      return receiveInput(room, guest, message);
    case 'ping': {
      guest.roundTripMs = Math.round(message.roundTripMs / 10) * 10;
      if (message.confirmed) compareHash(room, message.confirmed);
      if (guest.peer && isCongested(guest.peer)) return;
      const tick = match ? Math.round(clockOf(room, match, guest.heardMs) * 10) / 10 : 0;
      return void send(guest.peer, { type: 'pong', sentMs: message.sentMs, match: match?.number ?? 0, tick });
    }
    case 'rename':
      guest.name = tidyName(room, message.name);
      return void announceSoon(room);
    case 'rematch':
      guest.wantsRematch = true;
      return void announceSoon(room);
    case 'needSnapshot':
      guest.needsSnapshot = true;
      return void askForSnapshot(room, guest.heardMs);
    case 'snapshot':
      return beginUpload(room, guest, message);
    case 'leave':
      return 'left';
    case 'hello':
      return 'misbehaved';
  }
}

/** The room's slow work: giving up on lost players, starting a rematch, and telling everybody who is here. */
export function doChores(room: Room, nowMs: number): void {
  room.choresDueMs = nowMs + CHORES_EVERY_MS;
  for (const guest of room.guests) {
    const isLost = !guest.peer && nowMs - guest.heardMs > room.context.limits.seatKeptSeconds * 1000;
    if (isLost) removeGuest(room, guest, 'left');
  }
  startIfReady(room);
  askForSnapshot(room, nowMs);
  const members = room.guests.map(({ id, name, seat, peer, roundTripMs, wantsRematch }): Member => {
    return { id, name, seat, isConnected: !!peer, roundTripMs, wantsRematch };
  });
  const text = JSON.stringify({ type: 'members', members });
  if (text === room.membersText) return;
  room.membersText = text;
  for (const { peer } of room.guests) if (peer && !isCongested(peer)) peer.send(text);
}
