import { isAmong } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import { loadParser } from '../../python/syntax/parser.js'
import { ChangeUnderTest } from '../../triage/change/change.js'
import type { Checkout } from '../checkout.js'
import type { Services } from '../services.js'

export async function openChange({ base, paths, index, rolesFor, trackedFiles }: Checkout) {
  const [parse, isTracked] = [await loadParser(), isAmong(trackedFiles)]
  return base && ChangeUnderTest.since(base, { paths, index, roleOf: rolesFor([]), parse, isTracked })
}

/** Replaces the earlier answers, which may have been about tests that have since proved flaky. */
export function giveFirstAnswers(
  change: ChangeUnderTest | undefined,
  failures: Failure[],
  services: Services,
) {
  services.noteAnswers?.(change?.answersFor(failures, (text) => services.secrets.mask(text)) ?? [])
}
