// A mouse is a point, but a finger and a stick are less exact, so their clicks go to the nearest thing worth hitting.
// The moved click is what is recorded, so the rules and their replays know nothing of this.
import {
  type Click,
  clamp,
  distance,
  type Entity,
  entitiesAt,
  type Point,
  type Types,
  type World,
} from '@skitter/engine';
import { type App, animateElement, drawnPosition, type Frame, readPads, type View } from '@skitter/web';
import { padScope } from './pad.ts';

type IsWanted<T extends Types> = (world: World<T>, entity: Entity) => boolean;

/** Half the width of a fingertip, in CSS pixels. */
const FINGER_REACH_PIXELS = 22;
/** These two are shares of the field's longer side. */
const PAD_REACH = 0.035;
const PAD_TRAVEL_PER_SECOND = 0.8;
const SWING_MS = 200;
const PAD_CLICKS = ['PadA', 'PadRT'];

/** A click on the middle of the nearest wanted entity, if a disc on the field touches one. Sizes are in CSS pixels. */
function clickNear<T extends Types>(
  app: App<T>,
  frame: Frame<T>,
  disc: Point & { readonly radius: number },
  isWanted: IsWanted<T>,
): (Point & Partial<Click>) | undefined {
  const centre = app.toWorld(disc);
  const [nearest] = entitiesAt(frame.world, { ...centre, radius: disc.radius / app.scale() })
    .filter((entity) => isWanted(frame.world, entity))
    .map((entity) => drawnPosition(frame, entity))
    .sort((a, b) => distance(a, centre) - distance(b, centre));
  return nearest && { ...nearest, alpha: frame.alpha };
}

/** The view that treats a finger as a disc. */
export const fingerReach =
  <T extends Types>(isWanted: IsWanted<T>): View<T> =>
  (app) => {
    let drawn: Frame<T> | undefined;
    const onPointerDown = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch' || event.target !== app.field || !drawn) return;
      const click = clickNear(
        app,
        drawn,
        { x: event.offsetX, y: event.offsetY, radius: FINGER_REACH_PIXELS },
        isWanted,
      );
      if (!click) return;
      // This keeps the field from also clicking where the finger is.
      event.preventDefault();
      app.input.click(click);
    };
    app.field.addEventListener('pointerdown', onPointerDown, { signal: app.signal, capture: true });
    return {
      name: 'fingerReach',
      draw(frame) {
        drawn = frame;
      },
    };
  };

/** Where the left stick or the direction pad takes the pointer in some time. It starts from the middle of the field. */
function steerPointer({ input, size }: App, pad: ReadonlyMap<string, number>, seconds: number): Point {
  const { x, y } = input.pointer ?? { x: size.width / 2, y: size.height / 2 };
  const lean = (axis: string, less: string, more: string): number =>
    clamp((pad.get(axis) ?? 0) + (pad.get(more) ?? 0) - (pad.get(less) ?? 0), -1, 1);
  const pixels = Math.max(size.width, size.height) * PAD_TRAVEL_PER_SECOND * seconds;
  return {
    x: clamp(x + lean('LeftStickX', 'PadLeft', 'PadRight') * pixels, 0, size.width),
    y: clamp(y + lean('LeftStickY', 'PadUp', 'PadDown') * pixels, 0, size.height),
  };
}

/** The view that lets a gamepad move the `cursor`, and swing it with A or the right trigger. List it before `shellPad`. */
export const padPointer =
  <T extends Types>(isWanted: IsWanted<T>, swing: PropertyIndexedKeyframes): View<T> =>
  (app) => {
    let wasDown = false;
    return {
      name: 'padPointer',
      draw(frame) {
        const pad = readPads();
        const isDown = PAD_CLICKS.some((code) => pad.has(code));
        const isPressed = isDown && !wasDown;
        wasDown = isDown;
        if (pad.size === 0 || app.status === 'replaying' || padScope()) return;
        const pointer = steerPointer(app, pad, frame.deltaSeconds);
        app.input.pointer = pointer;
        if (!isPressed) return;
        const radius = Math.max(app.size.width, app.size.height) * PAD_REACH;
        const click = clickNear(app, frame, { ...pointer, radius }, isWanted);
        app.input.click(click ?? { ...app.toWorld(pointer), alpha: frame.alpha });
        for (const tool of app.field.querySelectorAll('.skitter-cursor')) animateElement(tool, swing, SWING_MS);
      },
    };
  };
