import { misspelt, resembles } from '../../core/text/spelling.js'
import { firstLine } from '../../core/text/words.js'
import { type EnvironmentSign, firstGroup, mayMean, unlessNew, wordsOf } from './lack.js'

const UNSET =
  /\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b['"`]?(?: env\w*\.? var\w*)? (?:is |must be |was )?(?:not set|unset|not defined|not found|missing|required|set\b)|(?:[Mm]issing|[Ss]et(?:ting)?|[Ee]nv\w* var\w*)[\w :]{0,40}?['"`]?\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b/

const REMEDY =
  "Set it in the env: of both the test step and Regreen's step. Pull requests from forks and from Dependabot get no secrets."

/** Valid as a number, a flag, a name and a relative path. */
const PLACEHOLDER = '1'

export const missingVariable: EnvironmentSign = (said, failure, context) => {
  if (/NoCredentialsError|DefaultCredentialsError/.test(said))
    return { certainty: unlessNew(failure, context), cause: 'A credential is not set.', remedy: REMEDY }
  const fromEnviron = /(os\.py|<frozen os>)\S* in __getitem__|\benviron\[/.test(failure.traceback)
  const key = fromEnviron ? /^KeyError: '(\w+)'/.exec(failure.message)?.[1] : undefined
  const name = key ?? firstGroup(UNSET.exec(firstLine(failure.message)))
  const { environment } = context.inputs.runner.toolLaunch
  if (!name || environment[name]) return undefined
  // A test that sets or clears the variable itself does not depend on the job's environment.
  const handled = context
    .testModules(failure)
    .flatMap(
      (file) =>
        context.text(file).match(/^.*(setenv|delenv|patch\.dict|environ\.pop|environ\[.*\] *=[^=]).*/gm) ??
        [],
    )
  const known = wordsOf(handled.join('\n'))
  if (known.has(name) || /clear=True|environ\.clear\(/.test(context.testText(failure))) return undefined
  const missing = { kind: 'variable', name } as const
  const confirmation = {
    environment: { [name]: PLACEHOLDER },
    evidence: `With a placeholder in \`${name}\`, there is no failure.`,
  }
  if (process.env[name]) {
    return {
      certainty: unlessNew(failure, context),
      missing,
      confirmation,
      cause: `Regreen keeps \`${name}\` from the tests, since it holds one of the job's own secrets.`,
      remedy: 'Give the tests a credential of their own, under another name.',
    }
  }
  if (misspelt(name, [...known, ...Object.keys(process.env)])) return undefined
  const readsIt = new RegExp(`(environ|getenv|env\\b).*\\b${name}\\b`)
  const isVariable =
    key ||
    /\benv/i.test(failure.message) ||
    failure.frames.some(({ file }) => readsIt.test(context.text(file)))
  if (!isVariable) return undefined

  const unread = context.unreadVariables(failure)
  const meant = [...unread, ...Object.keys(environment)].find((other) => resembles(name, other))
  // Any other setting may be one that the source should have a default for.
  const isSecret = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|DSN|_UR[LI]$/i.test(name)
  return {
    certainty: isSecret || context.origin(failure)?.isInTest ? unlessNew(failure, context) : 'possible',
    missing,
    // Setting the variable would also hide a bug in which the source reads the wrong one.
    confirmation: meant || unread.length > 0 ? undefined : confirmation,
    cause: `The environment variable \`${name}\` is not set.`,
    remedy: mayMean(meant) + REMEDY,
  }
}
