/** Errors that reach a player. text/faults.ts words each by its code, and its English message is for programmers. */
import { messageOf } from './check.js';
import { NewerVersionError } from './versions.js';

export type FaultCode =
  | `link${'Short' | 'Damaged' | 'Newer' | 'Large' | 'Deep' | 'Other' | 'ListLong'}`
  | `file${'Archive' | 'OpenDocument' | 'OldOffice' | 'Pdf' | 'RichText' | 'Image' | 'WebPage'}`
  | `file${'Large' | 'Damaged' | 'NotText' | 'Offline' | 'Resaved'}`
  | `list${'Large' | 'Long' | 'Offline'}`
  | `json${'Deep' | 'Damaged' | 'Empty'}`
  | `backup${'Large' | 'Foreign' | 'Empty' | 'Deep' | 'Short' | 'Incomplete' | 'Newer' | 'Offline'}`
  | `import${'Blocked' | 'Stopped'}`
  | 'impossibleMove'
  | 'newerData'
  | 'damagedData'
  | 'unexpected';

/** An error as plain data, since `postMessage` drops an error's own fields. With no code, its message is a player's. */
export interface Coded {
  code?: FaultCode;
  message: string;
  values?: Record<string, number>;
}

export class CodedError extends Error {
  readonly code: FaultCode;
  readonly values: Coded['values'];

  constructor(code: FaultCode, message: string, options?: ErrorOptions & Pick<Coded, 'values'>) {
    super(message, options);
    [this.code, this.values] = [code, options?.values];
  }
}

/** The kind of cause, for an error that was written for a programmer by a check, a replay or the browser. */
function causeOf(error: unknown): FaultCode | undefined {
  if (error instanceof NewerVersionError) return 'newerData';
  if (error instanceof RangeError) return /^moves\[\d+\] is /.test(error.message) ? 'impossibleMove' : 'damagedData';
  return error instanceof Error && error.name !== 'Error' ? 'unexpected' : undefined;
}

export function codedOf(error: unknown): Coded {
  const message = messageOf(error);
  return error instanceof CodedError
    ? { code: error.code, message, values: error.values }
    : { code: causeOf(error), message };
}

export const errorFrom = ({ code, message, values }: Coded): Error =>
  code ? new CodedError(code, message, { values }) : new Error(message);
