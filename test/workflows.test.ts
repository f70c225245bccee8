import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { actionSettingsOf } from '../src/options/action.js'
import { ROOT } from './support/locations.js'

interface Step {
  uses?: string
  with?: Record<string, unknown>
}

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8')
const inputs = Object.keys(parse(read('action.yml')).inputs)
const guides = readdirSync(join(ROOT, 'docs/guides'))
  .map((name) => read('docs/guides', name))
  .join('\n')

it.each(readdirSync(join(ROOT, 'docs/workflows')))(
  '%s is linked from a guide, names its permissions, and gives only inputs that the action takes',
  (name) => {
    const workflow = parse(read('docs/workflows', name))
    const steps = Object.values<{ steps: Step[] }>(workflow.jobs).flatMap((job) => job.steps)
    const own = steps.filter(({ uses }) => uses?.startsWith('OWNER/regreen@'))
    expect([own.length > 0, !!workflow.permissions, guides.includes(`(../workflows/${name})`)]).toEqual([
      true,
      true,
      true,
    ])
    for (const step of own) {
      const given = Object.entries(step.with ?? {}).map(([input, value]) => [input, String(value)])
      expect(inputs).toEqual(expect.arrayContaining(given.map(([input]) => input)))
      const known = given.filter(([input, value]) => input === 'results' || !value?.includes('${{'))
      expect(() => actionSettingsOf(Object.fromEntries(known))).not.toThrow()
    }
  },
)

it('shows the whole of pull-request.yml in Getting started', () => {
  const withoutHeader = read('docs/workflows/pull-request.yml').replace(/^#.*\n/, '')
  expect(read('docs/getting-started.md')).toContain(withoutHeader)
})
