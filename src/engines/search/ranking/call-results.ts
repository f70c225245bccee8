import type { CallResult } from '../../../core/experiments.js'

/** With fewer inputs in common, two versions are not known to behave alike. */
export const LEAST_INPUTS = 3

/** What one version of the code did with each input. */
export class CallResults {
  private readonly byInput: Map<string, CallResult>

  /** `functions` are those that the version edits, as `file:name`. Without them it is compared in any. */
  constructor(
    callResults: readonly CallResult[],
    private readonly functions?: readonly string[],
  ) {
    this.byInput = new Map(callResults.toReversed().map((callResult) => [callResult.input, callResult]))
  }

  /** The inputs that both had. Inside the project, only a function that both edit has to do the same. */
  pairedWith(other: CallResults): [own: CallResult, theirs: CallResult][] {
    return [...this.byInput.values()].flatMap((own): [CallResult, CallResult][] => {
      const theirs = other.byInput.get(own.input)
      return theirs && this.speaksFor(own) && other.speaksFor(own) ? [[own, theirs]] : []
    })
  }

  private speaksFor({ inner }: CallResult): boolean {
    return !inner || !this.functions || this.functions.some((name) => name.replace(/:.*\./, ':') === inner)
  }
}

/** Two errors for an input that was made up are as good as the same. */
export function differ([a, b]: [CallResult, CallResult]): boolean {
  return a.result !== b.result && !(a.perturbed && a.raised && b.raised)
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / Math.max(1, items.length)
