// A shader: A few lines of GLSL redraw the planes before them, here as ripples on a pond.
const { defineGame, label, mount, paint, shader, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, blue: 0x5aa9ff, gold: 0xffc53d };

const pond = paint({}, (brush) => {
  for (let x = 40; x < 800; x += 80) {
    for (let y = 40; y < 480; y += 80) brush.rect(x, y, 70, 70, { color: palette.slate, radius: 12 });
  }
  brush.text('SPLASH', 400, 240, { size: 140, weight: 800, color: palette.gold, outline: palette.night });
});

// This runs for each pixel, and `uv` goes from 0, 0 at the top left to 1, 1. Only WebGL draws shaders.
const RIPPLES = `
  uniform vec2 centre;
  vec4 effect(vec2 uv) {
    vec2 away = uv * vec2(800., 480.) - centre;
    float gap = length(away) + 1.;
    float wave = sin(gap / 12. - seconds * 6.) * exp(-gap / 260.);
    vec4 color = colorAt(uv + away / gap * wave * .02);
    return vec4(color.rgb + vec3(.1, .2, .3) * wave, 1.);
  }`;

const ripples = shader(RIPPLES, ({ pointer }) => ({ centre: pointer ? [pointer.x, pointer.y] : [400, 240] }));
const game = defineGame({ id: 'shader', size: { width: 800, height: 480 } });

mount(game, {
  views: [
    stage([pond, ripples], { background: palette.night, renderer: 'webgl' }),
    label(() => 'Stir the water with your pointer.', { at: 'top' }),
  ],
});
