// Plain JavaScript, so that Node runs the built packages just as a user's program would.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const USAGE = 'Usage: npm run soak -- [FILTER] [--seed 1] [--ticks 1000000] [--minutes MINUTES]';
/** Unless told otherwise, the pages get what the rules have left of this time, within these bounds. */
const MINUTES = { whole: 11.5, least: 4, most: 10 };
const GAMES = ['stampede', 'critters', 'duel', 'moles', 'dodger', 'pet', 'ninedraft', 'swarm'];
const FINDINGS = fileURLToPath(new URL('findings/', import.meta.url));

function readSettings() {
  const options = { seed: '1', ticks: '1000000', minutes: undefined };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: Object.fromEntries(Object.keys(options).map((name) => [name, { type: 'string' }])),
  });
  const number = (name, least, isValid) => {
    const text = values[name] ?? options[name];
    const value = Number(text.replace(/_|,(?=\d{3}\b)/g, ''));
    if (text.trim() && isValid(value) && value >= least) return value;
    throw new Error(
      `--${name} must be a ${isValid === Number.isFinite ? '' : 'whole '}number from ${least}, not "${text}".`,
    );
  };
  const chosen = (runs) => runs.filter(({ name }) => positionals.every((word) => name.includes(word)));
  // The pet is made of elements, and has no renderer to choose.
  // One visitor cannot begin a duel, so only its rules are soaked.
  const renderersOf = (id) => ({ pet: ['dom'], duel: [] })[id] ?? ['webgl', 'canvas'];
  const rules = chosen(GAMES.map((id) => ({ id, name: `rules/${id}` })));
  const pages = chosen([
    ...GAMES.flatMap((id) =>
      renderersOf(id).map((renderer) => ({ kind: 'game', id, renderer, name: `pages/${id}/${renderer}` })),
    ),
    ...['edits', 'restarts'].map((id) => ({ kind: 'playground', id, name: `pages/playground/${id}` })),
    { kind: 'online', name: 'pages/online' },
  ]);
  if (rules.length + pages.length === 0) {
    throw new Error(
      `No run is named by "${positionals.join(' ')}". Try rules, pages, webgl, playground, online or one of ${GAMES.join(', ')}.`,
    );
  }
  const [seed, ticks] = [number('seed', 0, Number.isSafeInteger), number('ticks', 1, Number.isSafeInteger)];
  const minutes = values.minutes === undefined ? undefined : number('minutes', 0.1, Number.isFinite);
  return { rules, pages, seed, ticks, minutes };
}

/** Prints a run's figures and findings, and keeps its files. */
function report({ name, lines, findings, files = {} }) {
  console.log(`${findings.length ? 'FAIL' : 'ok'} ${name}`);
  for (const line of [...lines, ...findings.map((finding) => `FOUND: ${finding}`)]) console.log(`  ${line}`);
  if (findings.length) process.exitCode = 1;
  for (const [extension, data] of Object.entries(files)) {
    const path = `${FINDINGS}${name.replaceAll('/', '-')}-${settings.seed}.${extension}`;
    mkdirSync(FINDINGS, { recursive: true });
    writeFileSync(path, data);
    console.log(`  Wrote ${path}`);
  }
}

let settings;
try {
  settings = readSettings();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
await (await import('./rules/workers.js')).soakAllRules(settings, report);
const minutesLeft = Math.round((MINUTES.whole - process.uptime() / 60) * 10) / 10;
settings.minutes ??= Math.min(Math.max(minutesLeft, MINUTES.least), MINUTES.most);
if (settings.pages.length) await (await import('./pages/run.js')).soakPages(settings, report);
