import { z } from 'zod'
import { FIX_KINDS } from '../../core/fix-policy.js'
import { hashOf } from '../../report/earlier-result.js'
import { patchesInCommands } from '../../report/views/apply-command.js'

/** What a comment's record keeps, so that `/regreen apply` commits the very patch that people have read. */
export const shownSchema = z.object({
  /** The hash of the comment's text, by which an edit is noticed. */
  text: z.string(),
  recommended: z.enum(FIX_KINDS).nullable(),
  /** The kinds that are parts of one migration. */
  together: z.array(z.enum(FIX_KINDS)).optional(),
  patches: z.array(
    z.object({
      kind: z.enum(FIX_KINDS),
      /** The hash of the patch on the head, which the comment holds as a command. */
      hash: z.string(),
      fixes: z.array(
        z.object({ id: z.string(), explanation: z.string(), tests: z.array(z.string()), total: z.number() }),
      ),
    }),
  ),
})

export type Shown = z.infer<typeof shownSchema>

/** GitHub's editor may change line ends, and trims the text. */
export const hashOfText = (text: string) => hashOf(text.replaceAll('\r\n', '\n').trim())

export const patchIn = (text: string, hash: string) =>
  patchesInCommands(text.replaceAll('\r\n', '\n')).find((patch) => hashOf(patch) === hash)
