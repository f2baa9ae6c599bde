/** Columns are textures of this width, as a power of two: entry `i` is at `i % 2048, i / 2048`. */
export const WIDTH_BITS = 11;

// GLSL ships as written, so it is kept free of comments and indentation. Each name in capitals is a column's value for
// this sprite, or its default: see `vertexShader`. The steps are those of the Canvas2D renderer:
// find the frame, round the place to a pixel, then stretch and turn the corner around the anchor.
// `uView` is the offset, the scale and the sheet's stretch. `uFrame` is the canvas's size, alpha and the time in ticks.
const VERTEX = `
uniform vec4 uView,uFrame;
out vec2 uv;
out vec4 color;
void main(){
int id=gl_VertexID>>2;
id=int(AT(order,id).r);
int row=int(KIND)*3;
if(ANIMATED){
vec4 t=AT(table,row+2);
float ms=mod(max(uFrame.w-float(STARTTICK),0.)*TICKMS+.01,t.z);
while(t.y>0.&&ms>=t.x){row=int(t.y)*3;t=AT(table,row+2);}
}
vec4 cell=AT(table,row);
vec2 corner=vec2(gl_VertexID&1,gl_VertexID>>1&1)*cell.zw,
arm=(corner-AT(table,row+1).xy)*vec2(SCALEX,SCALEY)*uView.w,
place=floor(mix(vec2(PREVIOUSX,PREVIOUSY),vec2(X,Y),uFrame.z)*uView.z+uView.xy+.5);
float c=cos(ANGLE),s=sin(ANGLE);
gl_Position=vec4(((place+mat2(c,s,-s,c)*arm)/uFrame.xy*2.-1.)*vec2(1,-1),0,1);
uv=(cell.xy+corner)/vec2(textureSize(image,0));
color=vec4(uvec4(TINT)>>uvec4(24,16,8,0)&255u)/255.;
color.rgb*=color.a;
}`;

const HEAD = '#version 300 es\nprecision highp float;\nuniform highp sampler2D image;\n';

export const FRAGMENT_SHADER = `${HEAD}in vec2 uv;in vec4 color;out vec4 pixel;void main(){pixel=texture(image,uv)*color;}`;

const DEFAULTS = {
  x: '',
  y: '',
  previousX: 'X',
  previousY: 'Y',
  kind: '0',
  angle: '0.',
  scaleX: '1.',
  scaleY: '1.',
  tint: '~0u',
  startTick: '0',
};

/** The vertex shader for the textures that a batch has. It fetches each sprite's values by id, so no JavaScript runs per sprite. */
export function vertexShader(
  textures: Readonly<Record<string, object>>,
  isAnimated: boolean,
  tickRate: number,
): string {
  let source = `${HEAD}#define AT(t,i) texelFetch(t,ivec2((i)&${(1 << WIDTH_BITS) - 1},(i)>>${WIDTH_BITS}),0)\n#define ANIMATED ${isAnimated}\n#define TICKMS (1e3/${tickRate}.)\n`;
  for (const name in textures)
    source += `uniform highp ${textures[name] instanceof Float32Array ? '' : 'u'}sampler2D ${name};\n`;
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    source += `#define ${name.toUpperCase()} ${textures[name] ? `AT(${name},id).r` : fallback}\n`;
  }
  return source + VERTEX;
}
