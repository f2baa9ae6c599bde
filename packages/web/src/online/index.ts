export { type OnlineOptions, online, openLobby, roomOf } from './online.ts';
