// Runs before each test file, so that neither it nor its children see the developer's keys or the runner.
import { devNull } from 'node:os'

const INHERITED =
  /^(OPENAI_|GITHUB_|ACTIONS_|RUNNER_|INPUT_|GIT_|PYTEST_|PYTHON(DONTWRITE|UNBUFFERED|PATH)|COVERAGE_|CI$|(NO|FORCE)_COLOR$)/

for (const name of Object.keys(process.env).filter((name) => INHERITED.test(name))) delete process.env[name]

const loopback = [process.env.no_proxy, '127.0.0.1', 'localhost', '.localhost'].filter(Boolean).join(',')

Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
  no_proxy: loopback,
  NO_PROXY: loopback,
})
