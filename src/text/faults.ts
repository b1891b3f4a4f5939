import { messageOf } from '../core/check.js';

/** What a player is told of an error. */
export const faultInWords = (error: unknown): string => messageOf(error);
