/** What a page sends to the worker. Pages and workers of different builds talk, so fields may only be added. */
export type Message =
  | { type: 'SKIP_WAITING' | 'KEEP_READERS' }
  | { type: 'KEEP_LANGUAGE'; language: string }
  | { type: 'REPORT'; script: string; language?: string };

export interface Report {
  /** Every file of the worker's build is stored, leaving aside the file readers and other languages. */
  complete: boolean;
  /** The page's script is one of them. */
  sameBuild: boolean;
}

/** The libraries that open teachers' files, which are stored only for someone who has opened Word lists. */
export const isFileReader = (url: string): boolean => /assets\/(?:jschardet|office)[.-][^/]*$/.test(url);

/** For one of a language's files, its tag. Those are stored only for someone who has used that language. */
export const languageOfFile = (url: string): string | undefined => /assets\/text\.([^./]+)\./.exec(url)?.[1];
