/** One of a language's files: an area's messages, or as `bank` the text of its words and of its daily words. */
export default function download(tag: string, name: string): Promise<{ default: unknown; daily?: string }>;
