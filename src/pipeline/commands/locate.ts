import type { StageResult } from '../../report/results.js'
import type { Checkout } from '../checkout.js'
import { examineArtifacts, examineByRunning } from '../examine.js'
import type { Services } from '../services.js'

/** Ranks the suspects. It runs the tests only if the artifacts do not say enough. */
export async function* locate(checkout: Checkout, services: Services): AsyncIterable<StageResult> {
  yield (examineArtifacts(checkout, services) ?? (await examineByRunning(checkout, services))).result
}
