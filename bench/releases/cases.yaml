# Written by npm run bench:releases:mine.
- project: aioresponses
  version: 0.7.3
  released: 2022-01-10T22:40:02Z
  python: "3.10"
  needs:
    - ddt
    - setuptools
  leftOut:
    - --deselect=tests/test_aioresponses.py::AIOResponsesTestCase::test_address_as_instance_of_url_combined_with_pass_through
    - --deselect=tests/test_aioresponses.py::AIOResponsesTestCase::test_pass_through_with_origin_params
  date: 2024-03-17T03:11:46Z
  package: aiohttp
  firstBad: 3.9.0
- project: apispec
  version: 5.2.2
  released: 2022-05-12T22:18:20Z
  python: "3.10"
  needs:
    - pyyaml
  leftOut: []
  date: 2024-05-26T21:59:01Z
  package: pytest
  firstBad: 8.0.0
- project: pytest-lazy-fixture
  version: 0.6.3
  released: 2020-02-01T18:04:02Z
  python: "3.10"
  needs: []
  leftOut: []
  date: 2024-05-26T21:53:57Z
  package: pytest
  firstBad: 8.0.0
- project: typeguard
  version: 2.13.3
  released: 2021-12-10T21:09:39Z
  python: "3.10"
  needs: []
  leftOut:
    - --deselect=tests/test_typeguard.py::TestTypeChecked::test_typed_dict
    - --deselect=tests/mypy/test_type_annotations.py::test_positive
    - --deselect=tests/mypy/test_type_annotations.py::test_negative
  date: 2024-05-26T21:53:57Z
  package: pytest
  firstBad: 8.0.0
- project: dirty-equals
  version: 0.5.0
  released: 2022-08-30T20:10:55Z
  python: "3.10"
  needs:
    - pytest-mock
    - pydantic
    - packaging
  leftOut: []
  date: 2026-10-11T19:21:03Z
  package: pytest
  firstBad: 9.1.0
- project: opt-einsum
  version: 3.3.0
  released: 2020-07-19T22:40:32Z
  python: "3.10"
  needs: []
  leftOut: []
  date: 2026-10-11T19:21:23Z
  package: pytest
  firstBad: 9.1.0
- project: environs
  version: 10.0.0
  released: 2023-12-15T21:25:32Z
  python: "3.11"
  needs: []
  leftOut:
    - --deselect=tests/test_environs.py::TestEnvFileReading::test_read_env
    - --deselect=tests/test_environs.py::TestEnvFileReading::test_read_env_recurse
    - --deselect=tests/test_environs.py::TestEnvFileReading::test_read_env_non_recurse
    - --deselect=tests/test_environs.py::TestEnvFileReading::test_read_env_recurse_from_subfolder
    - --deselect=tests/test_environs.py::TestEnvFileReading::test_read_env_recurse_start_from_subfolder
  date: 2025-08-15T02:35:19Z
  package: marshmallow
  firstBad: 4.0.0
- project: flask-babel
  version: 2.0.0
  released: 2020-08-27T03:14:13Z
  python: "3.10"
  needs:
    - pytest-mock
  leftOut: []
  date: 2023-06-28T08:38:01Z
  package: babel
  firstBad: 2.12.0
- project: flask-httpauth
  version: 4.7.0
  released: 2022-05-29T14:32:43Z
  python: "3.10"
  needs:
    - asgiref
  leftOut: []
  date: 2023-08-23T18:13:33Z
  package: werkzeug
  firstBad: 2.3.0
- project: flask-login
  version: 0.6.2
  released: 2022-07-25T15:15:50Z
  python: "3.10"
  needs:
    - asgiref
    - blinker
    - semantic_version
  leftOut: []
  date: 2023-08-23T18:10:25Z
  package: werkzeug
  firstBad: 2.3.0
- project: flask-jwt-extended
  version: 4.4.4
  released: 2022-08-15T16:32:30Z
  python: "3.10"
  needs:
    - cryptography
    - python-dateutil
  leftOut: []
  date: 2023-09-06T20:12:47Z
  package: pyjwt
  firstBad: 2.7.0
- project: flask-sqlalchemy
  version: 2.5.1
  released: 2021-03-18T19:03:02Z
  python: "3.10"
  needs:
    - blinker
  leftOut:
    - --ignore=tests/test_config.py
    - --ignore=tests/test_utils.py
  date: 2022-11-30T00:50:26Z
  package: flask
  firstBad: 2.2.0
- project: flask-wtf
  version: 1.0.1
  released: 2022-03-31T18:09:32Z
  python: "3.10"
  needs: []
  leftOut: []
  date: 2022-11-30T00:44:10Z
  package: flask
  firstBad: 2.2.0
- project: imagehash
  version: 4.2.1
  released: 2021-07-15T12:35:01Z
  python: "3.10"
  needs:
    - six
  leftOut: []
  date: 2023-10-29T15:22:40Z
  package: pillow
  firstBad: 10.0.0
- project: python-barcode
  version: 0.14.0
  released: 2022-05-17T10:06:09Z
  python: "3.10"
  needs:
    - pillow
    - pytest-cov
  leftOut: []
  date: 2023-10-29T15:08:13Z
  package: pillow
  firstBad: 10.0.0
- project: josepy
  version: 1.14.0
  released: 2023-11-01T13:40:31Z
  python: "3.11"
  needs: []
  leftOut: []
  date: 2024-11-17T17:46:10Z
  package: pyopenssl
  firstBad: 24.2.1
