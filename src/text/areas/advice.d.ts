// Made from messages/en/advice.json by `npm run messages`.
import type { Message, Rich, Tag } from '../messages.js';
export const bestBadge: Message;
export const morePlays: Message<{ count: number }>;
export const tapToPlay: Message;
export const heading: Message;
