import { createReadStream, statSync } from 'node:fs'
import { pipeline } from 'node:stream'
import { DecodeStream } from 'encoding-sniffer'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { codeOf } from '../core/errors.js'
import { SNIFFING } from '../core/text/text.js'
import { CUT_SHORT, startOf, tooLarge, type Unusable } from './artifact.js'

/** A single text node could be as long as the file, and this is about the limit for a JavaScript string. */
const LARGEST_FILE = 500 * 2 ** 20
const DEEPEST = 200

// Tests print escape codes, and some reporters write them out though XML forbids it.
const IGNORED_ERRORS = /disallowed character|malformed character entity|XML declaration must be at the start/

export interface XmlSink {
  /**
   * `kind` is what the file should be, such as "a junit report". `root` is how its root tag's name starts.
   */
  kind: string
  root: string
  open(tag: SaxesTagPlain): void
  close(name: string): void
  text(text: string): void
}

/** Streams a file to the sink. */
export async function readXml(file: string, sink: XmlSink): Promise<Unusable | undefined> {
  const parser = new SaxesParser()
  let [depth, hasBegun] = [0, false]
  let problem: string | undefined
  parser.on('opentag', (tag) => {
    if (!hasBegun && !tag.name.startsWith(sink.root))
      problem ??= `is not ${sink.kind} (it begins with <${tag.name}>)`
    if (++depth > DEEPEST) problem ??= `nests its tags more than ${DEEPEST} deep, the most that Regreen reads`
    hasBegun = true
    sink.open(tag)
  })
  parser.on('closetag', ({ name }) => {
    depth--
    sink.close(name)
  })
  parser.on('text', (text) => sink.text(text))
  parser.on('cdata', (text) => sink.text(text))
  parser.on('error', ({ message }) => {
    if (!IGNORED_ERRORS.test(message)) problem ??= `is not well-formed XML (at ${message.replace(/\.$/, '')})`
  })
  try {
    if (statSync(file).size > LARGEST_FILE) return tooLarge(LARGEST_FILE)
    // Python writes a name for Latin-1 that the web's list of encodings lacks.
    const userEncoding = /^<\?xml[^>]*["']latin[-_]1["']/i.test(startOf(file)) ? 'latin1' : undefined
    for await (const chunk of pipeline(
      createReadStream(file),
      new DecodeStream({ ...SNIFFING, userEncoding }),
      () => {},
    )) {
      parser.write(chunk)
      if (problem) return { unusable: problem }
    }
  } catch (error) {
    if (!codeOf(error)) throw error
    return { unusable: `cannot be read (${codeOf(error)})` }
  }
  if (!hasBegun) return { unusable: statSync(file).size > 0 ? 'is cut short, or holds no XML' : 'is empty' }
  return depth > 0 ? CUT_SHORT : undefined
}
