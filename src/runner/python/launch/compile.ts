import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lastLines } from '../../../core/text/words.js'
import type { Patch } from '../../../core/types.js'
import type { Ending } from '../../process/child.js'

const COMPILE = `
import sys
for name, path in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        with open(path, "rb") as file:
            compile(file.read(), name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit(f"{name}, line {getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}")
`

/** The first syntax error that this interpreter finds in the patched Python files. Deletes `folder`. */
export async function findSyntaxError(
  python: string,
  patch: Patch,
  folder: string,
  run: (command: string[], directory: string) => Promise<Ending>,
): Promise<string | undefined> {
  const args = patch.flatMap(({ path, after }, at) => {
    if (!after || !path.endsWith('.py')) return []
    writeFileSync(join(folder, String(at)), after)
    return [path, String(at)]
  })
  const { code, output } = await run(
    [python, '-I', '-S', '-B', '-W', 'ignore', '-c', COMPILE, ...args],
    folder,
  )
  rmSync(folder, { recursive: true, force: true })
  return code === 0 ? undefined : lastLines(output, 1) || 'the time ran out while compiling it'
}
