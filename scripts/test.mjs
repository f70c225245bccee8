// Installs what the tests need, then runs the quick ones. Arguments, such as files or --mode, go to vitest instead.
import { ensureEverything, run } from './setup.mjs'

const given = process.argv.slice(2)
ensureEverything()
run(process.execPath, [
  'node_modules/vitest/vitest.mjs',
  'run',
  ...(given.length > 0 ? given : ['--mode', 'quick']),
])
