import { lastName } from '../../python/syntax/outline.js'
import { textOfTest } from '../../source/test-source.js'
import { examplesOf, IDENTIFIER, type Place, type Signal } from '../evidence.js'

/**
 * pytest calls `__repr__` to describe a failed assertion, so only failing tests run it and its helpers,
 * though they are not at fault. This signal lowers their rank, unless the tests ask for a repr, or name the helper.
 */
export const onlyForDisplay: Signal = ({ failures, index, sourceOfTest, isTestCode }, places) => {
  // Without a `__str__`, `str` and `print` fall back to `__repr__` too.
  const asks = places.some(({ name }) => name.endsWith('.__str__'))
    ? /repr|!r\b|%r/
    : /repr|!r\b|%r|\b(str|print)\(/
  const isAskedFor = examplesOf(failures).some(({ id, frames }) => {
    const test = sourceOfTest(id)
    const stops = frames
      .filter(({ file }) => isTestCode(file))
      .map(({ file, line }) => index.lines(file)[line - 1])
    return !test || asks.test([id, ...(stops.length > 0 ? stops : [textOfTest(test, index)])].join('\n'))
  })
  const calledBy = (place: Place) => {
    const run = new Set(place.lines.map(({ line }) => line))
    return index
      .outline(place.file)
      .calls.flatMap(([callee, sites]) => (sites.some((site) => run.has(site)) ? lastName(callee) : []))
  }
  const reprs = isAskedFor ? [] : places.filter(({ name }) => name.endsWith('.__repr__'))
  const helpers = new Set(reprs.flatMap(calledBy))
  for (const name of places.filter((place) => helpers.size > 0 && !reprs.includes(place)).flatMap(calledBy))
    helpers.delete(name)
  for (const { id } of helpers.size > 0 ? examplesOf(failures) : []) {
    const test = sourceOfTest(id)
    for (const [name] of (test ? textOfTest(test, index) : '').matchAll(IDENTIFIER)) helpers.delete(name)
  }
  return (place) => (reprs.includes(place) || helpers.has(lastName(place.name)) ? { strength: 1 } : undefined)
}
