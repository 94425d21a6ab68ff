export type { Answer } from './exchange.ts';
export { APPLICATION_ID, BOT } from './ids.ts';
export { INTERACTION_TOKEN_PREFIX } from './interactions.ts';
export { controlsOf, isPrivate, textOf, type Control, type Message } from './message.ts';
export { messageProblems, modalProblems } from './problems.ts';
export type { Payload } from './rest.ts';
export { StandIn } from './stand-in.ts';
export type { Place, User } from './user.ts';
