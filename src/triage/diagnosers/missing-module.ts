import { join } from 'node:path'
import { misspelt, resembles } from '../../core/text/spelling.js'
import type { Failure } from '../../core/types.js'
import { manifestRequiring } from '../../python/requirements/manifests.js'
import { under } from '../../runner/conditions.js'
import { moduleNamesOf } from '../../source/modules.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { type EnvironmentSign, type Lack, mayMean, unlessNew } from './lack.js'
import { pythonChangeIn } from './new-python.js'

export const missingModule: EnvironmentSign = async (said, failure, context) => {
  const library = /^(?:Import|OS)Error: (\S+): cannot open shared object file/m.exec(said)?.[1]
  if (library) {
    const cause = `The system library \`${library}\` is not installed.`
    return { certainty: unlessNew(failure, context), cause, remedy: 'Install it before the tests.' }
  }
  // A missing submodule of an installed package is not a missing package.
  const name = [...said.matchAll(/^ModuleNotFoundError: No module named '([\w.]+)'/gm)].at(-1)?.[1]
  if (!name || name.includes('.')) return undefined
  const { index, trackedFiles, change, isTestCode } = context.inputs
  const own = moduleNamesOf(index.files)
  if (own.has(name)) return ownModule(name, failure, context)
  if (moduleNamesOf(change?.files ?? []).has(name)) return undefined

  const manifest = manifestRequiring(name, trackedFiles, (file) => context.text(file))
  if (!manifest && pythonChangeIn(failure, context)) return undefined
  // Skip tests and the files in the traceback: `yaml_tools` or `test_yaml` is not what `yaml` meant.
  const others = moduleNamesOf(
    index.files.filter((file) => !isTestCode(file) && !failure.frames.some((frame) => frame.file === file)),
  )
  const meant = manifest
    ? undefined
    : ([...others].find((other) => resembles(name, other)) ??
      misspelt(name, await context.installedModules()))
  // If the base passed, the change may have made an optional package required.
  const isNewNeed = context.onBase(failure) === 'passed' && !(manifest && change?.files.includes(manifest))
  return {
    certainty: isNewNeed ? 'possible' : 'strong',
    missing: { kind: 'module', name, isDeclared: !!manifest },
    cause: `The module \`${name}\` is not installed.`,
    remedy: manifest
      ? `\`${manifest}\` requires it: install those requirements before the tests, in the environment that they run in.`
      : `${mayMean(meant)}Add the package that provides it to the requirements, and install it before the tests.`,
  }
}

function ownModule(name: string, failure: Failure, context: DiagnosisContext): Lack | undefined {
  const { index, runner } = context.inputs
  // Without such a folder the import itself is wrong, as when a relative import has lost its dot.
  const folder = index.files
    .map((file) => new RegExp(`^(|.*?/)${name}(/|\\.py$)`).exec(file)?.[1])
    .find((above) => above !== undefined && !index.has(`${above}__init__.py`))
  if (folder === undefined || context.onBase(failure) === 'passed') return undefined
  return {
    certainty: context.origin(failure)?.isInTest ? 'strong' : 'possible',
    confirmation: {
      environment: under({ importFrom: [join(runner.site.root, folder)] }),
      evidence: `With \`${folder || './'}\` on Python's path, there is no failure.`,
    },
    cause: `The project's own \`${name}\` cannot be imported.`,
    remedy: 'Install the project (pip install -e .), or give Regreen the PYTHONPATH of the test step.',
  }
}
