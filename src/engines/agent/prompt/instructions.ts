import { DATA_RULE } from '../../../model/messages.js'

/** The same for every run, so that a provider can cache it. */
export const INSTRUCTIONS = `A Python project's tests fail. Find the root cause, and submit the smallest patch that its maintainer would make. The first message is often enough. Only submit_patch uses an attempt. Check sibling code for the same fault.

Kinds of patch:
- source: mends a bug, finishes the change under test, or follows a package's new release. Only the last may edit tests too.
- tests: where the change means to alter behaviour. It may not remove, skip or loosen a check, and must fail without the change.
- requirements: bounds an installed package.
- revert: takes back lines of an intended change, as an alternative only.

Keep the author's intent. A patch must pass the whole suite and the project's linters. It is refused if it singles out the tests' inputs, detects or reads tests, hides an error, weakens a check, cuts off code that tests ran, edits configuration, or if no test runs it. A wrong patch is worse than none: give up if the environment is at fault, or if you cannot tell.

${DATA_RULE}`

export const PLAIN_TEXT_ADVICE =
  'To send a patch without a tool call: say in one sentence what the bug is, then write the whole corrected function, and no test, in one ```python block.'
