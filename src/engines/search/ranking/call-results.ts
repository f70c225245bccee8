import type { Reaction } from '../../../core/experiments.js'

/** With fewer inputs in common, two versions are not known to behave alike. */
export const LEAST_INPUTS = 3

/** What one version of the code did with each input. */
export class Reactions {
  private readonly byInput: Map<string, Reaction>

  /** `functions` are those that the version edits, as `file:name`. Without them it is compared in any. */
  constructor(
    reactions: readonly Reaction[],
    private readonly functions?: readonly string[],
  ) {
    this.byInput = new Map(reactions.toReversed().map((reaction) => [reaction.input, reaction]))
  }

  /** The inputs that both had. Inside the project, only a function that both edit has to do the same. */
  pairedWith(other: Reactions): [own: Reaction, theirs: Reaction][] {
    return [...this.byInput.values()].flatMap((own): [Reaction, Reaction][] => {
      const theirs = other.byInput.get(own.input)
      return theirs && this.speaksFor(own) && other.speaksFor(own) ? [[own, theirs]] : []
    })
  }

  private speaksFor({ inner }: Reaction): boolean {
    return !inner || !this.functions || this.functions.some((name) => name.replace(/:.*\./, ':') === inner)
  }
}

/** Two errors for an input that was made up are as good as the same. */
export function differ([a, b]: [Reaction, Reaction]): boolean {
  return a.result !== b.result && !(a.nudged && a.raised && b.raised)
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / Math.max(1, items.length)
