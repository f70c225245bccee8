import { execFileSync } from 'node:child_process'
import { PYTHON } from './locations.js'

const DUMP = `
import coverage, json, os, sys
data = coverage.CoverageData(sys.argv[1])
data.read()
print(json.dumps({
    os.path.relpath(file).replace(os.sep, "/"): {
        line: sorted({context.rsplit("|", 1)[0] for context in contexts} - {""})
        for line, contexts in data.contexts_by_lineno(file).items()
    }
    for file in data.measured_files()
}))
`

/** The tests that ran each line of each file, as coverage.py's own API reads them from a data file. */
export function testsByLine(
  project: { root: string },
  dataFile: string,
): Record<string, Record<string, string[]>> {
  return JSON.parse(execFileSync(PYTHON, ['-c', DUMP, dataFile], { cwd: project.root, encoding: 'utf8' }))
}
