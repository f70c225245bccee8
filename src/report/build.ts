import { REPORT_VERSION, type Report } from './schema.js'

export function emptyReport(): Report {
  return {
    version: REPORT_VERSION,
    conclusion: 'no-fix',
    tested: { commit: null, python: null, ran: 0, total: 0, complete: false },
    base: null,
    model: null,
    isolation: null,
    shard: null,
    failures: [],
    diagnoses: [],
    suspects: [],
    fixes: [],
    checks: [],
    warnings: [],
    stopped: null,
    error: null,
    usage: { seconds: 0, candidates: 0, inputTokens: 0, outputTokens: 0, usd: 0 },
  }
}
