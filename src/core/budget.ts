const now = () => performance.now() / 1000

/** The time that a piece of work may take, and the signal that cancels it. */
export class Budget {
  private constructor(
    private readonly deadline: number,
    /** The length of the whole run, in seconds. */
    readonly total: number,
    readonly signal: AbortSignal,
  ) {}

  static of(seconds: number, signal: AbortSignal = new AbortController().signal): Budget {
    return new Budget(now() + seconds, seconds, signal)
  }

  get remaining(): number {
    return this.signal.aborted ? 0 : Math.max(0, this.deadline - now())
  }

  get exhausted(): boolean {
    return this.remaining === 0
  }

  /** A part of this budget that ends within `seconds`. */
  atMost(seconds: number): Budget {
    return new Budget(Math.min(this.deadline, now() + seconds), this.total, this.signal)
  }

  /** The same budget, which this signal ends too. */
  until(signal: AbortSignal): Budget {
    return new Budget(this.deadline, this.total, AbortSignal.any([this.signal, signal]))
  }

  /** A part of this budget that leaves `seconds` for what follows. */
  reserving(seconds: number): Budget {
    return new Budget(this.deadline - seconds, this.total, this.signal)
  }
}

/** Returns a function that gives the seconds since this call. */
export function stopwatch(): () => number {
  const start = now()
  return () => now() - start
}
