export * from './prepared-sound';
export type { SoundMark } from './sound-controls';
export * from './sound-player';
export * from './voice-recorder';
