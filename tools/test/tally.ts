// Counts from the test runners' JSON reports. A skipped test proves nothing, so it counts as failed.

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

interface VitestReport {
  numTotalTests: number;
  numPassedTests: number;
  numFailedTests: number;
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

export function vitestTally(json: string): Tally {
  const { numTotalTests, numPassedTests: passed, numFailedTests: failed } = JSON.parse(json) as VitestReport;
  return { passed, failed, skipped: numTotalTests - passed - failed };
}

export function playwrightTally(json: string): Tally {
  const { stats } = JSON.parse(json) as PlaywrightReport;
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/** How many failures a stage adds. One that broke, or ran none of its tests, adds one even with no failed test. */
export function failuresOf(exitCode: number | null, tally?: Tally): number {
  const counted = tally ? tally.failed + tally.skipped : 0;
  return Math.max(counted, exitCode !== 0 || tally?.passed === 0 ? 1 : 0);
}
