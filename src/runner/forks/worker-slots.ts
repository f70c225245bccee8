import pLimit from 'p-limit'

/** Hands out worker slots, each to one task at a time. The oldest free slot goes first. */
export class WorkerSlots<Slot> {
  readonly all: Slot[] = []
  private readonly busy = new Set<Slot>()
  private readonly waiting: (() => void)[] = []
  private readonly oneAtATime = pLimit(1)

  constructor(first: Slot) {
    this.all.push(first)
  }

  /** It waits for a task that runs exclusively, which must not get company. */
  add(slot: Slot): Promise<void> {
    return this.oneAtATime(() => {
      this.all.push(slot)
      this.waiting.shift()?.()
    })
  }

  async use<T>(work: (slot: Slot) => Promise<T>): Promise<T> {
    const slot = await this.take()
    try {
      return await work(slot)
    } finally {
      this.release(slot)
    }
  }

  /** Runs a task exclusively: waits for the others to finish, and lets none start. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.oneAtATime(async () => {
      const held: Slot[] = []
      while (held.length < this.all.length) held.push(await this.take())
      try {
        return await work()
      } finally {
        for (const slot of held) this.release(slot)
      }
    })
  }

  private async take(): Promise<Slot> {
    for (;;) {
      const slot = this.all.find((each) => !this.busy.has(each))
      if (slot) {
        this.busy.add(slot)
        return slot
      }
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    }
  }

  private release(slot: Slot): void {
    this.busy.delete(slot)
    this.waiting.shift()?.()
  }
}
