import type { JSX } from 'preact';
import type { Session } from '../session.ts';
import { preview, Tree } from './tree.tsx';

export function State({ session }: { readonly session: Session }): JSX.Element {
  const { state, seed, music, options, input } = session.app.simulation.world;
  return (
    <>
      <Tree value={state} />
      <hr />
      <Tree value={{ seed, music, options, input }} />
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
