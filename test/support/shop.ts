import { join } from 'node:path'
import { temporaryFolder } from './files.js'
import type { GitProject } from './project.js'

// The facts of __fixtures__/shop.
export const PRICING = 'src/shop/pricing.py'
export const BUG = 'quantity > BULK_QUANTITY'
export const FIX = 'quantity >= BULK_QUANTITY'
export const FAILING = [
  'tests/test_cart.py::test_additions_count_towards_the_bulk_discount',
  'tests/test_pricing.py::test_line_total[10-850]',
]

/** A file with git's diff of one replacement. The project must have no uncommitted work in that file. */
export function patchFile(project: GitProject, path: string, from: string, to: string): string {
  const before = Buffer.from(project.read(path))
  project.replace(path, from, to)
  const folder = temporaryFolder('patch')
  project.git('diff', `--output=${join(folder, 'given.patch')}`, '--', path)
  project.write({ [path]: before })
  return join(folder, 'given.patch')
}
