export { type MapPlanesOptions, mapPlanes } from './map-planes.ts';
