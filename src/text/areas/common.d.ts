// Made from messages/en/common.json by `npm run messages`.
import type { Message, Rich, Tag } from '../messages.js';
export const ok: Message;
export const yes: Message;
export const no: Message;
