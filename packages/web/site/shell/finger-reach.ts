import { type Entity, entitiesAt, type Point, type Types, type World } from '@skitter/engine';
import { drawnPosition, type Frame, type View } from '@skitter/web';

/** The width of a fingertip, in CSS pixels. */
const FINGER_PIXELS = 44;

/**
 * The view that treats a finger as a disc, where a mouse is a point. If the disc touches a wanted entity, the click goes
 * to the middle of the nearest. The moved click is what is recorded, so the rules and their replays know nothing of this.
 */
export const fingerReach =
  <T extends Types>(isWanted: (world: World<T>, entity: Entity) => boolean): View<T> =>
  (app) => {
    let drawn: Frame<T> | undefined;

    const onPointerDown = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch' || event.target !== app.field || !drawn) return;
      const frame = drawn;
      const finger = app.toWorld({ x: event.offsetX, y: event.offsetY });
      const distanceTo = ({ x, y }: Point): number => Math.hypot(x - finger.x, y - finger.y);
      const [nearest] = entitiesAt(frame.world, { ...finger, radius: FINGER_PIXELS / 2 / app.scale() })
        .filter((entity) => isWanted(frame.world, entity))
        .map((entity) => drawnPosition(frame, entity))
        .sort((a, b) => distanceTo(a) - distanceTo(b));
      if (!nearest) return;
      // This keeps the field from also clicking where the finger is.
      event.preventDefault();
      app.input.click({ ...nearest, alpha: frame.alpha });
    };
    app.field.addEventListener('pointerdown', onPointerDown, { signal: app.signal, capture: true });

    return {
      name: 'fingerReach',
      draw(frame) {
        drawn = frame;
      },
    };
  };
