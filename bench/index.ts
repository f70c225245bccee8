export { judgePatch } from './judge-patch.js'
export {
  type BugCase,
  type Case,
  loadManifest,
  type Manifest,
  type RedCase,
  selectCases,
} from './manifest.js'
export { isCorrect, type Judgement } from './oracle.js'
export { type PreparedCase, prepareCase } from './prepare.js'
export { type Place, rankOf, type Scored, topK } from './rank.js'
