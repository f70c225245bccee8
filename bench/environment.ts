import { readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cached, cachedFolder, cachePath, digest } from './cache.js'
import type { Mutant, Package } from './manifest.js'
import { output, run } from './process.js'

export const HELPERS = fileURLToPath(new URL('python', import.meta.url))

const BASE_PYTHON = process.env.REGREEN_BENCH_PYTHON ?? 'python3'
const COVERAGE = 'coverage==7.18.0'
const TOOLS = ['pip==24.3.1', COVERAGE]
export const COSMIC_RAY = 'cosmic-ray==8.9.0'
export const UNIVERSAL_MUTATOR = 'universalmutator==1.14.1'
const PYTEST = [
  'pytest==9.2.0',
  'pytest-cov==7.1.0',
  COVERAGE,
  'iniconfig==2.3.1',
  'packaging==26.4',
  'pluggy==1.7.0',
  'pygments==2.21.1',
]

export async function toolsPython(tools = TOOLS): Promise<string> {
  const folder = cachePath('venvs', `tools-${digest([BASE_PYTHON, tools])}`)
  const python = join(folder, 'bin', 'python')
  await cachedFolder(folder, async () => {
    await output(BASE_PYTHON, ['-m', 'venv', folder])
    await output(python, ['-m', 'pip', 'install', '--quiet', ...tools])
  })
  return python
}

/** Runs a script of bench/python, outside any case's environment. */
export async function helper(script: string, args: string[], input?: unknown): Promise<string> {
  return output(await toolsPython(), [join(HELPERS, script), ...args], { input: JSON.stringify(input) })
}

/** The interpreter for a package's tests. Of two pins of one name, the later wins. */
export async function testPython(subject: Package, extra: string[] = []): Promise<string> {
  const byName = [...PYTEST, ...subject.requirements, ...extra].map(
    (pin) => [pin.split('==')[0], pin] as const,
  )
  const pins = [...new Map(byName).values()]
  const folder = cachePath('venvs', `${subject.name}-${digest([BASE_PYTHON, pins])}`)
  const python = join(folder, 'bin', 'python')
  await cachedFolder(folder, async () => {
    // pip and setuptools stay out, because they vendor copies of other packages.
    await output(BASE_PYTHON, ['-m', 'venv', '--without-pip', folder])
    await output(await toolsPython(), [
      '-m',
      'pip',
      '--python',
      python,
      'install',
      '-q',
      '--no-deps',
      ...pins,
    ])
    const { code } = await run(python, ['-I', '-c', `import ${basename(subject.source)}`])
    if (code === 0)
      throw new Error(`${subject.name} is importable without its checkout. Check its requirements.`)
  })
  return python
}

/** The unpacked sdist. Copy it before changing anything. */
export function release(name: string, version: string): Promise<string> {
  const folder = cachePath('releases', `${name}-${version}`)
  return cachedFolder(folder, () => helper('fetch_sdist.py', [name, version, folder]))
}

/** Oldest first. */
export function versionsOf(name: string): Promise<string[]> {
  return cached(cachePath('releases', `${name}.json`), async () =>
    JSON.parse(await helper('fetch_sdist.py', [name])),
  )
}

/** Its offsets count characters, as Python does. */
export async function applyMutation(file: string, { at, length, text }: Mutant['mutation']): Promise<void> {
  await writeFile(file, [...(await readFile(file, 'utf8'))].toSpliced(at, length, text).join(''))
}

export async function swapFunction(file: string, name: string, donorFile: string): Promise<void> {
  const swapped = await helper('bench_functions.py', [file, name, donorFile])
  if (swapped === (await readFile(file, 'utf8'))) throw new Error(`${name} is the same in ${donorFile}.`)
  await writeFile(file, swapped)
}
