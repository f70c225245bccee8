import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { HELPERS } from '../../bench/environment.js'
import { output } from '../../bench/process.js'
import { PYTHON, project, UNSUPPORTED } from './project.js'

function swap(source: string, name: string, donor: string): Promise<string> {
  const cwd = project({ 'ours.py': source, 'donor.py': donor })
  return output(PYTHON, [join(HELPERS, 'bench_functions.py'), 'ours.py', name, 'donor.py'], { cwd })
}

describe.skipIf(UNSUPPORTED)('swapping a function', { timeout: 30_000 }, () => {
  it('replaces one method with its decorators, and nothing else', async () => {
    const source =
      'def f():\n    return 0\n\f\nclass A:\n    @new\n    def f(self):\n        return 1\n\n    x = "é"\n'
    const donor = 'class A:\n    def f(self):\n        # old\n        return 2\n    x = 3\n'
    expect(await swap(source, 'A.f', donor)).toBe(
      'def f():\n    return 0\n\f\nclass A:\n    def f(self):\n        # old\n        return 2\n\n    x = "é"\n',
    )
  })

  it('fits the indentation and line ends, but not inside strings', async () => {
    const donor = 'if old:\n    def f():\n        return """a\n        b"""\n'
    expect(await swap('def f():\r\n    pass\r\n', 'f', donor)).toBe(
      'def f():\r\n    return """a\r\n        b"""\r\n',
    )
  })

  it('passes over overloads', async () => {
    const overload = '@overload\ndef f(x: int): ...\n'
    expect(await swap(`${overload}def f(x): return 1\n`, 'f', 'def f(x): return 2\n')).toBe(
      `${overload}def f(x): return 2\n`,
    )
  })

  it.each([
    ['missing', 'def g(): pass\n'],
    ['ambiguous', 'def f(): pass\ndef f(): pass\n'],
  ])('refuses a name that is %s', async (_, donor) => {
    await expect(swap('def f(): pass\n', 'f', donor)).rejects.toThrow('f is not defined exactly once')
  })
})
