export { mapPlanes } from './map-planes.ts';
