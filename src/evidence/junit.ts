import type { SaxesTagPlain } from 'saxes'
import { clipMiddle } from '../core/text/words.js'
import type { TestOutcome } from '../core/types.js'
import type { Unusable } from './artifact.js'
import { readXml, type XmlSink } from './xml.js'

export interface JunitCase {
  classname: string
  name: string
  outcome: TestOutcome
  seconds: number
  message?: string
  traceback?: string
}

const LONGEST_MESSAGE = 2000
const LONGEST_TRACEBACK = 20_000

/** How pytest, unittest-xml-reporting and nose2 mark an expected failure. */
const EXPECTED = /^(pytest\.xfail|XFAIL|expected test failure)$/

/** The parser's strings are slices of whole chunks of the file, and would keep those alive. */
const detach = (text: string) => Buffer.from(text).toString()

export async function readJunit(file: string): Promise<JunitCase[] | Unusable> {
  const reader = new JunitReader()
  return (await readXml(file, reader)) ?? reader.cases
}

/**
 * The message as pytest words it. Empty for nose2's generic messages, so that the traceback is used instead.
 */
function messageOf({ message = '', type }: Record<string, string>): string {
  if (message === 'test failure' || message.startsWith('Failed to import test module')) return ''
  return type && !message.startsWith(type) ? `${type}: ${message}` : message
}

class JunitReader implements XmlSink {
  readonly kind = 'a junit report'
  readonly root = 'testsuite'
  readonly cases: JunitCase[] = []
  private current: JunitCase | undefined
  private isInFailure = false

  open({ name, attributes }: SaxesTagPlain): void {
    if (name === 'testcase') {
      this.current = {
        classname: detach(attributes.classname ?? ''),
        name: detach(attributes.name ?? ''),
        outcome: 'passed',
        seconds: Number(attributes.time) || 0,
      }
      this.cases.push(this.current)
    } else if (this.current && (name === 'failure' || name === 'error')) {
      this.current.outcome = 'failed'
      this.current.message ??= detach(clipMiddle(messageOf(attributes), LONGEST_MESSAGE))
      this.isInFailure = true
    } else if (this.current?.outcome === 'passed' && name === 'skipped') {
      this.current.outcome = EXPECTED.test(attributes.type ?? attributes.message ?? '')
        ? 'xfailed'
        : 'skipped'
    }
  }

  close(name: string): void {
    if (name === 'failure' || name === 'error') this.isInFailure = false
    if (name === 'testcase') this.current = undefined
  }

  text(text: string): void {
    if (!this.current || !this.isInFailure) return
    const joined = this.current.traceback ? `${this.current.traceback}\n${text}` : text
    this.current.traceback = detach(clipMiddle(joined, LONGEST_TRACEBACK))
  }
}
