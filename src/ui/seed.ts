/** 64 random bits as text. */
export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36).padStart(7, '0')).join('');
}
