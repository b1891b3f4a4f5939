/** Stands in for the router's usage reporter, which would contact its makers during development. */
export function usageStatistics(): void {}
