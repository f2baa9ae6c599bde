// The relay cannot run a game, so a joiner's snapshot comes from a player who is already there. If none can give one, the
// joiner still gets there, by playing the whole log.
import type { EndReason } from '../protocol.ts';
import { compareHash } from './match.ts';
import type { MessageOf } from './schema.ts';
import { isCongested, send } from './send.ts';
import type { Occupant, Room } from './types.ts';

/** The next player is asked if no snapshot has come in this time. It also keeps requests from using up the players' uploads. */
const ASK_AGAIN_MS = 1500;

/** Asks a player for a snapshot, if anybody needs one. */
export function askForSnapshot(room: Room, nowMs: number): void {
  if (nowMs - room.snapshotAskedMs < ASK_AGAIN_MS || !room.occupants.some(({ needsSnapshot }) => needsSnapshot)) return;
  const donors = room.occupants.filter(({ peer, seat, needsSnapshot, upload }) => {
    return peer && seat !== null && !needsSnapshot && !upload;
  });
  if (donors.length === 0) return;
  const donor = donors[room.snapshotsAsked++ % donors.length];
  room.snapshotAskedMs = nowMs;
  donor.upload = { filled: 0 };
  send(donor.peer, { type: 'sendSnapshot' });
}

export function beginUpload(room: Room, { upload }: Occupant, header: MessageOf<'snapshot'>): EndReason | undefined {
  if (!upload || upload.header || header.bytes > room.context.limits.snapshotBytes) return 'misbehaved';
  compareHash(room, header);
  const { match, tick } = header;
  upload.header = { match, tick, hash: room.match?.hashes.get(tick) };
  upload.bytes = new Uint8Array(header.bytes);
}

/** Adds a piece to a snapshot, and passes the whole on with the hash that was first reported for its tick. */
export function continueUpload(room: Room, donor: Occupant, piece: Uint8Array): EndReason | undefined {
  const { upload } = donor;
  if (!upload?.header || !upload.bytes) return 'misbehaved';
  if (piece.length === 0 || upload.filled + piece.length > upload.bytes.length) return 'misbehaved';
  upload.bytes.set(piece, upload.filled);
  upload.filled += piece.length;
  if (upload.filled < upload.bytes.length) return;
  donor.upload = undefined;

  const { match, tick, hash } = upload.header;
  if (!hash || match !== room.match?.number) return;
  for (const occupant of room.occupants) {
    if (!occupant.needsSnapshot || !occupant.peer || isCongested(occupant.peer)) continue;
    occupant.needsSnapshot = false;
    send(occupant.peer, { type: 'snapshot', tick, hash });
    occupant.peer.send(upload.bytes);
  }
}
