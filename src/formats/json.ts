/** Whether arrays and objects lie more than `most` deep. Millions of them take a parser seconds, and this no time. */
export function nestsDeeperThan(most: number, json: string): boolean {
  let [depth, isInText] = [0, false];
  for (let at = 0; at < json.length && depth <= most; at++) {
    const sign = json[at];
    if (sign === '"') isInText = !isInText;
    else if (isInText) at += sign === '\\' ? 1 : 0;
    else if (sign === '[' || sign === '{') depth++;
    else if (sign === ']' || sign === '}') depth--;
  }
  return depth > most;
}
