# The keys are explained in manifest.ts. The lists `refactorings` and `notOutdated` are model-labelled.
add-trailing-comma:
  split: held-out
  url: https://github.com/asottile/add-trailing-comma
  tip: f4f3b2ed9788ba1838e420abd20f75f8ba3af41d
  since: 2020-01-01
  sources: [add_trailing_comma, add_trailing_comma.py]
  tests: tests
  requirements: [tokenize-rt==6.2.0]
  refactorings: ["6810861816", "38e5b1619e", "09095a45b0"]
apispec:
  split: tuning
  url: https://github.com/marshmallow-code/apispec
  tip: eed785d7e66bd58e928254f1ba167cff7e3e93b0
  since: 2020-09-01
  sources: [src/apispec]
  tests: tests
  requirements: [marshmallow==3.26.2, pyyaml==6.0.5]
  pytestArgs: [-k, not openapi_tools_validate and not test_schema_instance_with_different_modifers]
  refactorings: ["7f71135a68", "d77b9d22ad", "cde9299812", "8629210707", "f3713eb259", "4de378d0d5"]
cachetools:
  split: tuning
  url: https://github.com/tkem/cachetools
  tip: 28d4506f2a49d781ffbcecb095fa7aba5bb80aff
  since: 2019-01-01
  sources: [src/cachetools, cachetools]
  tests: tests
  pytestArgs: [--ignore=tests/test_threading.py]
  refactorings: ["af5e68812b", "d312800169", "e73a853986", "cc0cf2299e", "15637a3281", "08824a4e2b"]
cssselect:
  split: held-out
  url: https://github.com/scrapy/cssselect
  tip: 439ad91e8911e4b366945d1c9eea8db93dd5d368
  since: 2019-01-01
  sources: [cssselect]
  tests: tests
  requirements: [lxml==6.2.1]
environs:
  split: held-out
  url: https://github.com/sloria/environs
  tip: 8db7271714620c7e387862075b09be4cef0fffb4
  since: 2019-12-01
  sources: [src/environs, environs, environs.py]
  tests: tests
  requirements:
    [
      marshmallow==3.26.2,
      python-dotenv==1.2.5,
      dj-database-url==3.2.0,
      dj-email-url==1.0.6,
      django-cache-url==3.4.6,
      typing-extensions==4.16.0,
    ]
  refactorings: ["953afb6b7f", "b27842f85a", "c00cdfef6d"]
h11:
  split: tuning
  url: https://github.com/python-hyper/h11
  tip: 62c5068c971579d61fa1b55373390e12f25fd856
  since: 2019-01-01
  sources: [h11]
  tests: h11/tests
  pytestArgs: [--ignore=h11/tests/test_against_stdlib_http.py]
humanize:
  split: tuning
  url: https://github.com/python-humanize/humanize
  tip: c3a124cdeb272d7f63bc0aa66f79c6fbafd2fc6d
  since: 2021-10-15
  sources: [src/humanize]
  tests: tests
  requirements: [freezegun==1.5.5, python-dateutil==2.9.0.post0, six==1.17.0]
  pytestArgs: [--ignore=tests/test_benchmarks.py, --ignore=tests/test_i18n.py]
  versionStubs: true
  refactorings:
    [
      "bde649fc29",
      "e7c04f429d",
      "bb99238e6f",
      "56ffcc88d6",
      "a0bb67a419",
      "06145d2e90",
      "e64ad9e872",
      "52499cb09b",
      "6eca2e3332",
      "387fb7d359",
      "4c76d35c30",
      "b1f8793d24",
    ]
  named:
    - { kind: outdated, commit: 6d89dfa967 }
    - { kind: outdated, commit: 906a38cb95 }
    - { kind: unfinished, commit: a47a89ea91, hunk: 4 }
markdownify:
  split: tuning
  url: https://github.com/matthewwithanm/python-markdownify
  tip: 13183f9925a1700c737236e0f9b0b34503afa2b7
  since: 2019-01-01
  sources: [markdownify]
  tests: tests
  requirements: [beautifulsoup4==4.15.0, soupsieve==4.1.6, six==1.17.0, typing-extensions==4.16.0]
  refactorings:
    ["24977fd192", "c52ba47166", "d0c4b85fd5", "7fec8a2080", "54c7ca9937", "50b4640db2", "91d53ddd5a"]
marshmallow:
  split: tuning
  url: https://github.com/marshmallow-code/marshmallow
  tip: 341b927f219205704728c05cd61f04d7e9727523
  since: 2019-08-20
  sources: [src/marshmallow]
  tests: tests
  requirements: [simplejson==4.3.0, pytz==2026.6, tzdata==2026.6]
  pytestArgs: [--ignore=tests/test_version_attributes.py]
  refactorings:
    [
      "593b7fecd4",
      "58fbbcd344",
      "90e5739620",
      "d86299e575",
      "77cf28f650",
      "9ac3241b78",
      "8838379fb2",
      "ea8518c375",
    ]
  named:
    - { kind: outdated, commit: 845f573c0d }
    - { kind: unfinished, commit: c8ce7e8702, hunk: 3 }
