import type { Place } from '../../shell/shell.js';

/** What a place's detail starts with. A packed link has no slash. */
export const [OF_LIST, OF_WEEK, EDIT] = ['list/', 'week/', 'edit/'];

export const resultsOfList = (id: string): Place => ({ screen: 'results', detail: OF_LIST + id });

/** By the id of the list as it was given out. */
export const resultsOfWeek = (id: string): Place => ({ screen: 'results', detail: OF_WEEK + id });

export const registerOf = (id = 'new'): Place => ({ screen: 'pupils', detail: EDIT + id });
