/** The bundle's entry. Each of the stubs in dist/ calls this, and loads only the code that it needs. */
export async function main(mode: 'action' | 'cli' | 'worker'): Promise<void> {
  if (mode === 'action') await (await import('./action.js')).runAction()
  else if (mode === 'cli') process.exitCode = await (await import('./cli.js')).runCli(process.argv.slice(2))
  else await (await import('./source/index-workers.js')).serveOutlines()
}