prettytable:
  split: held-out
  url: https://github.com/jazzband/prettytable
  tip: 190af197c7b3f1c12e9bb266093610d559229ec3
  since: 2019-01-01
  sources: [src/prettytable]
  tests: tests
  requirements: [wcwidth==0.2.13, pytest-lazy-fixtures==1.4.1]
  versionStubs: true
  refactorings: ["4f59f39f9a", "94f92f7c22", "dd583430e4", "933f98cada", "ab78c44a3f", "01e93c1ec2"]
pyjwt:
  split: tuning
  url: https://github.com/jpadilla/pyjwt
  tip: dcc27a9d3182a2349c30b160758785c6ce7a6508
  since: 2019-01-01
  sources: [jwt]
  tests: tests
  requirements: [typing-extensions==4.16.0]
  pytestArgs: [--ignore=tests/test_jwks_client.py]
  refactorings: ["a988e1a11e", "9a20ab3f70", "523a6f2952", "d0b9dc7e7d"]
schema:
  split: tuning
  url: https://github.com/keleshev/schema
  tip: 310a1239b62f500284ce3bd91b7dabf70467f23e
  since: 2019-01-01
  sources: [schema, schema.py]
  tests: test_schema.py
  requirements: [contextlib2==21.6.0, mock==5.2.0]
  refactorings: ["157b092900", "c791dff572"]
semver:
  split: held-out
  url: https://github.com/python-semver/python-semver
  tip: d8813b67a2ec5d579365f51a6d8f96d02f3fcbc3
  since: 2019-01-01
  sources: [src/semver, semver.py]
  tests: tests
  refactorings: ["0f30183605", "4482f8cf0b", "c72c50c715"]
sqlparse:
  split: tuning
  url: https://github.com/andialbrecht/sqlparse
  tip: 60cdc649726bf1bc4f1b336050560b336da715ec
  since: 2019-01-01
  sources: [sqlparse]
  tests: tests
  pytestArgs: [--ignore=tests/test_dos_prevention.py, --ignore=tests/test_cli.py]
  refactorings:
    [
      "ec28d0e684",
      "3ea660eb79",
      "012c9f10c8",
      "3696d53881",
      "5ab834471c",
      "a3e19f1cbd",
      "b8b65c52db",
      "96a67e2869",
    ]
tabulate:
  split: tuning
  url: https://github.com/astanin/python-tabulate
  tip: 268615a5c27dc40e5c22454c07b44d5c50410da0
  since: 2019-01-01
  sources: [tabulate, tabulate.py]
  tests: test
  requirements: [wcwidth==0.2.13]
  pytestArgs: [--ignore=test/test_cli.py]
  refactorings: ["4fa8639568", "0d4c66aefe", "ce67960bda", "232ed74a4b", "f8b455b26b"]
tomli:
  split: held-out
  url: https://github.com/hukkin/tomli
  tip: 920e20b1cf495b63f6d4a6aa3cd5e4ff25f5f5a7
  since: 2019-01-01
  sources: [src/tomli, tomli]
  tests: tests
  requirements: [python-dateutil==2.9.0.post0, six==1.17.0]
  refactorings:
    [
      "809a8ae879",
      "63dca16be4",
      "620ad70f49",
      "a98fdbb979",
      "c26d81469b",
      "c01d95bc90",
      "ac7bc05138",
      "43932f37ac",
      "21061b96e0",
      "ce0a6953b4",
      "7e7658c6c3",
      "69956216b8",
      "716b6824bd",
      "a7da759c4d",
      "20c9901ca9",
      "c072a3629e",
    ]
tomlkit:
  split: tuning
  url: https://github.com/python-poetry/tomlkit
  tip: d8ed1e3cdb024dfc2c6f12b45a0dfd4d4d91f727
  since: 2026-02-07
  sources: [tomlkit]
  tests: tests
  requirements: [pyyaml==6.0.5]
  pytestArgs: [--ignore=tests/test_toml_tests.py, --ignore=tests/test_toml_spec_tests.py]
  refactorings:
    ["9ac3f98214", "eaa897d6d0", "4623b450be", "ce58a1dbf8", "231370c1a9", "9e39a63c17", "0ad22b5d2e"]
validators:
  split: tuning
  url: https://github.com/python-validators/validators
  tip: 9bc7e82f7bf0fb3990eb287e11323fb6ca1c87cf
  since: 2019-01-01
  sources: [src/validators, validators]
  tests: tests
  requirements: [decorator==5.3.2, six==1.17.0]
  pytestArgs: [--ignore=tests/crypto_addresses/test_eth_address.py]
  refactorings: ["0daa303d79"]
voluptuous:
  split: held-out
  url: https://github.com/alecthomas/voluptuous
  tip: 87825d6dbdab8830fcc6d559ecb3b88bdf68af6d
  since: 2022-04-03
  sources: [voluptuous]
  tests: voluptuous/tests
  pytestArgs: [-o, python_files=tests.py]
  refactorings: ["891b2eaef5"]
  notOutdated: [dec0fcb641]
w3lib:
  split: tuning
  url: https://github.com/scrapy/w3lib
  tip: ed01dc04608336967356417f472a691b82bcfbe4
  since: 2019-01-01
  sources: [w3lib]
  tests: tests
  requirements: [six==1.17.0]
  pytestArgs: [--ignore=tests/benchmarks]
  refactorings:
    [
      "7a9c94af14",
      "7efcb39731",
      "78515a7110",
      "40754f716e",
      "d8a4ed75f9",
      "0cdb179522",
      "015f15883d",
      "17da20e5fc",
    ]
