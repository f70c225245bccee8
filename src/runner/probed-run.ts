import { closeSync, openSync, readSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget } from '../core/budget.js'
import { EventSplitter, type Plan } from './events.js'
import { Child, type Ending, type Launch, type Watch } from './process/child.js'
import { keepingProbeOnPath, withProbe } from './python/launch/environment.js'
import type { RunRecord } from './run-record.js'

export type PlanRequest = Omit<Plan, 'events'>

/** Starts a command with the probe loaded. `folder` must be empty, and for this process alone. */
export function startProbed(
  launch: Launch,
  request: PlanRequest,
  folder: string,
): { child: Child; events: string } {
  const events = join(folder, 'events.jsonl')
  const planFile = join(folder, 'plan.json')
  writeFileSync(events, '')
  writeFileSync(planFile, JSON.stringify({ ...request, events } satisfies Plan))
  const command = typeof launch.command === 'string' ? keepingProbeOnPath(launch.command) : launch.command
  const environment = withProbe(launch.environment, planFile)
  return { child: new Child({ ...launch, command, environment }, { channel: request.serve }), events }
}

export interface Supervision {
  record: RunRecord
  budget: Budget
  watch: Watch
  /** Called for each test module as it is imported. */
  onModule?: (id: string) => void
}

/** Runs a command with the probe loaded, and adds its events to the record as they arrive. */
export async function runProbed(
  launch: Launch,
  request: PlanRequest,
  folder: string,
  { record, budget, watch, onModule }: Supervision,
): Promise<Ending> {
  record.beginCommand()
  const { child, events } = startProbed(launch, request, folder)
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
    const ending = await child.supervise(budget, (pid) => {
      readEvents()
      return watch(pid)
    })
    readEvents()
    return ending
  } finally {
    closeSync(file)
  }
}
