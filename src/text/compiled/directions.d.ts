/** Each language that has a folder of messages, and the way that it runs. */
declare const DIRECTIONS: Record<string, 'ltr' | 'rtl'>;
export default DIRECTIONS;
