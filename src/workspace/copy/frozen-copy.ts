import { statfsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDiskFull, UserError } from '../../core/errors.js'
import { gitOrNothing, WITHOUT_LOCATION } from '../git.js'
import type { Repository } from '../repository.js'
import { type Folder, mapFiles } from './layout.js'
import { ManagedFolder } from './managed-folder.js'
import { surveyCheckout } from './survey.js'

/** The checkout as it was when the run began. Nothing writes to it, and the user may go on working. */
export interface FrozenCopy {
  repository: Repository
  /** A layout that copies from the frozen files. */
  layout: Folder
  /** The virtual environments, which are not copied. Paths start at the root. */
  environments: string[]
  /** The paths that were too large to copy, and link to the checkout instead. They start at the root. */
  linked: ReadonlySet<string>
}

export async function freeze(checkout: Repository, scratch: string): Promise<FrozenCopy> {
  const { layout, bytes, environments, linked, linkedTracked } = await surveyCheckout(checkout, scratch)
  // The working copy needs the same space again.
  const needed = 2 * bytes
  const { bavail, bsize, blocks } = statfsSync(scratch)
  const lack = () => tooLittleRoom(needed, bavail * bsize)
  if (blocks > 0 && bavail * bsize < needed) throw lack()
  const folder = new ManagedFolder(join(scratch, 'frozen'))
  try {
    folder.sync(layout)
  } catch (error) {
    throw isDiskFull(error) ? lack() : error
  }
  // Otherwise git would report the links as changes.
  const input = linkedTracked.map((path) => `${path}\0`).join('')
  const hide = ['update-index', '--assume-unchanged', '-z', '--stdin']
  if (input) await gitOrNothing(folder.root, hide, WITHOUT_LOCATION, input)
  return {
    repository: checkout.copiedTo(folder.root),
    layout: mapFiles(layout, (entry, path) =>
      entry.kind === 'copy' ? { ...entry, from: join(folder.root, path) } : entry,
    ),
    environments,
    linked: new Set(linked),
  }
}

function tooLittleRoom(needed: number, free: number): UserError {
  const size = (bytes: number) => `${Math.ceil(bytes / 2 ** 20)} MiB`
  return new UserError(
    `There is too little disk space for a private copy of the checkout: it takes at least ${size(needed)}, and ${tmpdir()} has ${size(free)} free.`,
    'Free some space, or set TMPDIR (on Windows, TEMP) to a folder on a larger disk.',
  )
}
