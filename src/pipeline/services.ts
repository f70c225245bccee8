import type { Budget } from '../core/budget.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Settings } from '../core/settings.js'
import type { Model } from '../model/model.js'
import type { IsolationState } from '../runner/isolation/describe.js'
import type { Withholding } from '../runner/python/launch/environment.js'
import type { FirstAnswer } from '../triage/change/first-answer.js'

/** What the run provides to every stage. */
export interface Services {
  settings: Settings
  withholding: Withholding
  secrets: Secrets
  progress: Progress
  budget: Budget
  model?: Model
  saveLog(label: string, output: string): void
  /** Called as soon as the sandbox's restrictions are known, so that a later error cannot lose them. */
  noteIsolation?(state: IsolationState): void
  /** Shows the answers at once, and keeps them for the report whatever happens later. */
  noteAnswers?(answers: FirstAnswer[]): void
}
