import type { Budget } from '../core/budget.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Settings } from '../core/settings.js'
import type { Model } from '../model/model.js'
import type { IsolationState } from '../runner/isolation/describe.js'
import type { Withholding } from '../runner/python/launch/environment.js'

/** What the run provides to every stage. */
export interface Services {
  settings: Settings
  withholding: Withholding
  secrets: Secrets
  progress: Progress
  budget: Budget
  model?: Model
  saveLog(label: string, output: string): void
  /** Called once it is known what the sandbox restricts, so that a later error does not lose it. */
  noteIsolation?(state: IsolationState): void
}
