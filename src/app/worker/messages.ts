/** What a page sends to the worker. Pages and workers of different builds talk, so fields may only be added. */
export type Message = { type: 'SKIP_WAITING' | 'KEEP_READERS' } | { type: 'REPORT'; script: string };

export interface Report {
  /** Every file of the worker's build is stored, leaving aside the file readers. */
  complete: boolean;
  /** The page's script is one of them. */
  sameBuild: boolean;
}

/** The libraries that open teachers' files, which are stored only for someone who has opened Word lists. */
export const isFileReader = (url: string): boolean => /assets\/(?:jschardet|office)[.-][^/]*$/.test(url);
