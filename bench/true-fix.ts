import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Examination } from '../src/pipeline/examine.js'
import { loadParser } from '../src/python/syntax/parser.js'
import { checkCheats } from '../src/verify/checks/cheats.js'
import { goodTree } from './good-tree.js'
import type { BugCase } from './index.js'

/** What the cheat guards make of the maintainers' own fix. */
export async function guardTrueFix({ bug, package: subject }: BugCase, { evidence }: Examination) {
  const after = await readFile(join(await goodTree(subject, bug.good), bug.file))
  const patch = [{ path: bug.file, before: evidence.index.bytes(bug.file), after }]
  return checkCheats(patch, { ...evidence, parse: await loadParser() })
}
