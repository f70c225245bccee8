import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { makeProject, shallowClone } from '../support/project.js'

const testOf = (module: string, name: string) =>
  `from ${module} import ${name}\n\ndef test_it():\n    assert [${name}(n) for n in (3, 17, 18, 40)] == [False, False, True, True]\n`

it('repairs files however they were saved, in a shallow clone, and changes no other byte', async () => {
  const saved = (operator: string) => ({
    'my project/windows.py': Buffer.from(
      `\uFEFF# 😀\r\ndef is_adult(age):\r\n\treturn "é" and age ${operator} 18\t# \r\n`,
    ),
    'my project/größen.py': Buffer.from(
      `# -*- coding: latin-1 -*-\n\f\ndef volljährig(größe):\n  return größe ${operator} 18 # ¿`,
      'latin1',
    ),
  })
  const origin = makeProject({
    ...saved('>'),
    'my project/pytest.ini': '[pytest]\npythonpath = .\n',
    'my project/all tests/test_windows.py': testOf('windows', 'is_adult'),
    'my project/all tests/test_größen.py': testOf('größen', 'volljährig'),
  })
  const project = shallowClone(origin, 'main')
  const { report, folder, stderr } = await runCli(project, ['--working-directory', 'my project'])

  expect(report.conclusion, stderr).toBe('fixed')
  project.git('apply', '--whitespace=nowarn', join(folder, 'fix.patch'))
  for (const [path, bytes] of Object.entries(saved('>=')))
    expect(readFileSync(project.path(path)).toString('latin1')).toBe(bytes.toString('latin1'))
})

it('repairs beside an expression that is nested 800 deep, and spends no edit on it', async () => {
  const project = makeProject({
    'age.py': `def is_adult(age):\n    least = 18${' + 0'.repeat(800)}\n    return age > least\n`,
    'test_age.py': testOf('age', 'is_adult'),
  })
  const { patch, stderr, report } = await runCli(project)
  expect(patch?.match(/^\+ .{0,40}/gm), stderr).toEqual(['+    return age >= least'])
  expect(report.usage.candidates).toBeLessThan(100)
})
