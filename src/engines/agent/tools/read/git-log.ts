import { z } from 'zod'
import { diffText } from '../../../../core/patches/diff.js'
import { clip } from '../../../../core/text/words.js'
import type { Patch } from '../../../../core/types.js'
import { asData } from '../../../../model/messages.js'
import { describeCommit, logOf } from '../../../../workspace/history.js'
import type { Repository } from '../../../../workspace/repository.js'
import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile, type Readable } from './answers.js'

const MOST_COMMITS = 25
const LONGEST_DIFF = 10_000

/** `change` leads from the base to the checkout. */
export const gitLog = (files: Readable, repository: Repository, change: Patch): Tool =>
  defineTool(
    'git_log',
    'Recent commits, or the diff of one. The commit "change" is the change under test.',
    { file: fileArgument.optional(), commit: z.string().optional() },
    ({ file, commit }) => {
      const answer = async (path?: string) => {
        if (!commit)
          return asData('log', (await logOf(repository, MOST_COMMITS, path)) || 'There is no commit.')
        // A file that is no longer tracked may have been removed because it held a secret.
        const isShown = (each: string) => (path ? each === path : files.search.files.includes(each))
        const diff =
          commit === 'change'
            ? diffText(change.filter((edit) => isShown(edit.path) && !edit.after?.includes(0)))
            : await describeCommit(repository, commit, isShown)
        if (diff === undefined) return `${commit} is not the hash of a commit on this branch.`
        const cut = diff.length > LONGEST_DIFF ? '\n[cut; ask for one file]' : ''
        return asData('diff', (clip(diff, LONGEST_DIFF) || 'It is empty.') + cut)
      }
      return file ? inFile(files.search, file, answer) : answer()
    },
  )
