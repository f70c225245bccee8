# Held out: do not read these cases, or the results of single ones, while tuning.
bugs:
  - id: jinja2-01
    package: jinja2
    good: 3.1.6
    old: 3.0.1
    file: src/jinja2/compiler.py
    function: CodeGenerator.visit_For
    origin: mined
    note: A loop's names leak into the enclosing assignment tracking.
    failing:
      - tests/test_regression.py::TestBug::test_nested_loop_scoping
    pullRequest: true
  - id: jinja2-02
    package: jinja2
    good: 3.1.6
    old: 2.11.0
    file: src/jinja2/compiler.py
    function: CodeGenerator.visit_Getattr
    origin: mined
    note: An await is emitted without parentheses.
    failing:
      - tests/test_async.py::TestAsyncForLoop::test_awaitable_property_slicing
  - id: jinja2-03
    package: jinja2
    good: 3.1.6
    old: 3.1.4
    file: src/jinja2/filters.py
    function: do_int
    origin: mined
    note: Infinity crashes instead of giving the default.
    failing:
      - tests/test_filters.py::TestFilter::test_int[1e10000-0]
  - id: jinja2-04
    package: jinja2
    good: 3.1.6
    old: 3.1.4
    file: src/jinja2/filters.py
    function: prepare_select_or_reject
    origin: mined
    note: The context is not passed on to a test.
    failing:
      - tests/test_regression.py::TestBug::test_pass_context_with_select
  - id: jinja2-05
    package: jinja2
    good: 3.1.6
    old: 3.1.4
    file: src/jinja2/idtracking.py
    function: Symbols.branch_update
    origin: mined
    note: A name set in every branch hides its outer value.
    failing:
      - tests/test_regression.py::test_load_parameter_when_set_in_all_if_branches
  - id: jinja2-06
    package: jinja2
    good: 3.1.6
    old: 3.1.2
    file: src/jinja2/parser.py
    function: Parser.parse_block
    origin: mined
    note: A statement in a required block crashes the parser.
    failing:
      - tests/test_inheritance.py::TestInheritance::test_invalid_required
    pullRequest: true
  - id: jinja2-07
    package: jinja2
    good: 3.1.6
    old: 3.1.4
    file: src/jinja2/utils.py
    function: urlize
    origin: mined
    note: A handle that starts with @ is linked as an address.
    failing:
      - tests/test_utils.py::TestEscapeUrlizeTarget::test_urlize_mail_mastodon
  - id: jinja2-08
    package: jinja2
    good: 3.1.6
    old: 3.1.4
    file: src/jinja2/runtime.py
    function: BlockReference.__call__
    origin: mined
    note: Ignores the environment's way of joining output.
    failing:
      - tests/test_nativetypes.py::test_block
  - id: marshmallow-01
    package: marshmallow
    good: 4.4.0
    old: 4.1.1
    file: src/marshmallow/error_store.py
    function: ErrorStore.store_error
    origin: mined
    note: Mutates the caller's messages.
    failing:
      - tests/test_error_store.py::TestMergeErrors::test_dict_not_changed
      - tests/test_error_store.py::TestMergeErrors::test_list_not_changed
  - id: marshmallow-02
    package: marshmallow
    good: 4.4.0
    old: 4.1.2
    file: src/marshmallow/fields.py
    function: Nested.schema
    origin: mined
    note: The many argument is ignored for a schema instance.
    failing:
      - tests/test_schema.py::test_nested_many_should_override_schema_many_case1
      - tests/test_schema.py::test_nested_many_should_override_schema_many_case2
    pullRequest: true
  - id: marshmallow-03
    package: marshmallow
    good: 4.4.0
    old: 4.3.1
    file: src/marshmallow/fields.py
    function: Pluck._field_data_key
    origin: mined
    note: An empty data key is taken for none.
    failing:
      - tests/test_fields.py::TestPluckFiekd::test_pluck_empty_data_key[False]
      - tests/test_fields.py::TestPluckFiekd::test_pluck_empty_data_key[True]
  - id: marshmallow-04
    package: marshmallow
    good: 4.4.0
    old: 4.3.1
    file: src/marshmallow/fields.py
    function: TimeDelta._deserialize
    origin: mined
    note: NaN crashes instead of failing validation.
    failing:
      - tests/test_deserialization.py::TestFieldDeserialization::test_invalid_timedelta_field_deserialization[nan]
  - id: marshmallow-05
    package: marshmallow
    good: 4.4.0
    old: 4.2.2
    file: src/marshmallow/fields.py
    function: Enum._deserialize
    origin: mined
    note: Any attribute of the enum passes for a member.
    failing:
      - tests/test_deserialization.py::TestFieldDeserialization::test_enum_field_by_symbol_rejects_non_member_attributes[__class__]
      - tests/test_deserialization.py::TestFieldDeserialization::test_enum_field_by_symbol_rejects_non_member_attributes[__members__]
      - tests/test_deserialization.py::TestFieldDeserialization::test_enum_field_by_symbol_rejects_non_member_attributes[mro]
  - id: marshmallow-06
    package: marshmallow
    good: 4.4.0
    old: 4.2.2
    file: src/marshmallow/fields.py
    function: Constant.__init__
    origin: mined
    note: A required constant cannot be built.
    failing:
      - tests/test_deserialization.py::TestFieldDeserialization::test_constant_with_required
  - id: marshmallow-07
    package: marshmallow
    good: 4.4.0
    old: 4.2.2
    file: src/marshmallow/schema.py
    function: Schema._deserialize
    origin: mined
    note: Nested partial names are matched by the wrong key.
    failing:
      - tests/test_deserialization.py::TestValidation::test_nested_partial_tuple_with_data_key
    pullRequest: true
  - id: marshmallow-08
    package: marshmallow
    good: 4.4.0
    old: 4.2.2
    file: src/marshmallow/utils.py
    function: from_timestamp_ms
    origin: mined
    note: Booleans pass for timestamps.
    failing:
      - tests/test_deserialization.py::TestFieldDeserialization::test_boolean_timestamp_field_deserialization[False-timestamp_ms]
      - tests/test_deserialization.py::TestFieldDeserialization::test_boolean_timestamp_field_deserialization[True-timestamp_ms]
      - tests/test_utils.py::test_from_timestamp_ms_rejects_booleans[False]
      - tests/test_utils.py::test_from_timestamp_ms_rejects_booleans[True]
  - id: marshmallow-09
    package: marshmallow
    good: 4.4.0
    old: 4.1.0
    file: src/marshmallow/validate.py
    function: URL.__init__
    origin: mined
    note: Custom schemes are case-sensitive.
    failing:
      - tests/test_validate.py::test_url_custom_scheme_case_insensitive
  - id: marshmallow-10
    package: marshmallow
    good: 4.4.0
    old: 4.2.0
    file: src/marshmallow/validate.py
    function: URL.__call__
    origin: mined
    note: An upper-case file scheme is refused.
    failing:
      - tests/test_validate.py::test_url_accepts_valid_file_urls[FILE:///C:/Users/test/file.txt]
      - tests/test_validate.py::test_url_accepts_valid_file_urls[FILE:///]
      - tests/test_validate.py::test_url_accepts_valid_file_urls[FILE:///home/user/documents/test.pdf]
      - tests/test_validate.py::test_url_accepts_valid_file_urls[FILE:///tmp/test%20file.txt]
      - tests/test_validate.py::test_url_accepts_valid_file_urls[FILE:///tmp/tmp1234]
  - id: parse-01
    package: parse
    good: 1.22.4
    old: 1.17.0
    file: parse/__init__.py
    function: int_convert.__call__
    origin: mined
    note: The base detected for one value sticks for the next.
    oldFile: parse.py
    failing:
      - tests/test_parsetype.py::test_int_convert_stateless_base
    pullRequest: true
  - id: parse-02
    package: parse
    good: 1.22.4
    old: 1.12.1
    file: parse/__init__.py
    function: FixedTzOffset.__eq__
    origin: mined
    note: Comparing with another type crashes.
    oldFile: parse.py
    failing:
      - tests/test_bugs.py::test_tz_compare_to_None
  - id: parse-03
    package: parse
    good: 1.22.4
    old: 1.22.3
    file: parse/__init__.py
    function: strf_date_convert
    origin: mined
    note: Dates with no year are parsed in a year with no leap day.
    failing:
      - tests/test_parse.py::test_flexible_dates_inferred_year_day_of_year
      - tests/test_parse.py::test_flexible_dates_inferred_year_leap_day
    pullRequest: true
  - id: parse-04
    package: parse
    good: 1.22.4
    old: 1.18.0
    file: parse/__init__.py
    function: Parser._match_re
    origin: mined
    note: A trailing newline is accepted.
    oldFile: parse.py
    failing:
      - tests/test_bugs.py::test_match_trailing_newline
  - id: parse-05
    package: parse
    good: 1.22.4
    old: 1.16.0
    file: parse/__init__.py
    function: findall
    origin: mined
    note: The case_sensitive argument is ignored.
    oldFile: parse.py
    failing:
      - tests/test_findall.py::test_case_sensitivity
    pullRequest: true
  - id: w3lib-01
    package: w3lib
    good: 2.4.1
    old: 2.0.1
    file: w3lib/html.py
    function: replace_entities
    origin: mined
    note: A huge character reference crashes.
    failing:
      - tests/test_html.py::TestRemoveEntities::test_illegal_entities
  - id: w3lib-02
    package: w3lib
    good: 2.4.1
    old: 1.20.0
    file: w3lib/html.py
    function: remove_tags_with_content
    origin: mined
    note: Removes tags that merely share a prefix.
    failing:
      - tests/test_html.py::TestRemoveTagsWithContent::test_tags_with_shared_prefix
  - id: w3lib-03
    package: w3lib
    good: 2.4.1
    old: 2.0.1
    file: w3lib/html.py
    function: get_base_url
    origin: mined
    note: Reads a base tag inside a comment.
    failing:
      - tests/test_html.py::TestGetBaseUrl::test_base_url_in_comment
  - id: w3lib-04
    package: w3lib
    good: 2.4.1
    old: 2.4.0
    file: w3lib/url.py
    function: safe_url_string
    origin: mined
    note: An IPv6 host loses its brackets.
    failing:
      - tests/test_url.py::test_safe_url_string_url[http://[2a01:5cc0:1:2::4]-http://[2a01:5cc0:1:2::4]]
      - tests/test_url.py::test_safe_url_string_url[http://[::1]-http://[::1]]
      - tests/test_url.py::test_safe_url_string_url[http://[::1]:8080/path?q=1-http://[::1]:8080/path?q=1]
      - tests/test_url.py::test_safe_url_string_url[https://[2402:4e00:40:40::2:3b6]-https://[2402:4e00:40:40::2:3b6]]
      - tests/test_url.py::test_safe_url_string_url[https://[2402:4e00:40:40::2:3b6]:443-https://[2402:4e00:40:40::2:3b6]:443]
  - id: w3lib-05
    package: w3lib
    good: 2.4.1
    old: 2.2.0
    file: w3lib/url.py
    function: canonicalize_url
    origin: mined
    note: Lower-cases the user name and password.
    failing:
      - tests/test_url.py::TestCanonicalizeUrl::test_userinfo_is_case_sensitive
    pullRequest: true
