import pLimit from 'p-limit'

/** Hands out lanes, each to one piece of work at a time, the earliest made first. */
export class Lanes<Lane> {
  readonly all: Lane[] = []
  private readonly busy = new Set<Lane>()
  private readonly waiting: (() => void)[] = []
  private readonly oneAtATime = pLimit(1)

  constructor(private readonly create: () => Lane) {
    this.widen(1)
  }

  widen(width: number): void {
    while (this.all.length < width) {
      this.all.push(this.create())
      this.waiting.shift()?.()
    }
  }

  async use<T>(work: (lane: Lane) => Promise<T>): Promise<T> {
    const lane = await this.take()
    try {
      return await work(lane)
    } finally {
      this.release(lane)
    }
  }

  /** Waits until no other work runs, and lets none start. */
  alone<T>(work: (lane: Lane) => Promise<T>): Promise<T> {
    return this.oneAtATime(async () => {
      const held: Lane[] = []
      while (held.length < this.all.length) held.push(await this.take())
      try {
        return await work(this.all[0] as Lane)
      } finally {
        for (const lane of held) this.release(lane)
      }
    })
  }

  private async take(): Promise<Lane> {
    for (;;) {
      const lane = this.all.find((each) => !this.busy.has(each))
      if (lane) {
        this.busy.add(lane)
        return lane
      }
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    }
  }

  private release(lane: Lane): void {
    this.busy.delete(lane)
    this.waiting.shift()?.()
  }
}
