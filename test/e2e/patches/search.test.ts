import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'

const changedLines = (patch = '') => patch.match(/^[+-](?![+-]).*/gm)

const ORDERS = {
  'orders.py': `
    def subtotal(prices):
        return sum(prices)

    def shipping(weight, express):
        fee = 5 if weight <= 10 else 9
        return fee * 2 if express else fee
  `,
  'invoice.py': `
    import orders

    def invoice(prices):
        return f"Total: {orders.subtotal(prices)}"
  `,
  'test_orders.py': `
    from invoice import invoice
    from orders import shipping

    def test_invoice():
        assert invoice([2, 3]) == "Total: 5"

    def test_shipping():
        assert [shipping(10, False), shipping(11, False), shipping(1, True)] == [5, 9, 10]
  `,
}

it('finishes a rename, and undoes only the stray token of a larger change', async () => {
  const project = makeProject(ORDERS)
  project.replace('orders.py', 'def subtotal', 'def net_total')
  project.replace('orders.py', 'fee = 5 if weight <= 10', 'rate = 5 if weight < 10')
  project.replace('orders.py', 'fee * 2 if express else fee', 'rate * 2 if express else rate')
  project.commit()

  const { report, patch } = await runCli(project, ['--base', 'HEAD~'])

  expect(report.conclusion).toBe('fixed')
  expect(
    changedLines(patch)
      ?.filter((line) => line.startsWith('+'))
      .sort(),
  ).toEqual(['+    rate = 5 if weight <= 10 else 9', '+    return f"Total: {orders.net_total(prices)}"'])
  const fixOf = (file: string) => report.fixes.find(({ diff }) => diff.includes(`b/${file}`))
  expect(fixOf('invoice.py')).toMatchObject({
    reverts: false,
    explanation: expect.stringContaining('renames `subtotal`'),
  })
  expect(fixOf('orders.py')).toMatchObject({ reverts: true, confidence: 'medium' })
})

it('names the commit that broke the tests, where there is history and no base', async () => {
  const project = makeProject(ORDERS)
  project.replace('orders.py', 'return sum(prices)', 'total = max(prices) // 7\n    return total')
  const breaking = project.commit().slice(0, 7)
  for (const note of ['one', 'two', 'three']) {
    project.write({ 'invoice.py': `${project.read('invoice.py')}# ${note}\n` })
    project.commit()
  }

  const { report, patch } = await runCli(project)

  expect(changedLines(patch)).toEqual([
    '-    total = max(prices) // 7',
    '-    return total',
    '+    return sum(prices)',
  ])
  expect(report.fixes).toMatchObject([
    { confidence: 'medium', explanation: expect.stringContaining(`commit ${breaking}`) },
  ])
})

it('synthesizes a missing condition, and the same one on every run', async () => {
  const project = makeProject({
    'seats.py': `
      def free_seats(seats, blocked):
          free = []
          for seat in seats:
              if seat % 2 == 0:
                  free.append(seat)
          return free
    `,
    'test_seats.py': `
      from seats import free_seats

      def test_even():
          assert free_seats([1, 2, 4, 6, 0], {9}) == [2, 4, 6, 0]

      def test_blocked():
          assert free_seats([2, 3, 4, 8], {4}) == [2, 8]
    `,
  })

  const [first, second] = [await runCli(project), await runCli(project)]

  expect(changedLines(first.patch)?.[1]).toBe('+        if seat % 2 == 0 and seat not in blocked:')
  expect([second.patch, second.report.usage.candidates]).toEqual([first.patch, first.report.usage.candidates])
})

it('combines edits for two faults that one test runs into', async () => {
  const project = makeProject({
    'span.py': `
      def overlap(first, second):
          start = min(first[0], second[0])
          end = max(first[1], second[1])
          return start, end
    `,
    'test_span.py': `
      from span import overlap

      def test_overlap():
          for first, second in [((1, 5), (3, 9)), ((3, 9), (1, 5))]:
              start, end = overlap(first, second)
              assert start == 3
              assert end == 5
    `,
  })

  const { report, patch } = await runCli(project)

  expect(changedLines(patch)?.slice(2)).toEqual([
    '+    start = max(first[0], second[0])',
    '+    end = min(first[1], second[1])',
  ])
  expect(report.fixes).toHaveLength(1)
})

it('repairs a syntax error, a constant and a decorator, which need the module imported anew', async () => {
  const project = makeProject({
    'greet.py': 'def greet(name):\n    if not name\n        return "Hello!"\n    return f"Hello, {name}!"\n',
    'week.py': 'DAYS = 8\n\ndef days(weeks):\n    return weeks * DAYS\n',
    'box.py': 'class Box:\n    def area(self):\n        return 6\n',
    'test_box.py': 'from box import Box\n\ndef test_area():\n    assert Box().area + 1 == 7\n',
    'test_greet.py':
      'from greet import greet\n\ndef test_greet():\n    assert [greet(""), greet("Al")] == ["Hello!", "Hello, Al!"]\n',
    'test_week.py': 'from week import days\n\ndef test_days():\n    assert [days(1), days(3)] == [7, 21]\n',
  })

  const { report, patch } = await runCli(project)

  expect(report.conclusion).toBe('fixed')
  expect(
    changedLines(patch)
      ?.filter((line) => line.startsWith('+'))
      .sort(),
  ).toEqual(['+    @property', '+    if not name:', '+DAYS = 7'])
})

it('offers nothing where the tests pass with edits that disagree, and shows them', async () => {
  const project = makeProject({
    'mix.py': 'def mix(a, b, c, d):\n    return a - b\n',
    'test_mix.py': 'from mix import mix\n\ndef test_mix():\n    assert mix(2, 2, 4, 4) > 0\n',
  })

  const { report, patch } = await runCli(project)

  expect([report.conclusion, patch]).toEqual(['no-fix', undefined])
  expect(report.diagnoses).toMatchObject([
    {
      kind: 'ambiguous',
      leads: expect.arrayContaining([
        expect.objectContaining({ diff: expect.stringContaining('+    return a + b') }),
      ]),
    },
  ])
})
