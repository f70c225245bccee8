import type { Report } from '../../src/report/schema.js'

const nameOf = (id: string) => id.split('::').at(-1) ?? id

/** For each failure, by the test's name: its status, then the kinds of the diagnoses that name it. */
export function verdicts({ failures, diagnoses }: Report): Record<string, string> {
  const kindsFor = (id: string) => diagnoses.filter(({ tests }) => tests.includes(id)).map(({ kind }) => kind)
  return Object.fromEntries(
    failures.map(({ id, status }) => [nameOf(id), [status, ...kindsFor(id)].join(' ')]),
  )
}

/** All that the diagnoses say about a test. */
export function adviceFor({ diagnoses }: Report, name: string): string {
  return diagnoses
    .filter(({ tests }) => tests.some((id) => nameOf(id) === name))
    .map(({ summary, remedy }) => `${summary} ${remedy}`)
    .join('\n')
}

/** The confidence of the fix for a test, if there is one. */
export function confidenceFor({ fixes }: Report, name: string): string | undefined {
  return fixes.find(({ tests }) => tests.some((id) => nameOf(id) === name))?.confidence
}

/** For each diagnosis that names a test, whether it is confirmed. */
export function confirmedFor({ diagnoses }: Report, name: string): boolean[] {
  return diagnoses
    .filter(({ tests }) => tests.some((id) => nameOf(id) === name))
    .map(({ confirmed }) => confirmed)
}

/** The lines that a patch adds, sorted and without their indentation. */
export function addedBy(patch = ''): string[] {
  return (patch.match(/(?<=^\+)(?!\+\+ ).*/gm) ?? []).map((line) => line.trim()).sort()
}
