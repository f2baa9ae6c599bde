/**
 * By how much each figure may rise, unless its samples have an `allowed` of their own. The heap's share is for pools that
 * reach a new high mark, and for scores.
 */
const ALLOWED = { heapBytes: 100_000, nodes: 0, listeners: 0, voices: 0, sounds: 0, webgl: 0, rooms: 0 };
/** A leak goes on rising. So few as this may appear in one step, and then stay level. */
const ONE_STEP = { nodes: 3, listeners: 1 };
/** What grows by design, or follows the size of the world, and the most that it may be. */
const BUDGETS = {
  recordingBytes: 32e6,
  keyframeBytes: 34e6,
  // One simulation, of which the swarm's is the largest.
  spareBytes: 110e6,
  checkpointBytes: 64e6,
  confirmedInputBytes: 32e6,
  logBytes: 32e6,
};

function mostGrown(before, after) {
  const changes = Object.entries(after).map(([name, bytes]) => [name, bytes - (before[name] ?? 0)]);
  changes.sort((a, b) => b[1] - a[1]);
  return changes.slice(0, 5).map(([name, bytes]) => `${name} +${bytes}`);
}

/** Judges the samples of one part of a run. A figure has grown if both of its last two lie above both of its first two. */
export function judge(part, samples) {
  const series = (name) => samples.map((sample) => sample[name]);
  const measured = (limits) => Object.entries(limits).filter(([name]) => name in samples[0]);
  const findings = [];
  for (const [name, allowed] of measured({ ...ALLOWED, ...samples[0].allowed })) {
    const growth = Math.min(...series(name).slice(-2)) - Math.max(...series(name).slice(0, 2));
    const steps = series(name).filter((value, at, all) => at > 0 && value > Math.max(...all.slice(0, at))).length;
    if (growth <= allowed || (steps === 1 && growth <= ONE_STEP[name])) continue;
    const where =
      name === 'heapBytes' ? `: ${mostGrown(samples[1].bytesByName, samples.at(-1).bytesByName).join(', ')}` : '';
    findings.push(`The ${part}'s ${name} grew by ${growth}${where}`);
  }
  for (const [name, budget] of measured(BUDGETS)) {
    if (Math.max(...series(name)) > budget) findings.push(`The ${part}'s ${name} is over ${budget}`);
  }
  const lines = measured({ ...ALLOWED, ...BUDGETS })
    .filter(([name]) => name in ALLOWED || series(name).some(Boolean))
    .map(([name]) => `${part} ${name}: ${series(name).join(' ')}`);
  return { lines, findings };
}
