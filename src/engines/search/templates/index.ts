import type { Template } from '../template.js'
import { extraArgument, lookUp, missingArgument } from './arguments.js'
import { cutCondition, noneOrEmpty, widerType } from './conditions.js'
import { wrongDefault, wrongNumber, wrongString, wrongVariable, wrongWording } from './constants.js'
import { assignmentPastTheEnd, wrongCatch, wrongRaise } from './exceptions.js'
import { earlyGuard, narrowCatch, noneGuard, zeroGuard } from './guards.js'
import { members, secondCase } from './members.js'
import { wrongAttribute, wrongName, wrongOwner } from './names.js'
import { offByOne } from './off-by-one.js'
import { droppedResult, missingAwait, missingImport, missingReturn, missingStart } from './omissions.js'
import { extraOperand, grouping, missingOperand, slices } from './operands.js'
import { negation, operators } from './operators.js'
import { insertion, missingDecorator, move, needlessCondition, removal } from './statements.js'
import { swapped } from './swaps.js'
import { calling, unwrap, wrap } from './wrapping.js'

export const TEMPLATES: Template[] = [
  [operators, negation, offByOne, swapped],
  [wrongName, wrongAttribute, wrongOwner],
  [missingArgument, extraArgument, lookUp],
  [extraOperand, missingOperand, grouping, slices],
  [wrongNumber, wrongString, wrongVariable, wrongWording, wrongDefault],
  [wrap, unwrap, calling],
  [cutCondition, noneOrEmpty, widerType, members, secondCase],
  [noneGuard, earlyGuard, zeroGuard, narrowCatch],
  [removal, needlessCondition, move, insertion, missingDecorator],
  [missingReturn, droppedResult, missingAwait, missingImport, missingStart],
  [wrongCatch, wrongRaise, assignmentPastTheEnd],
].flat()
