import type { CallResult } from '../../../core/experiments.js'
import { code } from '../../../core/text/words.js'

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

  /** How many results contradict an annotation, or an example in a docstring. */
  get breaches(): number {
    const all = [...this.byInput.values()]
    const misfits = all.filter(({ fitsAnnotation }) => fitsAnnotation === false)
    return (
      all.filter(({ isDocumented }) => isDocumented === false).length +
      Number(misfits.length > all.length / 5)
    )
  }

  private isComparable({ inner }: CallResult): boolean {
    return !inner || !this.functions || this.functions.some((name) => name.replace(/:.*\./, ':') === inner)
  }
}

/** Any two exceptions count as the same result if the input was generated. */
export function differ([a, b]: [CallResult, CallResult]): boolean {
  return a.result !== b.result && !(a.perturbed && a.raised && b.raised)
}

/** The shortest call that tells most of these versions apart, and what each gives for it. */
export function tellingCall(
  versions: readonly (CallResults | undefined)[],
  isPublic: (text: string) => boolean,
): { call: string; results: (string | undefined)[] } | undefined {
  const [first] = versions
  const others = versions.map((each) => new Map(each && first?.pairedWith(each)))
  const rows = (first?.pairedWith(first) ?? []).flatMap(([own]) => {
    const results = others.map((theirs) => theirs.get(own))
    const isShown = own.shown && isPublic(own.shown.origin)
    const distinct = new Set(results.flatMap((each) => each?.shown?.result ?? [])).size
    const written = results.map(
      (each) => each?.shown && `${each.raised ? 'raises' : 'gives'} ${code(each.shown.result)}`,
    )
    // An input that crashes one version may be one that no caller would give.
    const merit = 2 * distinct - Number(results.some((each) => each?.raised === 'crash'))
    return isShown && distinct > 1 ? { call: own.shown?.call ?? '', results: written, merit } : []
  })
  return rows.sort((a, b) => b.merit - a.merit || a.call.length - b.call.length)[0]
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / Math.max(1, items.length)
