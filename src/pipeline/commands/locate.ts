import type { StageResult } from '../../report/results.js'
import type { Checkout } from '../checkout.js'
import { examineArtifacts, examineByRunning } from '../examine.js'
import type { Services } from '../services.js'

/** Ranks the suspects. Runs the tests only if the CI artifacts lack failures or per-test coverage. */
export async function* locate(checkout: Checkout, services: Services): AsyncIterable<StageResult> {
  yield (examineArtifacts(checkout, services) ?? (await examineByRunning(checkout, services))).result
}
