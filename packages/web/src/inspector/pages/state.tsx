import type { JSX } from 'preact';
import type { Session } from '../session.ts';
import { preview, Tree } from './tree.tsx';

export function State({ session }: { readonly session: Session }): JSX.Element {
  const { state, seed, music, options, inputs, players } = session.app.simulation.world;
  const inputByPlayer =
    inputs.length > 1
      ? Object.fromEntries(players.map((seat) => [`inputs[${seat}]`, inputs[seat]]))
      : { input: inputs[0] };
  return (
    <>
      <Tree value={state} />
      <hr />
      <Tree value={{ seed, music, options, ...inputByPlayer }} />
    </>
  );
}

/** The event log, newest first. */
export function Events({ session: { probe } }: { readonly session: Session }): JSX.Element {
  if (!probe.log.length) return <p class="note">No events since the inspector opened.</p>;
  return (
    <ul>
      {probe.log.toReversed().map(({ id, tick, event: { type, ...data } }) => (
        <li key={id}>
          {tick} <b>{type}</b> {preview(data)}
        </li>
      ))}
    </ul>
  );
}
