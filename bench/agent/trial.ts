/** What a repair needs to reach a model. */
export interface ModelAccess {
  flags: string[]
  apiKey?: string
}

export interface Outcome {
  isOffered: boolean
  isCorrect: boolean
  seconds: number
  /** Undefined if the run left no report that states it. */
  usd?: number
  /** Regreen's result folder. */
  out: string
}

/** One case of one benchmark. */
export interface Trial {
  benchmark: string
  id: string
  run(model: ModelAccess): Promise<Outcome>
}
