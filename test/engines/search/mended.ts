import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import type { Template } from '../../../src/engines/search/template.js'
import { TEMPLATES } from '../../../src/engines/search/templates/index.js'
import { dedent } from '../../support/files.js'
import { PYTHON } from '../../support/locations.js'
import { filesOf, type Given } from './variants.js'

const everyTemplate: Template = (site) => TEMPLATES.flatMap((template) => [...template(site)])

/** The marked line's fault, and the replacement that mends it. */
export type Fault = [name: string, source: string, from: string, to: string, given?: Given]

export const inFunction = (parameters: string, ...body: string[]) =>
  `def f(${parameters}):\n${body.map((line) => `    ${line}\n`).join('')}`

/** Declares the tests that the templates mend each fault, and write nothing but well-formed code for it. */
export function testMending(faults: Fault[]): void {
  it.each(faults)('mends %s', (_, source, from, to, given) => {
    const mended = dedent(source)
      .replace('  # here', '')
      .replace(from, () => to)
    expect(filesOf(everyTemplate, source, given)).toContain(mended)
  })

  it('keeps the line endings and the tabs of the file', () => {
    for (const [, source, , , given] of faults.filter(([, text]) => text.includes('\n'))) {
      const saved = (text: string) => text.replaceAll('\n', '\r\n').replaceAll('    ', '\t')
      expect(filesOf(everyTemplate, saved(source), given)).toEqual(
        filesOf(everyTemplate, source, given).map(saved),
      )
    }
  })

  it('writes only code that Python can parse', () => {
    const files = faults.flatMap(([, source, , , given]) => filesOf(everyTemplate, source, given))
    const check =
      'import ast, json, sys\nfor text in json.load(sys.stdin):\n    try: ast.parse(text)\n    except SyntaxError: print(text)'
    const { stdout, status } = spawnSync(PYTHON, ['-c', check], {
      input: JSON.stringify(files),
      encoding: 'utf8',
    })
    expect(files.length).toBeGreaterThan(3 * faults.length)
    expect([status, stdout]).toEqual([0, ''])
  })
}
