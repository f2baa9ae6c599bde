import type { InputSource } from '../../runner/source.ts';
import { end } from './receive.ts';
import { send, shortName } from './send.ts';
import type { ClientState, Phase, RoomClient } from './types.ts';

function phaseOf({ ending, isInRoom, id, match }: ClientState): Phase {
  if (ending) return 'ended';
  if (!isInRoom) return id === undefined ? 'connecting' : 'reconnecting';
  return match ? 'playing' : 'waiting';
}

/** What a program sees of a client. */
export const createRoomClient = (client: ClientState, source: InputSource): RoomClient => ({
  get phase() {
    return phaseOf(client);
  },
  get code() {
    return client.id === undefined ? undefined : client.code;
  },
  get token() {
    return client.token;
  },
  get id() {
    return client.id;
  },
  get seat() {
    return client.seat;
  },
  get members() {
    return client.members;
  },
  get match() {
    return client.match?.number ?? 0;
  },
  get confirmedTick() {
    return client.match?.rollback.confirmedTick ?? 0;
  },
  get confirmedMode() {
    return client.match ? client.match.rollback.confirmedMode : client.runner.simulation.world.state.mode;
  },
  get confirmed() {
    const milestone = client.match?.rollback.milestone;
    return milestone && { tick: milestone.tick, hash: milestone.hash };
  },
  get desyncTick() {
    return client.match?.desyncTick;
  },
  get isCatchingUp() {
    return !!client.match?.isCatchingUp;
  },
  get corrections() {
    return client.match?.rollback.corrections ?? 0;
  },
  get recording() {
    return source.recording;
  },
  get ending() {
    return client.ending;
  },
  rename(name) {
    client.name = name;
    send(client, { type: 'rename', name: shortName(name) });
  },
  rematch: () => send(client, { type: 'rematch' }),
  leave() {
    send(client, { type: 'leave' });
    end(client, 'left');
  },
  disconnect() {
    send(client, { type: 'closing' });
    end(client, 'left');
  },
});
