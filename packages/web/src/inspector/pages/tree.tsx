import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

const MAX_ROWS = 100;
const MAX_CHARACTERS = 120;
const PREVIEW_FIELDS = 6;
const PREVIEW_ITEMS = 4;

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

function leafText(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.slice(0, MAX_CHARACTERS)}${value.length > MAX_CHARACTERS ? '…' : ''}"`;
  // Seven digits are all that an f32 column holds.
  if (typeof value === 'number' && !Number.isInteger(value)) return `${+value.toPrecision(7)}`;
  if (Array.isArray(value)) {
    const isShort = value.length <= PREVIEW_ITEMS && !value.some(isBranch);
    return isShort
      ? `[${value.map(leafText).join(', ')}]`
      : `[${value.length} ${value.length === 1 ? 'item' : 'items'}]`;
  }
  return isBranch(value) ? '{…}' : String(value).slice(0, MAX_CHARACTERS);
}

/** A value on one line, one level deep. */
export function preview(value: unknown): string {
  if (!isBranch(value) || Array.isArray(value)) return leafText(value);
  const names = Object.keys(value);
  const fields = names.slice(0, PREVIEW_FIELDS).map((name) => `${name}: ${leafText(value[name as never])}`);
  return fields.join(', ') + (names.length > PREVIEW_FIELDS ? ', …' : '');
}

function Branch({ name, value }: { readonly name: string; readonly value: object }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{name}</b> {!isOpen && preview(value)}
      </summary>
      {isOpen && <Tree value={value} />}
    </details>
  );
}

/** Plain data. Only open branches are read, so its size does not matter. */
export function Tree({ value }: { readonly value: object }): JSX.Element {
  const [limit, setLimit] = useState(MAX_ROWS);
  const names = Object.keys(Array.isArray(value) ? value.slice(0, limit + 1) : value);
  return (
    <ul>
      {names.slice(0, limit).map((name) => {
        const child: unknown = value[name as never];
        return (
          <li key={name}>
            {isBranch(child) ? (
              <Branch name={name} value={child} />
            ) : (
              <>
                <b>{name}</b> {leafText(child)}
              </>
            )}
          </li>
        );
      })}
      {names.length > limit && (
        <li>
          <button type="button" onClick={() => setLimit(limit + MAX_ROWS)}>
            More…
          </button>
        </li>
      )}
    </ul>
  );
}
