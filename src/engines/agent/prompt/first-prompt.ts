import { clipMiddle } from '../../../core/text/words.js'
import { asData } from '../../../model/messages.js'
import type { CodeSearch } from '../../../source/code-search.js'
import type { Briefing, Fallback } from './briefing.js'
import { changeSections } from './change.js'
import { failuresSection } from './failures.js'
import { issueSection } from './issue.js'
import { suspectsSection } from './suspects.js'
import { testsSection } from './tests.js'

const MOST_DATA_FILES = 10
const LONGEST_PATCH = 3000

/** What all the conversations of a run share comes first, so that a provider can cache it. */
export function firstPrompt(briefing: Briefing, search: CodeSearch, scale = 1): string {
  const { facts, issue, change, newTest, data, fallback, findings = [], leads = [], plan = [] } = briefing
  return [
    facts.join(' '),
    issue && issueSection(issue, search, scale),
    ...(change ? changeSections(change, search, scale) : []),
    failuresSection(briefing, scale),
    newTest
      ? `## The test written for the issue\n${asData('test', newTest)}`
      : testsSection(briefing, search, scale),
    data.length > 0 &&
      `## Data files that their modules name\n${asData('files', data.slice(0, MOST_DATA_FILES).join('\n'))}`,
    findings.length > 0 && `## Confirmed by experiment\n${asData('findings', findings.join('\n'))}`,
    suspectsSection(briefing, search, scale),
    leads.length > 0 && `## What a search for small edits found\n${asData('search', leads.join('\n'))}`,
    fallback && fallbackSection(fallback, scale),
    plan.length > 0 &&
      `## A plan drawn from earlier repairs here\nThey were of other failures, so the evidence above goes first.\n${asData('memory', plan.map((step, at) => `${at + 1}. ${step}`).join('\n'))}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function fallbackSection({ kind, diff, doubts }: Fallback, scale = 1): string {
  const text = [clipMiddle(diff, LONGEST_PATCH * scale).trimEnd(), ...doubts].join('\n')
  return `## The fallback\nThis ${kind} patch was found without a model, and passes. It is offered unless you submit a better one. If it is right, give up with fallback-is-right.\n${asData('patch', text)}`
}
