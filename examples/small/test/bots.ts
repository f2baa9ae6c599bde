// A player for each action game. Each sees only what a person could, and answers with keys or clicks.
import { angleTo, clamp, distance, Position, Rotation, turnTowards, Velocity } from '@skitter/engine';

/** The entities that have one of the game's own components, each with its place and velocity. */
export function find(world, name) {
  const component = world.game.components.find((each) => each.name === name);
  return world.query(component).map((id) => ({
    id,
    ...world.get(id, Position),
    velocity: world.has(id, Velocity) ? world.get(id, Velocity) : { x: 0, y: 0 },
  }));
}

export const tap = (...actions) => ({ pressed: actions, held: actions });
const steer = (error, slack, less, more) => (Math.abs(error) <= slack ? [] : [error < 0 ? less : more]);
const least = (items, measure) => items.toSorted((a, b) => measure(a) - measure(b))[0];

/** Holds some actions, and presses them too on the title screen. */
const hold = (world, held) => ({ held, pressed: world.state.mode === 'ready' ? held : [] });

export function flappy(world) {
  const [bird] = find(world, 'Bird');
  const gate = least(find(world, 'Gate'), ({ x }) => x);
  return world.state.mode === 'ready' || bird.y > (gate?.y ?? 240) + 35 ? tap('flap') : {};
}

/** The right player follows the ball, and the left one hides in a corner. */
export function pong(world) {
  const [ball] = find(world, 'Ball');
  const paddle = find(world, 'Paddle')[1];
  const held = steer((ball?.y ?? 240) - paddle.y, 8, 'up', 'down');
  return { players: [tap('start', 'up'), { held }] };
}

export function snake({ state }) {
  const ways = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
  const [head] = state.snake;
  const cells = Object.entries(ways).map(([action, [x, y]]) => ({ action, x: head.x + x, y: head.y + y }));
  const isFree = (cell) => state.snake.every((part) => distance(part, cell) > 0);
  const safe = cells.filter((cell) => isFree(cell) && cell.x >= 0 && cell.x < 25 && cell.y >= 0 && cell.y < 13);
  return state.turns.length > 0 ? {} : tap(least(safe, (cell) => distance(cell, state.apple))?.action ?? 'up');
}

export function runner(world) {
  const isNear = find(world, 'Spike').some(({ x, velocity }) => x > 140 && x + velocity.x * 0.27 < 140);
  return isNear || world.state.mode === 'ready' ? tap('jump') : { held: ['jump'] };
}

export function shooter(world) {
  const [ship] = find(world, 'Ship');
  const raider = least(find(world, 'Raider'), ({ y }) => -y);
  const aimX = raider ? raider.x + (raider.velocity.x * (410 - raider.y)) / 900 : 400;
  return hold(world, ['fire', ...steer(aimX - ship.x, 7, 'left', 'right')]);
}

export function asteroids(world) {
  const [ship] = find(world, 'Ship');
  const rock = least(find(world, 'Rock'), (each) => distance(each, ship));
  const seconds = distance(rock, ship) / 640;
  const aim = angleTo(ship, { x: rock.x + rock.velocity.x * seconds, y: rock.y + rock.velocity.y * seconds });
  const { radians } = world.get(ship.id, Rotation);
  return hold(world, ['fire', ...steer(Math.sin(turnTowards(radians, aim, 1) - radians), 0.04, 'left', 'right')]);
}

/** Flies level until it is over the pad, and then sinks. */
export function lander(world) {
  const [{ id, x, y, velocity }] = find(world, 'Velocity');
  const away = world.state.padX - x;
  const tilt = y > 390 ? 0 : clamp((clamp(away / 2.5, -70, 70) - velocity.x) / 40, -0.6, 0.6);
  const sinkSpeed = Math.abs(away) > 40 ? 5 : y > 340 ? 35 : 60;
  const turning = steer(tilt - world.get(id, Rotation).radians, 0.03, 'left', 'right');
  return hold(world, velocity.y > sinkSpeed || world.state.mode === 'ready' ? ['thrust', ...turning] : turning);
}

/** Builds on the squares that are nearest to the middle of the road. */
export function towerDefence(world) {
  const plots = [
    [3, 3],
    [5, 2],
    [3, 2],
    [6, 2],
    [5, 3],
    [6, 3],
    [3, 1],
    [1, 2],
    [8, 2],
    [1, 3],
    [8, 1],
    [5, 4],
    [7, 4],
  ];
  const plot = plots[find(world, 'Tower').length];
  return plot ? { clicks: [{ x: plot[0] * 80 + 40, y: plot[1] * 80 + 40 }] } : {};
}

/** The shortest list of actions from one position to a solved one, by breadth-first search. */
export function solve(start, movesFrom, isSolved) {
  const routes = new Map([[JSON.stringify(start), []]]);
  for (const [key, route] of routes) {
    const position = JSON.parse(key);
    if (isSolved(position)) return route;
    for (const [action, next] of movesFrom(position)) {
      const nextKey = JSON.stringify(next);
      if (!routes.has(nextKey)) routes.set(nextKey, [...route, action]);
    }
  }
  throw new Error('The puzzle cannot be solved.');
}
