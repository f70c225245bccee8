import { expect, it } from 'vitest'
import { proxyFor } from '../../src/model/proxy.js'
import { recordProgress } from '../support/progress.js'

// Only addresses are compared here. Nothing connects.

it.each([
  ['https://api.models.test', '', true],
  ['https://api.models.test', 'other.test, models.test', false],
  ['https://api.models.test', '.MODELS.test:443', false],
  ['https://api.models.test', 'models.test:8443,dels.test', true],
  ['https://api.models.test', '*', false],
  ['https://203.0.113.7', '203.0.113.0/24', false],
  ['https://203.0.113.7', '203.0.113.0/99,::1', true],
  ['https://[2001:db8::7]', '2001:db8::/32', false],
  ['http://api.models.test', '', false],
  ['https://localhost:8080', '', false],
  ['https://ollama:11434', '', false],
  ['https://192.168.1.4', '', false],
  ['https://[::1]:8080', '', false],
])('%s with no_proxy=%s goes through https_proxy: %s', (server, no_proxy, isProxied) => {
  const proxy = proxyFor(new URL(server), undefined, { HTTPS_PROXY: '127.0.0.1:3128', no_proxy })
  expect(proxy?.href).toBe(isProxied ? 'http://127.0.0.1:3128/' : undefined)
})

it('says that it cannot use a SOCKS proxy, without its password', () => {
  const progress = recordProgress()
  const env = { https_proxy: 'socks5://me:hunter2@127.0.0.1:1080' }
  expect(proxyFor(new URL('https://api.models.test'), progress, env)).toBeUndefined()
  expect(progress.warnings).toEqual([expect.stringMatching(/^https_proxy is not(?!.*hunter2).*no_proxy/)])
})
