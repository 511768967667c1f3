interface Report {
  id: string;
  topic: string;
  cancelled_accounts: number;
}

/** Made-up figures, in place of a search service. */
const REPORTS: Report[] = [
  { id: "2026-Q3", topic: "churn", cancelled_accounts: 80 },
  { id: "2026-Q4", topic: "churn", cancelled_accounts: 62 },
];

export function findReports({ topic }: { topic: string }): Report[] {
  return REPORTS.filter((report) => topic.toLowerCase().includes(report.topic));
}

export function percentChange({ from, to }: { from: number; to: number }): number {
  // The model is told this message, and the turn goes on.
  if (from === 0) throw new Error("a change from zero has no percentage");
  return Math.round(((to - from) / from) * 1000) / 10;
}
