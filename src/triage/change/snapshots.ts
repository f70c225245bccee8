import type { Failure } from '../../core/types.js'
import { fileOfTest } from '../../python/test-ids.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

/** How to recognize each snapshot tool in a test, and the option that updates its snapshots. */
const TOOLS: [sign: RegExp, option: string][] = [
  [/\b\w+_regression\.check\(/, '--force-regen'],
  [/\bgolden\.out\b/, '--update-goldens'],
  // syrupy, pytest-snapshot and snapshottest.
  [/def \w+\([^)]*\bsnapshot\w*\b|\bassertMatchSnapshot\(/, '--snapshot-update'],
  [/\bsnapshot\(/, '--inline-snapshot=fix'],
]

export function snapshotOption(failure: Failure, context: DiagnosisContext): string | undefined {
  const text = context.testText(failure)
  return TOOLS.find(([sign]) => sign.test(text))?.[1]
}

const MOST_FILES = 5

/** A sentence for each snapshot tool that the tests use. */
export function snapshotRemedy(failures: readonly Failure[], context: DiagnosisContext): string[] {
  return TOOLS.flatMap(([, option]) => {
    const using = failures.filter((failure) => snapshotOption(failure, context) === option)
    const files = [...new Set(using.map(({ id }) => fileOfTest(id)))]
    const command = ['pytest', option, ...(files.length > MOST_FILES ? [] : files)].join(' ')
    return files.length > 0 ? `To update the snapshots, run \`${command}\`.` : []
  })
}
