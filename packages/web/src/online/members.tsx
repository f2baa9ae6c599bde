import type { Member, RoomClient } from '@skitter/engine/online';
import type { JSX } from 'preact';

/** The longest round trips that earn the first, second and third bar. */
const BAR_LIMITS_MS = [Infinity, 250, 120];

function Quality({ isConnected, roundTripMs }: Member): JSX.Element {
  if (!isConnected) return <small>away</small>;
  return (
    <small class="quality">
      {roundTripMs} ms
      <svg viewBox="0 0 14 12" aria-hidden="true">
        {BAR_LIMITS_MS.map((limitMs, bar) => (
          <rect
            key={limitMs}
            x={bar * 5}
            y={8 - bar * 4}
            width="4"
            height="12"
            opacity={roundTripMs <= limitMs ? 1 : 0.2}
          />
        ))}
      </svg>
    </small>
  );
}

/** Each seat with its player and their connection, and then the spectators. */
export function Members({ client, seats }: { readonly client: RoomClient; readonly seats: number }): JSX.Element {
  const spectators = client.members.filter(({ seat }) => seat === null);
  return (
    <ul aria-label="Seats">
      {Array.from({ length: seats }, (_, seat) => {
        const member = client.members.find((each) => each.seat === seat);
        return (
          <li key={seat} class={member ? '' : 'free'}>
            <b>{seat + 1}</b>
            <bdi>{member ? member.name || `Player ${seat + 1}` : 'Free'}</bdi>
            {member?.id === client.id && <small>you</small>}
            {member?.wantsRematch && <small>rematch?</small>}
            {member && <Quality {...member} />}
          </li>
        );
      })}
      {spectators.length > 0 && (
        <li>
          <small>Watching</small>
          <bdi>{spectators.map(({ name }) => name || 'a guest').join(', ')}</bdi>
        </li>
      )}
    </ul>
  );
}
