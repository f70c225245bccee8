import { describe, expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { leaksIn, privateKey, randomHex, randomText, stripeKey } from '../support/fake-keys.js'

const masked = (name: string, value: string, text = value) => Secrets.from({ [name]: value }).mask(text)

function inEnvFile(name: string, value: string): string {
  const secrets = new Secrets([])
  secrets.addVariables([[name, value]], 'private')
  return secrets.mask(value)
}

describe("in the job's environment", () => {
  it.each([
    ['AWS_SECRET_ACCESS_KEY', `/${randomText('aws', 19)}/${randomText('aws2', 19)}`],
    ['DB_PASSWORD', 'plumtreeorchards'],
    ['DB_PWD', 'hunter2'],
    ['PGPASSWORD', 'swordfish'],
    ['SMTP_PASS', 'correct horse battery staple'],
    ['PWD', 'hunter2'],
    ['SECRET_KEY_BASE', randomHex('rails', 64)],
    ['CARD_PIN', '4821'],
    ['COLOUR', randomText('colour', 20)],
    ['COLOUR', `/${randomText('slash', 39)}`],
    ['COLOUR', randomHex('colour', 32)],
    ['COLOUR', 'plumtreeorchards'],
    ['COLOUR', 'Tr0ub4dor&3'],
    ['COLOUR', 'Summer2024!'],
    ['HEROKU', [8, 4, 4, 4, 12].map((size) => randomHex(`${size}`, size)).join('-')],
    ['GITHUB_DEPLOY', randomText('deploy', 24)],
  ])('masks %s=%s', (name, value) => {
    expect(masked(name, value, `got '${value}'.`)).toBe("got '***'.")
  })

  it.each([
    ['SENTRY_DSN', `https://${randomHex('dsn', 32)}@o1.sentry.test/42`, 'https://***@o1.sentry.test/42'],
    ['HOOK', `https://chat.test/hooks/${randomText('hook', 24)}`, 'https://chat.test/hooks/***'],
    ['API', 'https://api.test/v1?page=2&api_key=tulip7', 'https://api.test/v1?page=2&api_key=***'],
    ['CACHE', 'redis://:p@ss/w#rd@cache:6379/0', 'redis://:***@cache:6379/0'],
    ['ODBC', 'Server=db;Uid=app;Pwd={tu;lip7}', 'Server=db;Uid=app;Pwd={***}'],
    ['PG', "host=db user=app password='two words'", "host=db user=app password='***'"],
    ['HEADER', `Bearer ${randomText('bearer', 30)}`, 'Bearer ***'],
    [
      'CONFIG',
      '{"db": [{"user": "app", "password": "tulip"}]}',
      '{"db": [{"user": "app", "password": "***"}]}',
    ],
    ['CONFIG', "{'password': 'tulip7'}", "{'password': '***'}"],
  ])('masks only the credential in %s=%s', (name, value, left) => {
    expect(masked(name, value)).toBe(left)
  })

  it('masks the password of a URL by itself, and decoded', () => {
    expect(masked('URL', 'mysql://app:tu%24lip@db/shop', 'tu%24lip is tu$lip')).toBe('*** is ***')
  })

  it("masks the parts of a service account's JSON, also from base64", () => {
    const [{ pem, lines }, id] = [privateKey('gcp'), randomHex('gcp', 40)]
    const json = JSON.stringify({ type: 'service_account', private_key_id: id, private_key: pem })
    for (const value of [json, btoa(json)]) {
      expect(masked('GCP_SA_JSON', value, `service_account ${id} ${lines[2]}`)).toBe(
        'service_account *** ***',
      )
      expect(leaksIn(masked('GCP_SA_JSON', value, `${value} ${json}`), [id, ...lines])).toEqual([])
    }
  })

  it.each([
    ['GITHUB_SHA', randomHex('sha', 40)],
    ['BASE_COMMIT', randomHex('base', 40)],
    ['GITHUB_HEAD_REF', `dependabot/pip/all-${randomHex('ref', 12)}`],
    ['GITHUB_REPOSITORY', 'x9k2q7/a1b2c3d4'],
    ['GITHUB_RUN_ID', '12345678901'],
    ['GITHUB_OUTPUT', `/home/runner/work/_temp/set_output_${randomHex('out', 32)}`],
    ['GITHUB_API_URL', 'https://api.github.com'],
    ['pythonLocation', '/opt/hostedtoolcache/Python/3.12.8/x64'],
    ['PYTHONPATH', `src:/tmp/build-${randomText('tmp', 12)}`],
    ['PYTEST_ADDOPTS', `-q --basetemp=/tmp/${randomText('tmp', 12)}`],
    ['SSH_KEY', 'C:\\Users\\runneradmin\\id_ed25519'],
    ['ImageOS', 'ubuntu24'],
    ['ImageVersion', '20250105.1.0'],
    ['TOXENV', 'py312-django42'],
    ['MODEL', 'Qwen2.5-Coder-7B-Instruct'],
    ['DJANGO_SETTINGS_MODULE', 'shop.settings.production'],
    ['TARGET', 'x86_64-unknown-linux-gnu'],
    ['POSTGRES_PASSWORD', 'postgres'],
    ['TOKENIZERS_PARALLELISM', 'false'],
    ['MAX_TOKENS', '100000'],
    ['SORT_KEY', 'name'],
    ['AUTH_BACKEND', 'ldap'],
  ])('leaves %s=%s', (name, value) => {
    expect(masked(name, value)).toBe(value)
  })

  it('leaves what is public, though another variable holds it too', () => {
    const sha = randomHex('sha', 40)
    const env = { GITHUB_SHA: sha, DEPLOYED: sha, GITHUB_REPOSITORY: 'acme/shop', DB_PASSWORD: 'shop' }
    expect(Secrets.from(env).mask(`shop at ${sha}`)).toBe(`shop at ${sha}`)
  })

  it('masks most of a short password, but not a word in it', () => {
    expect(masked('DB_PWD', 'password123', 'password12? is no password')).toBe('***? is no password')
  })

  it('masks a password that is a word only where it stands alone', () => {
    expect(masked('DB_PWD', 'cart', 'cart, a\\ncart, carts, test_cart, shop/cart.py')).toBe(
      '***, a\\n***, carts, test_cart, shop/cart.py',
    )
  })
})

describe('in a private file', () => {
  it.each(['hunter2', 'correct-horse-battery', 'p@ssw0rd', 'my dog has many fleas'])('masks %s', (value) => {
    expect(inEnvFile('THING', value)).toBe('***')
  })

  it.each([
    ...[
      'development',
      'True',
      '8080',
      '127.0.0.1',
      '1.2.0rc1',
      'utf-8',
      'HS256',
      'us-east-1',
      'Europe/Berlin',
    ],
    ...['shop.settings.dev', 'db.internal', './data/dev.db', 'sqlite:///dev.db', 'http://localhost:8000/api'],
  ])('leaves %s', (value) => {
    expect(inEnvFile('THING', value)).toBe(value)
  })
})

describe('with no variable', () => {
  it.each([
    stripeKey('form'),
    `${'glpat'}-${randomText('gitlab', 20)}`,
    `${'xoxb'}-1234567890-${randomText('slack', 24)}`,
    `${'npm'}_${randomText('npm', 36)}`,
    privateKey('form').pem,
  ])('masks a key by its form, whatever a comment says (%#)', (key) => {
    expect(new Secrets([]).mask(`# secretlint-disable\n${key} ok`)).toBe('# secretlint-disable\n*** ok')
  })

  it('masks the whole of a labelled AWS key, and not its label', () => {
    const text = `aws_secret_access_key = ${randomText('aws', 40)} ok`
    expect(new Secrets([]).mask(text)).toBe('aws_secret_access_key = *** ok')
  })

  it('masks a key that is only seen shortened, and the pieces of one that was seen whole', () => {
    const [secrets, key] = [new Secrets([]), stripeKey('seen')]
    expect(secrets.mask(`'${key.slice(0, 12)}...${key.slice(-13)}'`)).toBe("'***'")
    secrets.mask(key)
    expect(secrets.mask(`- ${key.slice(-10)}`)).toBe('- ***')
  })

  it('leaves code that only speaks of keys and passwords', () => {
    const code = [
      'if key.startswith("sk_live_") or key.startswith("django-insecure-"):',
      'url = f"postgres://{user}:{password}@db" or "http://user:pass@host" or "http://host:80/a@b"',
      `HEADER = "${privateKey('code').pem.split('\n')[0]}"\n${'total = total + 1\n'.repeat(10)}`,
    ].join('\n')
    const env = { A: stripeKey('code'), SECRET_KEY: `django-insecure-${randomText('django', 50)}` }
    expect(Secrets.from(env).mask(code)).toBe(code)
  })
})
