import { Box, createSimulation, Position } from '@skitter/engine';
import { runUntil } from '@skitter/engine/testing';
import { Bullet, dodger, Heal } from '@skitter/game';

const MOVES = [
  [undefined, 0, 0],
  ['up', 0, -1],
  ['down', 0, 1],
  ['left', -1, 0],
  ['right', 1, 0],
];

/** A player who heads for the nearest item, or else the middle, by the straight run that meets fewest bullets in the next turns. */
const bot = (foresightTurns) => (world) => {
  if (world.state.mode !== 'playing') return world.state.mode === 'title' ? { pressed: ['start'] } : {};
  const me = world.get(world.state.player, Position);
  const goals = world.query(Heal).map((heal) => world.get(heal, Position));
  if (goals.length === 0) goals.push({ x: 20, y: 10 });
  const { x, y } = world.columns(Position);
  const { dx, dy, warningTurns } = world.columns(Bullet);
  const { width } = world.columns(Box);
  const bullets = world.query(Bullet);
  const costOf = ([, stepX, stepY]) => {
    let cost = Math.min(...goals.map((goal) => Math.hypot(goal.x - me.x - stepX, goal.y - me.y - stepY)));
    for (let turn = 1; turn <= foresightTurns; turn++) {
      const cellX = Math.max(0, Math.min(39, me.x + stepX * turn));
      const cellY = Math.max(0, Math.min(19, me.y + stepY * turn));
      const covers = (bullet, turns) => {
        const moves = Math.max(0, turns - Math.max(0, warningTurns[bullet] - 1));
        const gapX = Math.abs(x[bullet] + dx[bullet] * moves - cellX);
        return Math.max(gapX, Math.abs(y[bullet] + dy[bullet] * moves - cellY)) < width[bullet] / 2;
      };
      const isHeadOn = (bullet) => dx[bullet] === -stepX && dy[bullet] === -stepY && covers(bullet, turn - 1);
      if (bullets.some((bullet) => covers(bullet, turn) || isHeadOn(bullet))) cost += 1000 / turn;
    }
    return cost;
  };
  const costs = MOVES.map(costOf);
  const [way] = MOVES[costs.indexOf(Math.min(...costs))];
  return way ? { pressed: [way] } : {};
};

export const chaser = bot(0);

/** Makes a player who dodges, but who like a person changes course only every 300 ms or so. */
export function createDodgingBot() {
  const choose = bot(4);
  let frame = {};
  return (world) => {
    if (world.tick % 3 === 0) frame = choose(world);
    return frame;
  };
}

/** The seconds that a bot lasts with each seed from 1, shortest first. */
export const survivals = (play, difficulty, games) =>
  Array.from({ length: games }, (_, at) => {
    const simulation = createSimulation(dodger, { seed: at + 1, options: { difficulty } });
    runUntil(simulation, ({ state }) => state.mode === 'over', { play, maxTicks: 36_000 });
    return simulation.world.state.seconds;
  }).sort((a, b) => a - b);
