import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Budget } from '../../src/core/budget.js'
import { Child, runToEnd } from '../../src/runner/child.js'
import { findMethod } from '../../src/runner/isolation/find-method.js'
import { bubblewrap, namespaces, throughSudo } from '../../src/runner/isolation/methods.js'
import { STEPS } from '../../src/runner/isolation/walls.js'
import { dedent, temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { serve } from '../support/loopback.js'
import { canIsolate, hasBubblewrap, hasNamespaces, pathWith, REFUSING_SUDO } from '../support/namespaces.js'
import { eventually, stillRunning } from '../support/waiting.js'

/** Does to a command what sudo does, but for giving it root, which the test must have already. */
const SUDO = { sudo: 'shift 2; exec 3<&- 4<&-; env -i "$@"' }
const isRoot = process.getuid?.() === 0

const LOOK_ROUND = dedent(`
  import json, os, socket, sys, time

  def works(action):
      try:
          action().close()
      except OSError:
          return False
      return True

  own = socket.create_server(("127.0.0.1", 0))
  seen = {
      "outerPort": works(lambda: socket.create_connection(("127.0.0.1", int(sys.argv[1])))),
      "ownPort": works(lambda: socket.create_connection(own.getsockname())),
      "writes": [works(lambda: open(path, "w")) for path in ("here", ".git/hook", sys.argv[2] + "/there")],
      "variable": os.environ["GIVEN"],
      "user": os.getuid(),
      "input": sys.stdin.read(),
      "request": os.read(4, 4).decode(),
      "pid": os.getpid(),
  }
  os.write(4, json.dumps(seen).encode())
  time.sleep(600)
`)

function makePlace(scripts: Record<string, string>) {
  const [directory, scratch] = [temporaryFolder('checkout'), temporaryFolder('scratch')]
  mkdirSync(join(directory, '.git'))
  return {
    place: { directory, environment: { PATH: pathWith(scripts), GIVEN: 'a=b\nc' } },
    folders: { writable: [directory, scratch], readOnly: [join(directory, '.git')], scratch },
  }
}

describe.each([
  { method: namespaces(PYTHON), isAvailable: hasNamespaces },
  { method: bubblewrap, isAvailable: hasBubblewrap },
  { method: throughSudo(PYTHON), isAvailable: hasNamespaces && isRoot },
])('$method.name', ({ method, isAvailable }) => {
  it.runIf(isAvailable).each(STEPS.slice(0, -1))('keeps to %j, and changes nothing else', async (walls) => {
    const { place, folders } = makePlace(SUDO)
    const { port } = new URL((await serve(() => ({ status: 200 }))).url)
    const command = [PYTHON, '-c', LOOK_ROUND, port, temporaryFolder('outside')]
    const child = new Child(
      { ...place, command, enclose: method.enclosure(walls, folders) },
      { channel: true },
    )
    let answer = ''
    child.channel.on('data', (chunk) => (answer += chunk)).write('ping')
    await eventually(() => expect(answer || child.hasEnded).toBeTruthy())
    const seen = JSON.parse(answer || JSON.stringify(child.output))
    const running = stillRunning([seen.pid])
    await child.kill()
    expect(seen).toMatchObject({
      outerPort: !walls.network,
      ownPort: true,
      writes: [true, !walls.files, !walls.files],
      variable: 'a=b\nc',
      user: process.getuid?.(),
      input: '',
      request: 'ping',
    })
    expect(running, 'the id that it reports is the one seen from outside').toHaveLength(1)
    await eventually(() => expect(stillRunning([seen.pid])).toEqual([]))
  })
})

it.runIf(hasNamespaces && isRoot)('gives root up for good after sudo', async () => {
  const { place, folders } = makePlace(SUDO)
  const enclose = throughSudo(PYTHON).enclosure({ network: true, files: false }, folders)
  const asNobody = (word: string) =>
    word.replace(/^user=.*/, 'user=65534,65534,100').replace(/^directory=.*/, 'directory=/')
  const { output } = await runToEnd(
    {
      ...place,
      command: ['/bin/grep', '-E', '^(Uid|Gid|Groups|CapEff|NoNewPrivs)', '/proc/self/status'],
      // The file of variables is root's, where a real run's belongs to the user.
      enclose: (...call) =>
        enclose(...call)
          .map(asNobody)
          .filter((word) => !word.startsWith('environment=')),
    },
    Budget.of(120),
  )
  expect(output.replace(/\s+/g, ' ')).toMatch(
    /^Uid:( 65534){4} Gid:( 65534){4} Groups: 100 CapEff: 0+ NoNewPrivs: 1 $/,
  )
})

it('finds a method exactly where the system has one', async () => {
  const { place, folders } = makePlace(REFUSING_SUDO)
  const found = await findMethod(
    { launch: { ...place, command: [PYTHON] }, folders, maySudo: true },
    Budget.of(120),
  )
  expect(found).toMatchObject(
    canIsolate
      ? { walls: { network: true } }
      : { trouble: expect.stringMatching(/password is required|only Linux/) },
  )
})
