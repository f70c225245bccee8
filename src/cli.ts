import { helpText, readArguments } from './cli/arguments.js'
import { TerminalProgress, wantsColour } from './cli/terminal-progress.js'
import { explain } from './core/errors.js'
import { Secrets } from './core/secrets/secrets.js'
import { cancelSignal } from './core/system/cancel.js'
import { VERSION } from './core/version.js'
import { keysIn, resultFolderOf, settingsOf } from './options.js'
import { runPipeline } from './pipeline.js'
import type { Result } from './report/result-folder.js'
import { EXIT_CODES } from './report/schema.js'
import { inertInLog } from './report/views/escape.js'
import { renderTerminal } from './report/views/terminal.js'

/** Returns the exit code. */
export async function runCli(args: string[]): Promise<number> {
  // A closed pipe, as after `| head`, must not stop the result from being written.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  const { given, help, version, mistake } = readArguments(args)
  if (help || version) {
    process.stdout.write(help ? helpText() : `${VERSION}\n`)
    return 0
  }
  given['api-key'] ??= process.env.OPENAI_API_KEY
  given['base-url'] ??= process.env.OPENAI_BASE_URL
  const keys = keysIn(given)
  const secrets = Secrets.from(process.env, keys)
  const progress = new TerminalProgress(process.stderr)
  try {
    const result = await runPipeline({
      settings: () => (mistake ? Promise.reject(mistake) : settingsOf(given)),
      out: resultFolderOf(given),
      progress,
      secrets,
      withholding: { tokens: keys, isAction: false },
      signal: cancelSignal(),
    })
    show(result, progress, { json: given.json === 'true', apply: given.apply === 'true' })
    return EXIT_CODES[result.report.conclusion]
  } catch (error) {
    progress.error(secrets.mask(explain(error).message))
    return EXIT_CODES.error
  }
}

function show(
  { report, folder, patchFile }: Result,
  progress: TerminalProgress,
  { json, apply }: Record<'json' | 'apply', boolean>,
): void {
  if (json) process.stdout.write(`${JSON.stringify(report, null, 2).replaceAll('##[', '#\\u0023[')}\n`)
  if (report.error) {
    progress.error(`${report.error.cause}\n${report.error.remedy}`)
    return
  }
  progress.step(`The report and the logs are in ${folder}`)
  if (patchFile && !apply)
    progress.step(
      `To apply the patch, run this at the repository's root: git apply ${JSON.stringify(patchFile)}`,
    )
  if (!json) process.stdout.write(`\n${inertInLog(renderTerminal(report, wantsColour(process.stdout)))}`)
}
