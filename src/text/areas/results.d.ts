// Made from messages/en/results.json by `npm run messages`.
import type { Message, Rich, Tag } from '../messages.js';
export const outcomeWon: Message;
export const outcomeLost: Message;
export const outcomeDrew: Message;
export const outcomeEndedEarly: Message;
export const outcomeAbandoned: Message;
export const markCoached: Message;
export const markClue: Message;
export const markResignation: Message;
