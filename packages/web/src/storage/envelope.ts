/** What is stored under a store's key, as JSON. */
export interface Envelope<V> {
  readonly version: number;
  /** The ids of the latest updates that the data includes. Each starts with its time. */
  readonly writes: readonly string[];
  readonly data: V;
}

export interface Format<V> {
  readonly migrations: readonly ((old: never) => unknown)[];
  parse(data: unknown): V;
}

/** Migrates and checks stored text. Gives undefined if a newer version wrote it, and throws if it is damaged. */
export function openEnvelope<V>(text: string, { migrations, parse }: Format<V>): Envelope<V> | undefined {
  const version = migrations.length + 1;
  const { version: found, writes, data } = JSON.parse(text);
  if (!Number.isInteger(found) || found < 1) throw new Error('no version');
  if (found > version) return undefined;
  const migrated = migrations.slice(found - 1).reduce((old, migrate) => migrate(old as never), data);
  return { version, writes: Array.isArray(writes) ? writes : [], data: parse(migrated) };
}

/** Moves damaged text from its key to the first free `KEY.damaged-N`. */
export function setAside(key: string, text: string): void {
  let copy = 1;
  while ((localStorage.getItem(`${key}.damaged-${copy}`) ?? text) !== text) copy++;
  localStorage.setItem(`${key}.damaged-${copy}`, text);
  localStorage.removeItem(key);
}
