import type { Template } from '../template.js'
import { extraArgument, lookUp, missingArgument, notForwarded } from './arguments.js'
import { cutCondition, noneOrEmpty, widerType } from './conditions.js'
import { assignmentPastTheEnd, translatedError, wrongCatch, wrongRaise } from './exceptions.js'
import { earlyGuard, emptyGuard, missingFilter, narrowCatch, noneGuard, zeroGuard } from './guards.js'
import { wrongDefault, wrongNumber, wrongString, wrongVariable } from './literals/constants.js'
import { markedEncoding, missingFormat, wrongFormat } from './literals/formats.js'
import { members, secondCase } from './literals/members.js'
import { wrongPattern } from './literals/patterns.js'
import { characters, missingEntry, wrongCase } from './literals/texts.js'
import { missingSeparator, wrongWording } from './literals/wording.js'
import { wrongAttribute, wrongName, wrongOwner } from './names.js'
import { offByOne } from './off-by-one.js'
import { droppedResult, missingAwait, missingImport, missingReturn, missingStart } from './omissions.js'
import { extraOperand, grouping, missingOperand, slices } from './operands.js'
import { negation, operators } from './operators.js'
import {
  firstUpdate,
  missingDelegation,
  partOfDuration,
  spentIterator,
  strippedAffix,
  usedInPlaceResult,
} from './pitfalls/built-ins.js'
import { foreignOperand, missingHash, missingSuper, missingWraps } from './pitfalls/classes.js'
import {
  boundedStart,
  lostItems,
  missingLimit,
  missingToggle,
  naiveTime,
  narrowSplit,
  roundedDown,
  testedPosition,
} from './pitfalls/idioms.js'
import { lateStep, missingFinally, missingFinish, missingFlush, shadowedBranch } from './pitfalls/order.js'
import { missingComma, missingPrefix, sharedComparison } from './pitfalls/punctuation.js'
import {
  lateBinding,
  missingCopy,
  shallowCopy,
  sharedAttribute,
  sharedDefault,
  sharedItem,
  sharedKey,
} from './pitfalls/sharing.js'
import { missingMember } from './series.js'
import {
  insertion,
  missingDecorator,
  missingExit,
  move,
  needlessCondition,
  removal,
  wrongRepetition,
} from './statements.js'
import { swapped } from './swaps.js'
import { missingUpdate } from './updates.js'
import { calling, unwrap, wrap } from './wrapping.js'

export const TEMPLATES: Template[] = [
  [operators, negation, offByOne, swapped],
  [wrongName, wrongAttribute, wrongOwner],
  [missingArgument, notForwarded, extraArgument, lookUp],
  [extraOperand, missingOperand, grouping, slices],
  [wrongNumber, wrongString, wrongVariable, wrongDefault, wrongPattern],
  [wrongWording, missingSeparator, characters, missingEntry, wrongCase],
  [wrongFormat, missingFormat, markedEncoding],
  [wrap, unwrap, calling],
  [cutCondition, noneOrEmpty, widerType, members, secondCase],
  [noneGuard, earlyGuard, zeroGuard, emptyGuard, missingFilter, narrowCatch],
  [removal, needlessCondition, move, insertion, missingUpdate, missingDecorator],
  [wrongRepetition, missingExit, missingMember],
  [missingReturn, droppedResult, missingAwait, missingImport, missingStart],
  [wrongCatch, wrongRaise, translatedError, assignmentPastTheEnd],
  [sharedDefault, sharedAttribute, sharedItem, sharedKey, shallowCopy, missingCopy, lateBinding],
  [missingSuper, missingHash, foreignOperand, missingWraps],
  [missingPrefix, missingComma, sharedComparison],
  [strippedAffix, partOfDuration, usedInPlaceResult, firstUpdate, missingDelegation, spentIterator],
  [shadowedBranch, lateStep, missingFinally, missingFlush, missingFinish],
  [roundedDown, narrowSplit, testedPosition, lostItems, boundedStart, missingLimit, missingToggle, naiveTime],
].flat()
