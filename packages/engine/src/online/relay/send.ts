import type { EndReason, RelayMessage } from '../protocol.ts';
import type { Peer, Room } from './types.ts';

/** A connection with this much unsent is given nothing new until it has drained, which caps the memory that it can hold. */
const CONGESTED_BYTES = 256 * 1024;

export const isCongested = (peer: Peer): boolean => peer.bufferedBytes() > CONGESTED_BYTES;

export const send = (peer: Peer | undefined, message: RelayMessage): void => peer?.send(JSON.stringify(message));

export function broadcast(room: Room, message: RelayMessage): void {
  for (const { peer } of room.occupants) send(peer, message);
}

/** Says why, so that the client does not try again, and closes. */
export function dismiss(peer: Peer | undefined, reason: EndReason): void {
  send(peer, { type: 'end', reason });
  peer?.close();
}
