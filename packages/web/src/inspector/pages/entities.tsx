import type { Component, Entity, World } from '@skitter/engine';
import type { JSX } from 'preact';
import type { Session } from '../session.ts';
import { preview } from './tree.tsx';

const MAX_LISTED = 50;

const componentsOf = (world: World, entity: Entity): Component[] =>
  world.game.components.filter((component) => world.has(entity, component));

function fieldText(world: World, value: number, isRef: boolean): string {
  if (!isRef) return preview(value);
  try {
    return value ? `→ ${world.deref(value) || 'gone'}` : 'none';
  } catch {
    return `${value} (not a reference)`;
  }
}

function Components({ world, entity }: { readonly world: World; readonly entity: Entity }): JSX.Element {
  return (
    <ul aria-label={`Entity ${entity}`}>
      {componentsOf(world, entity).map((component) => (
        <li key={component}>
          <b>{component.name}</b>{' '}
          {Object.entries(world.get(entity, component))
            .map(([name, value]) => `${name}: ${fieldText(world, value, component.schema[name] === 'ref')}`)
            .join(', ')}
        </li>
      ))}
    </ul>
  );
}

/** The chosen entity's components, or a list to choose from: an entity with no place cannot be clicked. */
export function Entities({ session }: { readonly session: Session }): JSX.Element {
  const { world } = session.app.simulation;
  const chosen = world.deref(session.chosen);
  const all = world.query();
  const choose = (entity: Entity): unknown => (session.chosen = all.includes(entity) ? world.ref(entity) : 0);
  if (session.chosen) {
    return (
      <>
        <div class="row spread">
          <b>{chosen ? `Entity ${chosen}` : 'That entity is not alive at this tick.'}</b>
          <button type="button" onClick={() => choose(0)}>
            All
          </button>
        </div>
        {chosen > 0 && <Components world={world} entity={chosen} />}
      </>
    );
  }
  return (
    <>
      <div class="row spread">
        {all.length.toLocaleString('en')} alive
        <label>
          Go to id
          <input type="number" min={1} onChange={({ currentTarget }) => choose(currentTarget.valueAsNumber)} />
        </label>
      </div>
      <ul>
        {all.slice(0, MAX_LISTED).map((entity) => (
          <li key={entity}>
            <button type="button" onClick={() => choose(entity)}>
              <b>{entity}</b>{' '}
              {componentsOf(world, entity)
                .map(({ name }) => name)
                .join(' ')}
            </button>
          </li>
        ))}
      </ul>
      {all.length > MAX_LISTED && <p class="note">The first {MAX_LISTED}. Pick any other, or type its id.</p>}
    </>
  );
}
