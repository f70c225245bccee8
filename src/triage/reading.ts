import type { Failure, FailureStatus } from '../core/types.js'
import type { Scene } from './scene.js'

/**
 * What follows from a reading:
 * - `sure`: no repair is tried.
 * - `likely`: one is tried, and a patch gets a doubt.
 * - `possible`: the same, but the diagnosis is given only if no patch is found.
 * - `aside`: it is worth knowing, and says nothing against a patch.
 */
export type Certainty = 'sure' | 'likely' | 'possible' | 'aside'

/** Why a test fails, other than by an ordinary bug. Failures with the same remedy share a diagnosis. */
export interface Reading {
  kind: 'environment' | 'dependency' | 'native-code' | 'outdated-test' | 'preexisting'
  certainty: Certainty
  /** Of the failure, while it is not repaired. */
  status?: FailureStatus
  /** Whole sentences, which name no test. */
  cause: string
  remedy: string
}

export type Reader = (failure: Failure, scene: Scene) => Reading | undefined | Promise<Reading | undefined>
