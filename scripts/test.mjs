// Installs what the tests need, then runs them. Arguments are passed on to vitest.
import { ensureEverything, run } from './setup.mjs'

ensureEverything()
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)])