- project: marshmallow-sqlalchemy
  version: 0.28.1
  released: 2022-07-18T21:42:45Z
  python: "3.10"
  needs: []
  leftOut: []
  date: 2023-05-26T23:13:19Z
  package: sqlalchemy
  firstBad: 2.0.0
- project: openapi-schema-validator
  version: 0.6.2
  released: 2023-10-05T11:16:40Z
  python: "3.11"
  needs:
    - pytest-cov
  leftOut: []
  date: 2024-02-27T13:51:15Z
  package: jsonschema
  firstBad: 4.19.2
- project: parsel
  version: 1.8.1
  released: 2023-04-18T13:40:46Z
  python: "3.11"
  needs:
    - psutil
  leftOut:
    - --ignore=tests/test_selector.py
  date: 2026-10-29T20:34:38Z
  package: cssselect
  firstBad: 1.6.0
- project: pykwalify
  version: 1.8.0
  released: 2020-12-30T22:31:10Z
  python: "3.10"
  needs:
    - testfixtures
  leftOut: []
  date: 2024-02-20T19:25:36Z
  package: ruamel-yaml
  firstBad: 0.18.0
- project: pyquery
  version: 2.0.0
  released: 2022-12-28T14:34:47Z
  python: "3.11"
  needs: []
  leftOut:
    - --deselect=tests/test_pyquery.py::TestWebScrappingEncoding::test_get
  date: 2024-04-27T20:59:23Z
  package: lxml
  firstBad: 5.0.0
- project: pyrr
  version: 0.10.3
  released: 2019-04-18T14:53:45Z
  python: "3.10"
  needs: []
  leftOut: []
  date: 2023-04-17T18:13:21Z
  package: numpy
  firstBad: 1.24.0
- project: pytest-flask
  version: 1.2.0
  released: 2021-02-27T03:48:10Z
  python: "3.10"
  needs:
    - mock
  leftOut: []
  date: 2024-01-28T15:09:08Z
  package: flask
  firstBad: 3.0.0
- project: pytest-httpserver
  version: 1.0.5
  released: 2022-07-29T18:16:07Z
  python: "3.10"
  needs:
    - requests
    - toml
  leftOut: []
  date: 2024-01-28T14:15:08Z
  package: werkzeug
  firstBad: 3.0.0
- project: quantities
  version: 0.15.0
  released: 2023-12-08T18:10:19Z
  python: "3.11"
  needs: []
  leftOut: []
  date: 2024-10-14T13:55:16Z
  package: numpy
  firstBad: 2.0.0
- project: transforms3d
  version: 0.4.1
  released: 2022-09-01T17:24:33Z
  python: "3.11"
  needs:
    - numpy
  leftOut:
    - --deselect=transforms3d/tests/test_quaternions.py::test_qexp_matlab
  date: 2024-10-14T13:33:11Z
  package: numpy
  firstBad: 2.0.0
- project: readme-renderer
  version: "37.0"
  released: 2022-08-21T22:20:02Z
  python: "3.10"
  needs:
    - cmarkgfm
  leftOut: []
  date: 2023-05-01T09:26:22Z
  package: pygments
  firstBad: 2.14.0
- project: requests-oauthlib
  version: 1.3.1
  released: 2022-01-29T18:52:24Z
  python: "3.10"
  needs:
    - requests-mock
    - cryptography
    - pyjwt
    - blinker
  leftOut:
    - --deselect=tests/test_core.py::OAuth1Test::testCanPostBinaryData
    - --deselect=tests/test_core.py::OAuth1Test::test_content_type_override
    - --deselect=tests/test_core.py::OAuth1Test::test_url_is_native_str
  date: 2025-10-15T23:54:43Z
  package: oauthlib
  firstBad: 3.3.0
- project: requests-toolbelt
  version: 1.0.0
  released: 2023-05-01T04:11:33Z
  python: "3.11"
  needs:
    - betamax
    - trustme
    - pyopenssl
  leftOut: []
  date: 2023-08-31T23:19:48Z
  package: urllib3
  firstBad: 2.0.2
- project: responses
  version: 0.21.0
  released: 2022-05-25T14:20:48Z
  python: "3.10"
  needs: []
  leftOut:
    - --deselect=responses/tests/test_matchers.py::test_fail_matchers_error
  date: 2023-08-31T22:57:17Z
  package: urllib3
  firstBad: 2.0.2
- project: service-identity
  version: 21.1.0
  released: 2021-05-09T12:23:20Z
  python: "3.10"
  needs:
    - pyopenssl
    - idna
  leftOut: []
  date: 2025-03-27T21:11:57Z
  package: pyopenssl
  firstBad: 24.3.0
- project: sse-starlette
  version: 1.8.2
  released: 2023-11-25T09:53:47Z
  python: "3.11"
  needs:
    - pytest-asyncio
    - httpx
    - asgi-lifespan
    - uvicorn
    - psutil
  leftOut:
    - --deselect=tests/integration/test_multiple_consumers.py::test_stop_server_with_many_consumers
    - --deselect=tests/integration/test_multiple_consumers.py::test_stop_server_conditional
  date: 2024-04-24T21:01:26Z
  package: fastapi
  firstBad: 0.108.0
- project: wtforms
  version: 3.0.1
  released: 2021-12-23T10:08:58Z
  python: "3.10"
  needs:
    - babel
    - email-validator
  leftOut: []
  date: 2026-11-24T20:30:28Z
  package: babel
  firstBad: 2.19.0
