import type { Point, Types, World } from '@skitter/engine';
import type { View } from '@skitter/web';

/** The view that zooms the camera until an area, given by its centre and size, just fits the field. List it before the stage. */
export const fit =
  <T extends Types>(area: (world: World<T>) => Point & { width: number; height: number }): View<T> =>
  ({ camera, size, scale }) => ({
    name: 'fit',
    draw({ world }) {
      const { x, y, width, height } = area(world);
      Object.assign(camera, { x, y, zoom: 1 });
      camera.zoom = Math.min(size.width / width, size.height / height) / scale() || 1;
    },
  });
