import { drawTile, engineInit, mousePos, mouseWasPressed, Sound, TileInfo, textureInfos, vec2 } from 'littlejsengine';

const pop = new Sound('pop.wav');
const update = (): unknown => mouseWasPressed(0) && mousePos.length() < 1 && pop.play();
const render = (): void => drawTile(vec2(), vec2(2), new TileInfo(vec2(), textureInfos[0].size));
engineInit(undefined, update, undefined, render, undefined, ['ball.svg']);
