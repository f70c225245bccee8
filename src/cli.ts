import { applyResult, askWhich, kindsIn } from './cli/apply.js'
import { helpText, readArguments } from './cli/arguments.js'
import { noteLastRun, readLastRun } from './cli/last-run.js'
import { TerminalProgress, wantsColour } from './cli/terminal-progress.js'
import { without } from './core/collections.js'
import { explain } from './core/errors.js'
import { Secrets } from './core/secrets/secrets.js'
import { cancelSignal } from './core/system/cancel.js'
import { VERSION } from './core/version.js'
import { pathOf, workingDirectoryOf } from './options/values.js'
import { keysIn, resultFolderOf, settingsOf } from './options.js'
import { runPipeline } from './pipeline.js'
import { migrationKinds } from './report/patches.js'
import type { Result } from './report/result-folder.js'
import { EXIT_CODES } from './report/schema.js'
import { inertInLog } from './report/views/escape.js'
import { renderTerminal } from './report/views/terminal.js'
import { Repository } from './workspace/repository.js'

/** Returns the exit code. */
export async function runCli(args: string[]): Promise<number> {
  // A closed pipe, as after `| head`, must not stop the result from being written.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  const { given, kind, help, version, mistake } = readArguments(args)
  if (help || version) {
    process.stdout.write(help ? helpText() : `${VERSION}\n`)
    return 0
  }
  given['api-key'] ??= process.env.OPENAI_API_KEY
  given['base-url'] ??= process.env.OPENAI_BASE_URL
  const keys = keysIn(given)
  const secrets = Secrets.from(process.env, keys)
  const progress = new TerminalProgress(process.stderr)
  const openRepository = () => Repository.open(workingDirectoryOf(given))
  try {
    if (given.command === 'apply') {
      if (mistake) throw mistake
      const repository = await openRepository()
      progress.step(applyResult(readLastRun(repository.root, pathOf(given, 'out')), kind, repository))
      return 0
    }
    const result = await runPipeline({
      settings: () => (mistake ? Promise.reject(mistake) : settingsOf(given)),
      out: resultFolderOf(given),
      progress,
      secrets,
      withholding: { tokens: keys, isAction: false },
      signal: cancelSignal(),
    })
    const [json, apply] = [given.json === 'true', given.apply === 'true']
    show(result, progress, json)
    // A run that repairs nothing must replace the last one too, or `apply` would take an older patch.
    if (result.report.tested.commit && result.report.conclusion !== 'located')
      await offerPatches(result, await openRepository(), progress, {
        mayAsk: !json && !apply,
        isApplied: apply,
      })
    return EXIT_CODES[result.report.conclusion]
  } catch (error) {
    progress.error(secrets.mask(explain(error).message))
    return EXIT_CODES.error
  }
}

function show({ report, folder }: Result, progress: TerminalProgress, json: boolean): void {
  if (json) process.stdout.write(`${JSON.stringify(report, null, 2).replaceAll('##[', '#\\u0023[')}\n`)
  if (report.error) {
    progress.error(`${report.error.cause}\n${report.error.remedy}`)
    return
  }
  progress.step(`The report and the logs are in ${folder}`)
  if (!json) process.stdout.write(`\n${inertInLog(renderTerminal(report, wantsColour(process.stdout)))}`)
}

async function offerPatches(
  result: Result,
  repository: Repository,
  progress: TerminalProgress,
  { mayAsk, isApplied }: Record<'mayAsk' | 'isApplied', boolean>,
): Promise<void> {
  let flag = ''
  try {
    noteLastRun(repository.root, result)
  } catch {
    flag = ` --out ${JSON.stringify(result.folder)}`
  }
  const kinds = kindsIn(result).filter((kind) => !(isApplied && kind === 'source'))
  if (kinds.length === 0) return
  const isAttended = process.stdin.isTTY && process.stdout.isTTY && process.stderr.isTTY && !process.env.CI
  const chosen = mayAsk && isAttended && result.report.stopped !== 'cancelled' && (await askWhich(result))
  if (chosen)
    return progress.step(
      applyResult(result, chosen === result.report.recommended ? undefined : chosen, repository),
    )
  const together = migrationKinds(result.report).filter((kind) => kind !== result.report.recommended)
  const commands = (isApplied ? kinds : without(kinds, together)).map(
    (kind) => `regreen apply${kind === result.report.recommended ? '' : ` ${kind}`}${flag}`,
  )
  progress.step(`To take ${commands.length === 1 ? 'the' : 'a'} patch, run: ${commands.join(', or ')}`)
}
