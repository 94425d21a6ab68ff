export type { Answer } from './interaction.ts';
export { APPLICATION_ID, BOT } from './ids.ts';
export { INTERACTION_TOKEN_PREFIX } from './interactions.ts';
export { componentsOf, isPrivate, textOf, type Component, type Message } from './message.ts';
export { messageProblems, modalProblems } from './problems.ts';
export type { Payload } from './rest.ts';
export { MockDiscord } from './mock-discord.ts';
export { NothingSent, type Place, type User } from './user.ts';
