// What WebGL needs for sprites that turn, scale, flash, blend, stay upright or have a tint. canvas.ts takes the same steps.
import type { Blend } from './batch.ts';
import { floatOf } from './shaders.ts';
import type { WebglFeature } from './webgl.ts';

export const BLENDS: readonly Blend[] = ['normal', 'add', 'multiply', 'screen'];

/** Throws unless a value is a blend or is not given, and gives it. */
export function expectBlend(blend?: Blend): Blend | undefined {
  if (BLENDS.includes(blend ?? 'normal')) return blend;
  throw new Error(`Unknown blend "${blend}". Use ${BLENDS}.`);
}

export const looks: WebglFeature = {
  glsl: (read, { upright }) => ({
    vertex: `
      flat out vec4 tint, flash;
      vec4 color(uint rgba) {
        return vec4(uvec4(rgba) >> uvec4(24, 16, 8, 0) & 255u) / 255.;
      }`,
    // Between two ticks, a turn goes the short way round, and a flip happens at once.
    pose: `
      tint = color(${read('tint') ?? '~0u'});
      flash = color(${read('flash') ?? '0u'});
      ${upright ? 'turn = mat2(1); anchor = snap(anchor);' : ''}
      float radians = ${floatOf(read, 'radians', '0.')};
      float swing = ${floatOf(read, 'last radians', 'radians')} - radians;
      radians += (swing - 6.2831853 * round(swing / 6.2831853)) * lag;
      turn *= rotation(vec2(cos(radians), sin(radians)));
      scale = vec2(${floatOf(read, 'scaleX', '1.')}, ${floatOf(read, 'scaleY', '1.')});
      vec2 lastScale = vec2(${floatOf(read, 'last scaleX', 'scale.x')}, ${floatOf(read, 'last scaleY', 'scale.y')});
      scale += (abs(lastScale) * (step(0., scale) * 2. - 1.) - scale) * lag;`,
    fragment: `
      flat in vec4 tint, flash;`,
    finish: `
      pixel.rgb = mix(pixel.rgb * tint.rgb, flash.rgb * pixel.a, flash.a);
      pixel *= tint.a;`,
  }),
  beforeDraw(gl, { blend }) {
    if (blend === 'add') gl.blendFunc(gl.ONE, gl.ONE);
    else if (blend === 'screen') gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    else if (blend === 'multiply') gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA);
  },
};
