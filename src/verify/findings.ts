import type { Verdict } from '../core/types.js'
import type { Finding } from './stage.js'

/** What the stages have found about one patch so far. */
export class Findings {
  private readonly all: Finding[] = []

  /** Returns whether the finding passed. */
  add(finding: Finding): boolean {
    this.all.push(finding)
    return finding.passed
  }

  /** Replaces findings with the newer ones of the same name. */
  revise(newer: Findings): void {
    for (const [at, old] of this.all.entries())
      this.all[at] = newer.all.find(({ name }) => name === old.name) ?? old
  }

  verdict(repaired: string[]): Verdict {
    const checks = this.all.map(({ name, passed, detail, skipped }) => ({
      name,
      passed,
      detail,
      ...(skipped && { skipped }),
    }))
    const failed = this.all.find(({ passed }) => !passed)
    if (failed)
      return { accepted: false, failed: failed.name, checks, reason: failed.detail, failure: failed.failure }
    const doubts = this.all
      .flatMap((finding) => finding.doubts ?? [])
      .filter(({ code }) => !this.all.some(({ settles }) => settles === code))
    return {
      accepted: true,
      checks,
      repaired,
      doubts,
      unrepaired: this.all.find(({ failure }) => failure)?.failure,
    }
  }
}
