const maxPlaceLength = 300;

/** `cause` retold with the place where it happened in front. */
export function errorAt(place: string, cause: unknown): Error {
  // A data: URL holds its whole file.
  const shown = place.length > maxPlaceLength ? `${place.slice(0, maxPlaceLength)}…` : place;
  return new Error(`${shown}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
}

/** Runs `work`. Nested calls make a message that reads from the outside in: file, layer, object, cause. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw errorAt(place, cause);
  }
}
