import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Budget } from '../../src/core/budget.js'
import { findMethod } from '../../src/runner/isolation/find-method.js'
import { bubblewrap, landlock, namespaces, throughSudo } from '../../src/runner/isolation/methods.js'
import { Child, runToEnd } from '../../src/runner/process/child.js'
import { dedent, temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { hasBubblewrap, hasLandlock, hasNamespaces, pathWith, REFUSING_SUDO } from '../support/namespaces.js'
import { serve } from '../support/servers/loopback.js'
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
  const [directory, scratch] = [temporaryFolder('checkout'), join(temporaryFolder('run'), 'scratch')]
  const git = join(directory, '.git')
  for (const folder of [git, scratch]) mkdirSync(folder)
  const mounts = [{ source: git, target: git, isWritable: false }]
  return {
    scratch,
    place: { directory, environment: { PATH: pathWith(scripts), GIVEN: 'a=b\nc' } },
    restrictions: { writable: [directory, scratch], mounts, hasOwnNetwork: true, filtersConnections: false },
  }
}

/** Has the filter see every connection, and let it through. */
const OPEN_POLICY = JSON.stringify({
  ...{ checkout: '', scratch: '', tree: '', original: '', mounted: false, inPlace: false, writable: null },
  ...{ readOnly: [], kernel: {}, network: 'open', servicePorts: [], serviceNetworks: [], proxyPorts: [] },
  ...{ privateFolders: [], writeLog: '', networkLog: '' },
})

describe.each([
  { name: 'namespaces', methodIn: () => namespaces(PYTHON), isAvailable: hasNamespaces },
  { name: 'bubblewrap', methodIn: () => bubblewrap(PYTHON), isAvailable: hasBubblewrap },
  {
    name: 'sudo',
    methodIn: (folder: string) => throughSudo(PYTHON, folder),
    isAvailable: hasNamespaces && isRoot,
  },
  { name: 'Landlock', methodIn: () => landlock(PYTHON, []), isAvailable: hasLandlock },
])('$name', ({ methodIn, isAvailable }) => {
  it.runIf(isAvailable).each([
    { hasOwnNetwork: true, filtersConnections: true },
    { hasOwnNetwork: false, filtersConnections: true },
    { hasOwnNetwork: false, filtersConnections: false },
  ])('keeps to %j, and changes nothing else', async (network) => {
    const { place, restrictions, scratch } = makePlace(SUDO)
    const method = methodIn(scratch)
    const environment = { ...place.environment, REGREEN_SANDBOX: OPEN_POLICY }
    const { port } = new URL((await serve(() => ({ status: 200 }))).url)
    const command = [PYTHON, '-c', LOOK_ROUND, port, temporaryFolder('outside')]
    const child = new Child(
      { ...place, environment, command, enclose: method.enclosure({ ...restrictions, ...network }) },
      { channel: true },
    )
    let answer = ''
    child.channel.on('data', (chunk) => (answer += chunk)).write('ping')
    await eventually(() => expect(answer || child.hasEnded).toBeTruthy())
    const seen = JSON.parse(answer || JSON.stringify(child.output))
    const running = stillRunning([seen.pid])
    await child.kill()
    expect(seen).toMatchObject({
      outerPort: !(network.hasOwnNetwork && method.hasNetworkNamespace),
      ownPort: true,
      writes: [true, !method.hasMounts, false],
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
  const { place, restrictions, scratch } = makePlace(SUDO)
  const enclose = throughSudo(PYTHON, scratch).enclosure(restrictions)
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

it.runIf(hasNamespaces)('prefers namespaces, with the filter, where the system has them', async () => {
  const { place, scratch } = makePlace(REFUSING_SUDO)
  const found = await findMethod(
    { launch: { ...place, command: [PYTHON] }, scratch, maySudo: true },
    Budget.of(120),
  )
  expect(found).toMatchObject({ method: { name: 'namespaces' }, filtersConnections: true })
})
