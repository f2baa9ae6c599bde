/** By how much each figure may rise. The heap's share is for pools that reach a new high mark, and for scores. */
const ALLOWED = { heapBytes: 100_000, nodes: 0, listeners: 0, voices: 0, sounds: 0, webgl: 0 };
/** A leak goes on rising. So few as this may appear in one step, and then stay level. */
const ONE_STEP = { nodes: 3, listeners: 1 };
const RECORDING_BUDGET_BYTES = 32e6;

function mostGrown(before, after) {
  const changes = Object.entries(after).map(([name, bytes]) => [name, bytes - (before[name] ?? 0)]);
  changes.sort((a, b) => b[1] - a[1]);
  return changes.slice(0, 5).map(([name, bytes]) => `${name} +${bytes}`);
}

/** A figure has grown if both of its last two samples lie above both of its first two. */
export function judge(samples, renderer) {
  const series = (name) => samples.map((sample) => sample[name]);
  const findings = [];
  for (const [name, allowed] of Object.entries(ALLOWED)) {
    const growth = Math.min(...series(name).slice(-2)) - Math.max(...series(name).slice(0, 2));
    const steps = series(name).filter((value, at, all) => at > 0 && value > Math.max(...all.slice(0, at))).length;
    if (growth <= allowed || (steps === 1 && growth <= ONE_STEP[name])) continue;
    const where =
      name === 'heapBytes' ? `: ${mostGrown(samples[1].bytesByName, samples.at(-1).bytesByName).join(', ')}` : '';
    findings.push(`${name} grew by ${growth}${where}`);
  }
  if (Math.max(...series('recordingBytes')) > RECORDING_BUDGET_BYTES) findings.push('The recording is over its budget');
  if (samples[0].webgl > 0 !== (renderer === 'webgl')) findings.push(`The page was not drawn with ${renderer}`);
  const lines = [...Object.keys(ALLOWED), 'recordingBytes'].map((name) => `${name}: ${series(name).join(' ')}`);
  return { lines, findings };
}
