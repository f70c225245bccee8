import type { CallResult } from '../../../core/experiments.js'

/** With fewer inputs in common, two versions are not known to behave alike. */
export const LEAST_INPUTS = 3

/** What one version of the code did with each input. */
export class CallResults {
  private readonly byInput: Map<string, CallResult>

  /** `functions` are those that the version edits, as `file:name`. Without them, all calls are compared. */
  constructor(
    callResults: readonly CallResult[],
    private readonly functions?: readonly string[],
  ) {
    this.byInput = new Map(callResults.toReversed().map((callResult) => [callResult.input, callResult]))
  }

  /** Pairs the results of the same inputs. Inner calls count only for functions that both versions edit. */
  pairedWith(other: CallResults): [own: CallResult, theirs: CallResult][] {
    return [...this.byInput.values()].flatMap((own): [CallResult, CallResult][] => {
      const theirs = other.byInput.get(own.input)
      return theirs && this.isComparable(own) && other.isComparable(own) ? [[own, theirs]] : []
    })
  }

  private isComparable({ inner }: CallResult): boolean {
    return !inner || !this.functions || this.functions.some((name) => name.replace(/:.*\./, ':') === inner)
  }
}

/** Any two exceptions count as the same result if the input was generated. */
export function differ([a, b]: [CallResult, CallResult]): boolean {
  return a.result !== b.result && !(a.perturbed && a.raised && b.raised)
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / Math.max(1, items.length)
