export interface LargeProject {
  version: string
  requirements: string[]
  fault: { file: string; right: string; wrong: string }
  files?: Record<string, string>
  /** Arguments to Python that run the whole suite. */
  tests: string
  /** What the job adds to them, to run the part of the suite that fails and write junit into reports/. */
  job: string
}

export const LARGE_PROJECTS: Record<'networkx' | 'django', LargeProject> = {
  networkx: {
    version: '3.5',
    requirements: [],
    fault: {
      file: 'networkx/algorithms/tree/recognition.py',
      right: 'return all(len(c) - 1 == c.number_of_edges() for c in components)',
      wrong: 'return any(len(c) - 1 == c.number_of_edges() for c in components)',
    },
    tests: '-m pytest',
    job: 'networkx/algorithms/tree --junitxml=reports/junit.xml',
  },
  django: {
    version: '5.2.7',
    requirements: ['asgiref==3.14.0', 'sqlparse==0.6.1', 'unittest-xml-reporting==4.0.0', 'lxml==6.2.1'],
    fault: {
      file: 'django/core/paginator.py',
      right: 'return self.number < self.paginator.num_pages',
      wrong: 'return self.number <= self.paginator.num_pages',
    },
    files: {
      'tests/with_junit.py': `from test_sqlite import *

TEST_RUNNER = "xmlrunner.extra.djangotestrunner.XMLTestRunner"
TEST_OUTPUT_DIR = "reports"
`,
    },
    tests: 'tests/runtests.py --parallel 1',
    job: 'pagination --settings with_junit',
  },
}
