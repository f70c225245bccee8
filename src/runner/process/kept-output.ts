/** How much is kept of the output's start, and again of its end. */
const KEPT_BYTES = 256 * 1024

/** Keeps the start and end of a process's output. `add` is cheap, as a runner may write one dot at a time. */
export class KeptOutput {
  /** The start, the end, and spare room so that the end is moved back only rarely. */
  private readonly bytes = Buffer.allocUnsafe(3 * KEPT_BYTES)
  private length = 0
  private total = 0

  add(chunk: Buffer): void {
    this.total += chunk.length
    for (let taken = 0; taken < chunk.length; ) {
      if (this.length === this.bytes.length) {
        this.bytes.copyWithin(KEPT_BYTES, 2 * KEPT_BYTES)
        this.length = 2 * KEPT_BYTES
      }
      const copied = chunk.copy(this.bytes, this.length, taken)
      taken += copied
      this.length += copied
    }
  }

  toString(): string {
    const { bytes, length } = this
    const cut = this.total - 2 * KEPT_BYTES
    if (cut <= 0) return bytes.toString('utf8', 0, length)
    const [head, tail] = [bytes.subarray(0, KEPT_BYTES), bytes.subarray(length - KEPT_BYTES, length)]
    return `${head}\n[… ${cut} bytes cut …]\n${tail}`
  }
}
