export { joinRoom } from './client/join-room.ts';
export { type Link, type LinkEvents, type Transport, webSocketTransport } from './client/transport.ts';
export type { Phase, RoomClient, RoomSettings } from './client/types.ts';
export { type EndReason, type Member, RELAY_LIMITS, type RelayLimits, tidyCode } from './protocol.ts';
export type { LogFile } from './relay/log.ts';
export { createRelay, type Relay, type RelayHealth } from './relay/relay.ts';
export type { Peer, RelaySettings } from './relay/types.ts';
