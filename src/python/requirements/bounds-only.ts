import { textOf } from '../../core/text/text.js'
import type { FileEdit } from '../../core/types.js'
import { isLock } from './declarations.js'
import { declaredIn } from './manifests.js'

const CLAUSES = /(?:[<>=!~]=|[<>^~])\s*\d[\w.*+!]*|(?<=["'])(?:\d[\d.*]*|\*)(?=["'])/g

/**
 * Whether an edit of a manifest changes nothing but which versions it requires. A manifest also holds the
 * settings of pytest and of the installer, and setup.py is code.
 */
export function editsOnlyBounds({ path, before, after }: FileEdit): boolean {
  if (!before || !after || isLock(path)) return false
  const [old, now] = [before, after].map((bytes) => {
    const text = textOf(bytes)
    return { text, names: declaredIn(path, text).map(({ name }) => name) }
  }) as [Side, Side]
  const added = now.names.filter((name) => !old.names.includes(name))
  const isAdded = (word: string) => added.includes(word.toLowerCase().replace(/[-_.]+/g, '-'))
  const rest = ({ text }: Side) =>
    text
      .replace(/(^|\s)#.*/g, '')
      .replace(CLAUSES, '')
      .match(/[\w.-]+|[^\s"',=]/g)
      ?.filter((word) => !isAdded(word))
      .join(' ')
  return rest(old) === rest(now)
}

interface Side {
  text: string
  names: string[]
}
