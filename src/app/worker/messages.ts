/** What a page sends to the worker. Pages and workers of different builds talk, so fields may only be added. */
export type Message = { type: 'SKIP_WAITING' } | { type: 'REPORT'; script: string };

export interface Report {
  /** Every file of the worker's build is stored. */
  complete: boolean;
  /** The page's script is one of them. */
  sameBuild: boolean;
}
