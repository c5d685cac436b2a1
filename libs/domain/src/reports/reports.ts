/** In days, today included. */
export const REPORT_PERIODS = [7, 30, 90, 365] as const;
export type ReportPeriod = (typeof REPORT_PERIODS)[number];
export const DEFAULT_REPORT_PERIOD: ReportPeriod = 30;

export const REPORTS = ['overview', 'revenue', 'users', 'courses'] as const;
export type ReportName = (typeof REPORTS)[number];

/** In percent, to one decimal. Null when there was nothing to grow from. */
export function growthPercent(current: number, previous: number): number | null {
  return previous > 0 ? Math.round(((current - previous) / previous) * 1000) / 10 : null;
}
