/**
 * Makes a visitor who takes each detour in turn, and plays `between` them. A detour says whether it managed what it is named
 * for. `between` gets a function that counts what else was done.
 */
export function takeTurns(detours, { before, between }) {
  const names = Object.keys(detours);
  const done = {};
  const count = (what) => (done[what] = (done[what] ?? 0) + 1);
  let turn = 0;
  return {
    hasToured: () => turn >= names.length,
    missed: () => names.filter((name) => !done[name]),
    summary: () =>
      Object.entries(done)
        .map(([what, times]) => `${times} ${what}`)
        .join(', '),
    async act() {
      await before?.();
      const name = names[turn++ % names.length];
      if (await detours[name]()) count(name);
      await between(count);
    },
  };
}
