# The keys are explained in manifest.ts. The lists `bugFixes` are model-labelled.
packages:
  croniter:
    split: unseen
    source: src/croniter
    requirements: [python-dateutil==2.9.0.post0, six==1.17.0, pytz==2026.6, tzdata==2026.6]
    # Its old .coveragerc has a pattern that coverage.py now refuses.
    pytestArgs:
      [
        -o,
        addopts=,
        --cov-config=/dev/null,
        src/croniter/tests,
        --ignore=src/croniter/tests/test_croniter_speed.py,
      ]
    git:
      url: https://github.com/pallets-eco/croniter
      tip: 3dd4d14e971294c03d3fb9be3f5ca03ae1c25310
      since: 2014-01-01
      sources: [src/croniter]
      tests: src/croniter/tests
      bugFixes:
        [
          "bfbcc9f32a",
          "f329964223",
          "66d76a5207",
          "269121b8c0",
          "50b7affe92",
          "490413b9fe",
          "ab277671ad",
          "a236b002a8",
          "09555e33e1",
          "66c0deceee",
          "de21a9da88",
          "79ce210a03",
          "ae02e758b7",
          "bebc78c531",
          "441a0b5405",
          "ff0bd8cb54",
          "44e3090ae4",
          "7d319c510b",
          "b0cdbeb4be",
          "9464dd2edc",
        ]
  funcy:
    split: unseen
    source: funcy
    requirements: [whatever==0.7]
    pytestArgs: [-o, addopts=, tests]
    git:
      url: https://github.com/Suor/funcy
      tip: 70fb6e8b0d1d2d5a78f2a66e80a98d691366cc85
      since: 2014-01-01
      sources: [funcy]
      tests: tests
      bugFixes:
        [
          "6c111987f2",
          "7729f8da22",
          "4a5e9df9d6",
          "aa5c165709",
          "cf2750bbae",
          "54ed07a6a5",
          "da4040a5d9",
          "69ecfed359",
          "e5e15486f7",
          "d891999dbc",
        ]
  furl:
    split: unseen
    source: furl
    requirements: [orderedmultidict==1.0.2, six==1.17.0]
    pytestArgs: [-o, addopts=, tests]
    git:
      url: https://github.com/gruns/furl
      tip: 7c233324610338414f77a37a2f1e1dc75b4bc9b0
      since: 2014-01-01
      sources: [furl]
      tests: tests
      bugFixes: ["8fce237631", "e6aef45101", "a0b3e00c91", "54906cfb14", "e63c2eb8d6"]
  glom:
    split: unseen
    source: glom
    requirements: [boltons==26.1.0, attrs==26.1.0, face==26.0.1, pyyaml==6.0.5]
    pytestArgs: [-o, addopts=, glom/test, --ignore=glom/test/test_cli.py]
    git:
      url: https://github.com/mahmoud/glom
      tip: c225e2abeb234be7119911b96b4378cc9d8d6478
      since: 2014-01-01
      sources: [glom]
      tests: glom/test
      bugFixes:
        [
          "4a48227406",
          "087051ce2f",
          "b8458b6edd",
          "e70637ca99",
          "6fa9b970f3",
          "4ef023c9b9",
          "0a8ecc791a",
          "25e4e6a11a",
        ]
  idna:
    split: unseen
    source: idna
    pytestArgs: [-o, addopts=, tests, --ignore=tests/test_idna_uts46.py]
    git:
      url: https://github.com/kjd/idna
      tip: 6ebfaab9ea718dce38a7c17ddafd7fb28b0468d4
      since: 2014-01-01
      sources: [idna]
      tests: tests
      bugFixes:
        [
          "4fdcc18d1e",
          "27fe03ffc5",
          "ed4c71f083",
          "14a059fea7",
          "efc1607c03",
          "f50df5120f",
          "e00ed2854c",
          "7ba5aab439",
          "0b9191e823",
          "b0d8f3c45d",
        ]
  jmespath:
    split: unseen
    source: jmespath
    pytestArgs: [-o, addopts=, tests]
    git:
      url: https://github.com/jmespath/jmespath.py
      tip: 2ad18b0e51ef3c22ef0d4bbeb11506746a39e228
      since: 2014-01-01
      sources: [jmespath]
      tests: tests
      bugFixes:
        [
          "6102dbaf18",
          "03cef163a3",
          "c501751606",
          "7d46116464",
          "e94b5e47ab",
          "f67b92129d",
          "a18b003225",
          "a89505ba7e",
          "5a823c84f0",
          "bdda80ec16",
          "79790279d7",
          "4a521f8775",
        ]
  mistune:
    split: unseen
    source: src/mistune
    # That test asserts on elapsed time, and fails on a slow machine.
    pytestArgs:
      [
        -o,
        addopts=,
        tests,
        --deselect=tests/test_security_inline.py::TestInlineParserSecurity::test_deep_image_input_does_not_recurse_forever,
      ]
    git:
      url: https://github.com/lepture/mistune
      tip: b5dd9949baf3729a709ef8ae591eab86e72a9e46
      since: 2014-01-01
      sources: [src/mistune, mistune]
      tests: tests
      bugFixes:
        [
          "7ae199a40b",
          "b73e3a041c",
          "988a6194c1",
          "85701ee64d",
          "ac53009ece",
          "85eb54ff17",
          "d07faa9293",
          "bb3374d0fa",
          "b042996659",
          "18c21d7dc0",
          "5afeaf6bf4",
          "14ececa88f",
          "210e3a38d3",
          "bd90e44f9a",
          "eb32fe5e9c",
          "7bd5709671",
          "9ca62de2c5",
          "7b1a28a869",
          "61e9337884",
          "6860fbf7e5",
          "e12f0d38d0",
          "03eacc5cf6",
          "9b6220486d",
          "e3e51de9cf",
          "8a66fe6dfd",
          "0d6f3d8502",
          "cff35d57e8",
          "566e17372f",
        ]
  nameparser:
    split: unseen
    source: nameparser
    pytestArgs: [-o, addopts=, tests.py]
    git:
      url: https://github.com/derek73/python-nameparser
      tip: 759a1316f2fda4395714f36d777fd014dcdd51b0
      since: 2014-01-01
      sources: [nameparser]
      tests: tests.py
      bugFixes:
        [
          "1a6aa3a711",
          "a017a60d97",
          "cc982310ff",
          "c9b258ca4a",
          "ad3ef650ef",
          "e42699a6d0",
          "89851f43ef",
          "91a9360764",
          "34d6a8660d",
        ]
  num2words:
    split: unseen
    source: num2words
    pytestArgs: [-o, addopts=, tests, --ignore=tests/test_cli.py]
    git:
      url: https://github.com/savoirfairelinux/num2words
      tip: 07814cb114157f582c40a00119c2e9faba8dcee2
      since: 2014-01-01
      sources: [num2words]
      tests: tests
      bugFixes:
        [
          "2a3dad27af",
          "c3cec93c4d",
          "df65296a80",
          "ff9385fb95",
          "23902ab7c5",
          "afac78a01c",
          "7df3db93a3",
          "778786b65b",
          "c71d99cddf",
          "78c45c622a",
          "0f233c5b4c",
          "dd25a8b4bf",
          "cab3dd8364",
          "7fe315eb64",
          "d14f3388ff",
          "373f6420f6",
          "302052e805",
          "c5c4c59988",
          "47a3cac323",
          "efce631944",
        ]
  pathspec:
    split: unseen
    source: pathspec
    pytestArgs: [-o, addopts=, tests]
    git:
      url: https://github.com/cpburnz/python-pathspec
      tip: 6568072c2703c72796cd02467feb924540157c92
      since: 2014-01-01
      sources: [pathspec]
      tests: tests
      bugFixes: ["71320dafb7", "8534317f0c"]
  pydash:
    split: unseen
    source: src/pydash
    requirements: [mock==5.2.0, typing-extensions==4.16.0]
    pytestArgs: [-o, addopts=, tests, --ignore=tests/pytest_mypy_testing]
    git:
      url: https://github.com/dgilland/pydash
      tip: 3585eb29018ea1535e7df4e10b33df68bbffcf9e
      since: 2014-01-01
      sources: [src/pydash, pydash]
      tests: tests
      bugFixes:
        [
          "86c53d6922",
          "a43ea36e46",
          "348b87f42f",
          "4f6c754016",
          "9ee67cda7a",
          "7deae39304",
          "feaed14597",
          "c9653b2e19",
          "9a7fc7ca30",
          "e41061f212",
          "6988c06be4",
          "c13ed71e88",
          "3d963d2a04",
          "2143454a9a",
          "38eb14d6e1",
        ]
  rfc3986:
    split: unseen
    source: src/rfc3986
    requirements: [idna==3.22]
    pytestArgs: [-o, addopts=, tests]
    git:
      url: https://github.com/python-hyper/rfc3986
      tip: c21e162af4fd503baaf1d31c604ba3bec78b2769
      since: 2014-01-01
      sources: [src/rfc3986, rfc3986]
      tests: tests
      bugFixes:
        [
          "dd9111b799",
          "2ca4b01bae",
          "d28df4008d",
          "2de71cd42a",
          "84a88d3cd9",
          "1b95c9511a",
          "4498a1b0c7",
          "a1a69e1df0",
          "c8ad43f6fa",
          "51ed4c94fe",
          "d0321921a1",
          "fd01b27230",
          "2ca2afce35",
        ]
  schedule:
    split: unseen
    source: schedule
    requirements: [mock==5.2.0, pytz==2026.6]
    pytestArgs: [-o, addopts=, test_schedule.py]
    git:
      url: https://github.com/dbader/schedule
      tip: 82a43db1b938d8fdf60103bd41f329e06c8d3651
      since: 2014-01-01
      sources: [schedule]
      tests: test_schedule.py
      bugFixes:
        [
          "4a3b1a4916",
          "4a36c6edc5",
          "bcfa35789e",
          "3863effe15",
          "275a782517",
          "90bfdf3557",
          "f19998bcfc",
          "1b34599e98",
          "1dab2d43ac",
          "d76e98a808",
        ]
