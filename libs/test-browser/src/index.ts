export { held, list, NO_ANSWER, network, refusal, reply } from './network';
export { openPage, reloadPage, wait } from './page';
export * from './records';
export * from './user';
