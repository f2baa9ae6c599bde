/** What has been asked of WebGL since its draw calls were cut. */
export interface Cut {
  quads: number;
  /** Waits until the GPU process has done all that was asked. */
  drain(): void;
}

declare global {
  var cut: Cut;
}

/**
 * Keeps rasterising out of a page's figures: the viewport is one pixel, and each draw call draws one quad. All
 * JavaScript and all uploads still run. It is injected as text, so it uses nothing from outside itself.
 */
export function cutDrawCalls(): void {
  const contexts = new Set<WebGLRenderingContext>();
  const pixel = new Uint8Array(4);
  globalThis.cut = {
    quads: 0,
    drain() {
      for (const gl of contexts) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    },
  };
  /** Limits the argument that counts a call's vertices or instances to one quad's worth. */
  const limit = (owner: object, name: string, at: number, perQuad: number): void => {
    const draw = Reflect.get(owner, name);
    if (!draw) return;
    Reflect.set(owner, name, function (this: object, ...given: number[]) {
      cut.quads += given[at] / perQuad;
      given[at] = Math.min(given[at], perQuad);
      draw.apply(this, given);
    });
  };
  const limitInstances = (owner: object, suffix: string): void => {
    limit(owner, `drawArraysInstanced${suffix}`, 3, 1);
    limit(owner, `drawElementsInstanced${suffix}`, 4, 1);
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { viewport, getExtension } = prototype;
    limit(prototype, 'drawArrays', 2, 6);
    limit(prototype, 'drawElements', 1, 6);
    limitInstances(prototype, '');
    prototype.viewport = function (this: WebGLRenderingContext) {
      contexts.add(this);
      viewport.call(this, 0, 0, 1, 1);
    };
    prototype.getExtension = function (this: WebGLRenderingContext, name: string) {
      const extension = Reflect.apply(getExtension, this, [name]);
      if (extension && !Object.hasOwn(extension, 'drawArraysInstancedANGLE')) limitInstances(extension, 'ANGLE');
      return extension;
    };
  }
}
