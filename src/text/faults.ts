import { codedOf, type Coded, type FaultCode } from '../core/fault.js';
import * as m from './areas/faults.js';
import { language } from './language.js';

/** Whoever throws a code gives the values that its message takes. */
const WORDS: Record<FaultCode, (values: never) => string> = {
  linkShort: m.linkShort,
  linkDamaged: m.linkDamaged,
  linkNewer: m.linkNewer,
  linkLarge: m.linkLarge,
  linkDeep: m.linkDeep,
  linkOther: m.linkOther,
  linkListLong: m.linkListLong,
  fileArchive: m.fileArchive,
  fileOpenDocument: m.fileOpenDocument,
  fileOldOffice: m.fileOldOffice,
  filePdf: m.filePdf,
  fileRichText: m.fileRichText,
  fileImage: m.fileImage,
  fileLarge: m.fileLarge,
  fileDamaged: m.fileDamaged,
  fileNotText: m.fileNotText,
  fileOffline: m.fileOffline,
  fileResaved: m.fileResaved,
  fileWebPage: m.fileWebPage,
  listLarge: m.listLarge,
  listLong: m.listLong,
  listOffline: m.listOffline,
  jsonDeep: m.jsonDeep,
  jsonDamaged: m.jsonDamaged,
  jsonEmpty: m.jsonEmpty,
  backupLarge: m.backupLarge,
  backupForeign: m.backupForeign,
  backupEmpty: m.backupEmpty,
  backupShort: m.backupShort,
  backupIncomplete: m.backupIncomplete,
  backupNewer: m.backupNewer,
  backupDeep: m.backupDeep,
  backupOffline: m.backupOffline,
  importBlocked: m.importBlocked,
  importStopped: m.importStopped,
  impossibleMove: m.impossibleMove,
  newerData: m.newerData,
  damagedData: m.damagedData,
  unexpected: m.unexpected,
};

/** These name only a kind of cause. The error's own message says more, to someone who reads English. */
const VAGUE: FaultCode[] = ['impossibleMove', 'newerData', 'damagedData', 'unexpected'];

export function codedInWords({ code, message, values }: Coded): string {
  return !code || (language().tag === 'en' && VAGUE.includes(code)) ? message : WORDS[code](values as never);
}

/** What a player is told of an error. A plain `Error` is taken to be in their words already, and a RangeError is not. */
export const faultInWords = (error: unknown): string => codedInWords(codedOf(error));
