import type { AnyTypes, InputFrame, Types, World } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { applyBindings, type Bindings } from './bindings.ts';
import { type ControlsFactory, createControls } from './controls.ts';

const CLOCKWISE = ['up', 'right', 'down', 'left'] as const;

export interface ScreenDirections<T extends Types> {
  /** The action that moves each way in the world. */
  readonly actions?: { readonly [Way in (typeof CLOCKWISE)[number]]: T['action'] };
  readonly axes?: { readonly x: T['axis']; readonly y: T['axis'] };
  /** Whether they steer something in the world now, and not a menu. Default: always. */
  when?(world: World<T>): boolean;
}

/** The frame that moves in the world as `frame` points on the screen. Actions turn by the nearest quarter. */
function turnFrame(frame: InputFrame, radians: number, { actions, axes }: ScreenDirections<AnyTypes>): InputFrame {
  const ways = actions ? CLOCKWISE.map((way) => actions[way]) : [];
  const quarters = Math.round(radians / (Math.PI / 2));
  const turn = (action: string): string =>
    ways.includes(action) ? ways.at((ways.indexOf(action) + quarters) % 4) : action;
  const turned = { ...frame };
  for (const list of ['pressed', 'held', 'released'] as const) turned[list] &&= turned[list].map(turn);
  if (axes && frame.axes) {
    const { [axes.x]: x = 0, [axes.y]: y = 0 } = frame.axes;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    turned.axes = { ...frame.axes, [axes.x]: x * cos - y * sin, [axes.y]: x * sin + y * cos };
  }
  return turned;
}

/**
 * Wraps bindings so that keys, sticks and `app.input` move the way they point on the screen while the camera is turned,
 * as it is by `turn: true`. The rules and the recording get the world's own directions.
 *
 * @example
 * mount(game, { turn: true, bindings: screenDirections(bindings, { axes: { x: 'moveX', y: 'moveY' } }) });
 */
export function screenDirections<T extends Types = AnyTypes>(
  bindings: NoInfer<Bindings<T>>,
  directions: NoInfer<ScreenDirections<T>>,
): ControlsFactory;
export function screenDirections(bindings: Bindings, directions: ScreenDirections<AnyTypes>): ControlsFactory {
  return (game) => {
    const controls = createControls(game);
    applyBindings(controls, game, bindings);
    const { start, take } = controls;
    let app: App | undefined;
    controls.start = async (mounted) => {
      app = mounted;
      return start?.(mounted);
    };
    controls.take = (...parts) => {
      const frame = take(...parts);
      if (!app?.camera.radians || directions.when?.(app.simulation.world) === false) return frame;
      return turnFrame(frame, app.camera.radians, directions);
    };
    return controls;
  };
}
