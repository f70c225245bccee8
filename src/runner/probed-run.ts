import { closeSync, openSync, readSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget } from '../core/budget.js'
import { EventSplitter, type Plan } from './events.js'
import type { Spawner } from './forks/spawner.js'
import { Child, type Ending, type Launch, type Watch } from './process/child.js'
import { keepingProbeOnPath, withProbe } from './python/launch/environment.js'
import type { RunRecord } from './run-record.js'

export type PlanRequest = Omit<Plan, 'events'>

function writePlan(request: PlanRequest, folder: string): { plan: string; events: string } {
  const [events, plan] = [join(folder, 'events.jsonl'), join(folder, 'plan.json')]
  writeFileSync(events, '')
  writeFileSync(plan, JSON.stringify({ ...request, events } satisfies Plan))
  return { plan, events }
}

function start(launch: Launch, plan: string, channel?: boolean): Child {
  const command = typeof launch.command === 'string' ? keepingProbeOnPath(launch.command) : launch.command
  return new Child({ ...launch, command, environment: withProbe(launch.environment, plan) }, { channel })
}

/** Starts a probe that serves forks. `folder` must be empty, and for this process alone. */
export const startServing = (launch: Launch, request: PlanRequest, folder: string) =>
  start(launch, writePlan(request, folder).plan, true)

export interface Supervision {
  record: RunRecord
  budget: Budget
  watch: Watch
  /** Called for each test module as it is imported. */
  onModule?: (id: string) => void
  /** Makes the process sooner than the command would, if it can. */
  spawner?: Spawner
}

/** Runs a command with the probe loaded, and adds its events to the record as they arrive. */
export async function runProbed(
  launch: Launch,
  request: PlanRequest,
  folder: string,
  { record, budget, watch, onModule, spawner }: Supervision,
): Promise<Ending> {
  record.beginCommand()
  const { plan, events } = writePlan(request, folder)
  const file = openSync(events, 'r')
  const splitter = new EventSplitter()
  const buffer = Buffer.allocUnsafe(2 ** 20)
  const readEvents = () => {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      for (const event of splitter.feed(buffer.subarray(0, length))) {
        if (event.event === 'start' && !event.id.includes('::')) onModule?.(event.id)
        record.add(event)
      }
    }
  }
  try {
    const poll: Watch = (pid) => {
      readEvents()
      return watch(pid)
    }
    const { TMPDIR, TEMP, TMP } = launch.environment
    const spawned = await spawner?.run(plan, { TMPDIR, TEMP, TMP }, budget, poll)
    const ending = spawned ?? (await start(launch, plan).supervise(budget, poll))
    readEvents()
    return ending
  } finally {
    closeSync(file)
  }
}
