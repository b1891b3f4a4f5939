// Made from messages/en/unfinished.json by `npm run messages`.
import type { Message, Rich, Tag } from '../messages.js';
export const daily: Message<{ date: string; game: string }>;
export const ladderTable: Message<{ name: string }>;
export const scorePad: Message;
export const teamsAtWord: Message<{ word: number }>;
export const atWord: Message<{ word: number }>;
