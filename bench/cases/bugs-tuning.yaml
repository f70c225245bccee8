bugs:
  - id: boltons-01
    package: boltons
    good: 26.1.0
    old: 21.0.0
    file: boltons/timeutils.py
    function: daterange
    origin: seed
    failing:
      - tests/test_timeutils.py::test_daterange_with_same_start_stop
      - tests/test_timeutils.py::test_daterange_years_step
  - id: boltons-02
    package: boltons
    good: 26.1.0
    old: 20.0.0
    file: boltons/dictutils.py
    function: OrderedMultiDict.addlist
    origin: seed
    failing:
      - tests/test_dictutils.py::test_setdefault
    pullRequest: true
  - id: boltons-03
    package: boltons
    good: 26.1.0
    old: 19.0.0
    file: boltons/funcutils.py
    function: FunctionBuilder.get_defaults_dict
    origin: seed
    failing:
      - tests/test_funcutils_fb_py3.py::test_defaults_dict
      - tests/test_funcutils_fb_py3.py::test_get_arg_names
  - id: boltons-04
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/tbutils.py
    function: ParsedException.from_string
    origin: seed
    failing:
      - tests/test_tbutils_parsed_exc.py::test_parsed_exc_truncated
  - id: boltons-05
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/strutils.py
    function: bytes2human
    origin: seed
    failing:
      - tests/test_strutils.py::test_bytes2human
  - id: boltons-06
    package: boltons
    good: 26.1.0
    old: 26.0.0
    file: boltons/setutils.py
    function: IndexedSet.iter_slice
    origin: seed
    failing:
      - tests/test_setutils.py::test_iset_slice_after_removal
      - tests/test_setutils.py::test_iset_slice_agreement
    pullRequest: true
  - id: boltons-07
    package: boltons
    good: 26.1.0
    old: 23.0.0
    file: boltons/cacheutils.py
    function: LRI.__setitem__
    origin: seed
    failing:
      - tests/test_cacheutils.py::test_lru_dict_replacement[LRI]
      - tests/test_cacheutils.py::test_lru_dict_replacement[LRU]
  - id: boltons-08
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/iterutils.py
    function: research
    origin: seed
    failing:
      - tests/test_iterutils.py::test_research
  - id: boltons-09
    package: boltons
    good: 26.1.0
    old: 21.0.0
    file: boltons/urlutils.py
    function: URL.navigate
    origin: seed
    failing:
      - tests/test_urlutils.py::test_chained_navigate[https://host/a/b-https://host-paths2]
      - tests/test_urlutils.py::test_chained_navigate[https://host/a/b-https://host/a/-paths4]
      - tests/test_urlutils.py::test_chained_navigate[https://host/b-https://host-paths1]
      - tests/test_urlutils.py::test_chained_navigate[https://host/b-https://host-paths3]
      - tests/test_urlutils.py::test_chained_navigate[https://host/b-https://host/a-paths5]
    pullRequest: true
  - id: boltons-10
    package: boltons
    good: 26.1.0
    old: 23.0.0
    file: boltons/funcutils.py
    function: copy_function
    origin: seed
    failing:
      - tests/test_funcutils_fb_py3.py::test_copy_function_kw_defaults_py3
  - id: boltons-11
    package: boltons
    good: 26.1.0
    old: 19.0.0
    file: boltons/cacheutils.py
    function: ThresholdCounter.get_common_count
    origin: seed
    failing:
      - tests/test_cacheutils.py::test_threshold_counter
  - id: boltons-12
    package: boltons
    good: 26.1.0
    old: 21.0.0
    file: boltons/ioutils.py
    function: SpooledIOBase.__iter__
    origin: seed
    failing:
      - tests/test_ioutils.py::TestSpooledBytesIO::test_closed_file_method_valueerrors
      - tests/test_ioutils.py::TestSpooledStringIO::test_closed_file_method_valueerrors
  - id: boltons-13
    package: boltons
    good: 26.1.0
    old: 21.0.0
    file: boltons/ioutils.py
    function: SpooledStringIO.tell
    origin: seed
    failing:
      - tests/test_ioutils.py::TestSpooledStringIO::test_closed_file_method_valueerrors
  - id: boltons-14
    package: boltons
    good: 26.1.0
    old: 19.3.0
    file: boltons/cacheutils.py
    function: ThresholdCounter.most_common
    origin: mined
    note: Indexes a count as if it were a pair.
    failing:
      - tests/test_cacheutils.py::test_threshold_counter
    pullRequest: true
  - id: boltons-15
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/dictutils.py
    function: OrderedMultiDict.__eq__
    origin: mined
    note: The result of comparing values with a dict is thrown away.
    failing:
      - tests/test_dictutils.py::test_eq_with_dict
      - tests/test_urlutils.py::test_query_param_dict_eq_with_dict
  - id: boltons-16
    package: boltons
    good: 26.1.0
    old: 23.1.1
    file: boltons/dictutils.py
    function: OneToOne.update
    origin: mined
    note: A local is unbound for some arguments.
    failing:
      - tests/test_dictutils.py::test_one_to_one
  - id: boltons-17
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/iterutils.py
    function: split_iter
    origin: mined
    note: With maxsplit=0 the input is wrapped instead of listed.
    failing:
      - tests/test_iterutils.py::TestSplit::test_maxsplit_zero_returns_unsplit_values
  - id: boltons-18
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/listutils.py
    function: BarrelList.insert
    origin: mined
    note: Inserting before the start raises, unlike a list.
    failing:
      - tests/test_listutils.py::test_barrel_list_insert_before_start_matches_list
  - id: boltons-19
    package: boltons
    good: 26.1.0
    old: 25.0.0
    file: boltons/listutils.py
    function: BarrelList.sort
    origin: mined
    note: Assigns to an element of a list that was just emptied.
    failing:
      - tests/test_listutils.py::test_sort_barrel_list
  - id: boltons-20
    package: boltons
    good: 26.1.0
    old: 20.1.0
    file: boltons/setutils.py
    function: IndexedSet._get_apparent_index
    origin: mined
    note: Wrong arithmetic over removed intervals.
    failing:
      - tests/test_setutils.py::test_iset_index_method
  - id: boltons-21
    package: boltons
    good: 26.1.0
    old: 26.0.0
    file: boltons/setutils.py
    function: IndexedSet._get_real_index
    origin: mined
    note: An index out of range is accepted.
    failing:
      - tests/test_setutils.py::test_iset_scalar_index_bounds
      - tests/test_setutils.py::test_iset_scalar_index_multiple_dead_intervals
  - id: boltons-22
    package: boltons
    good: 26.1.0
    old: 26.0.0
    file: boltons/strutils.py
    function: singularize
    origin: mined
    note: Words that end in "ss" lose a letter.
    failing:
      - tests/test_strutils.py::test_singularize_double_s
  - id: cachetools-01
    package: cachetools
    good: 7.0.6
    old: 7.0.0
    file: src/cachetools/_cachedmethod.py
    function: _DescriptorBase.__get__
    origin: seed
    failing:
      - tests/test_cachedmethod.py::AutospecTest::test_autospec_no_warnings
  - id: sqlparse-01
    package: sqlparse
    good: 0.5.5
    old: 0.3.1
    file: sqlparse/filters/reindent.py
    function: ReindentFilter._process_parenthesis
    origin: seed
    failing:
      - tests/test_regressions.py::test_as_in_parentheses_indents
    pullRequest: true
  - id: sqlparse-02
    package: sqlparse
    good: 0.5.5
    old: 0.4.4
    file: sqlparse/tokens.py
    function: _TokenType.__getattr__
    origin: seed
    failing:
      - tests/test_regressions.py::test_copy_issue672
  - id: sqlparse-03
    package: sqlparse
    good: 0.5.5
    old: 0.4.3
    file: sqlparse/sql.py
    function: Statement.get_type
    origin: seed
    failing:
      - tests/test_regressions.py::test_comment_between_cte_clauses_issue632
    pullRequest: true
  - id: sqlparse-04
    package: sqlparse
    good: 0.5.5
    old: 0.4.4
    file: sqlparse/engine/grouping.py
    function: group_order
    origin: seed
    failing:
      - tests/test_grouping.py::test_grouping_nested_identifier_with_order
    pullRequest: true
  - id: sqlparse-05
    package: sqlparse
    good: 0.5.5
    old: 0.5.4
    file: sqlparse/engine/statement_splitter.py
    function: StatementSplitter.process
    origin: seed
    failing:
      - tests/test_split.py::test_split_begin_transaction_formatted
  - id: sqlparse-06
    package: sqlparse
    good: 0.5.5
    old: 0.3.1
    file: sqlparse/engine/grouping.py
    function: group_comparison
    origin: seed
    failing:
      - tests/test_grouping.py::test_comparison_with_typed_literal
      - tests/test_grouping.py::test_grouping_typed_literal[x > DATE '2020-01-01']
      - tests/test_grouping.py::test_grouping_typed_literal[x > TIMESTAMP '2020-01-01 00:00:00']
    pullRequest: true
  - id: sqlparse-07
    package: sqlparse
    good: 0.5.5
    old: 0.3.1
    file: sqlparse/engine/grouping.py
    function: _group
    origin: seed
    failing:
      - tests/test_regressions.py::test_issue359_index_error_assignments[SELECT @min_price:=MIN(price), @max_price:=MAX(price) FROM shop;]
  - id: sqlparse-08
    package: sqlparse
    good: 0.5.5
    old: 0.3.0
    file: sqlparse/engine/grouping.py
    function: group_as
    origin: seed
    failing:
      - tests/test_grouping.py::test_grouping_as_cte
    pullRequest: true
  - id: sqlparse-09
    package: sqlparse
    good: 0.5.5
    old: 0.5.0
    file: sqlparse/engine/grouping.py
    function: group_comments
    origin: seed
    failing:
      - tests/test_format.py::TestFormat::test_strip_comments_multi
      - tests/test_format.py::TestFormat::test_strip_comments_preserves_whitespace
    pullRequest: true
  - id: sqlparse-10
    package: sqlparse
    good: 0.5.5
    old: 0.5.4
    file: sqlparse/engine/statement_splitter.py
    function: StatementSplitter._change_splitlevel
    origin: seed
    failing:
      - tests/test_split.py::test_split_begin_transaction
      - tests/test_split.py::test_split_begin_transaction_formatted
  - id: sqlparse-11
    package: sqlparse
    good: 0.5.5
    old: 0.3.1
    file: sqlparse/filters/reindent.py
    function: ReindentFilter._process_where
    origin: seed
    failing:
      - tests/test_regressions.py::test_format_invalid_where_clause
  - id: sqlparse-12
    package: sqlparse
    good: 0.5.5
    old: 0.5.0
    file: sqlparse/filters/others.py
    function: StripWhitespaceFilter._stripws_parenthesis
    origin: seed
    failing:
      - tests/test_format.py::test_strip_ws_removes_trailing_ws_in_groups
  - id: sqlparse-13
    package: sqlparse
    good: 0.5.5
    old: 0.4.4
    file: sqlparse/sql.py
    function: Function.get_parameters
    origin: seed
    failing:
      - tests/test_grouping.py::test_grouping_function
      - tests/test_parse.py::test_parse_casted_params
  - id: sqlparse-14
    package: sqlparse
    good: 0.5.5
    old: 0.4.2
    file: sqlparse/engine/grouping.py
    function: group_tzcasts
    origin: mined
    note: A time zone cast swallows the token after it.
    failing:
      - tests/test_regressions.py::test_issue562_tzcasts
  - id: sqlparse-15
    package: sqlparse
    good: 0.5.5
    old: 0.2.3
    file: sqlparse/engine/grouping.py
    function: group_aliased
    origin: mined
    note: The alias of a comparison is not grouped with it.
    failing:
      - tests/test_grouping.py::test_simple_identifiers[1<2 f]
  - id: sqlparse-16
    package: sqlparse
    good: 0.5.5
    old: 0.5.3
    file: sqlparse/filters/others.py
    function: StripCommentsFilter._process
    origin: mined
    note: Skips the token that follows a removed comment.
    failing:
      - tests/test_format.py::TestFormat::test_strip_comments_single
    pullRequest: true
  - id: sqlparse-17
    package: sqlparse
    good: 0.5.5
    old: 0.4.2
    file: sqlparse/utils.py
    function: remove_quotes
    origin: mined
    note: Backticks are left on a quoted name.
    failing:
      - tests/test_utils.py::test_remove_quotes[`foo`-foo]
  - id: tabulate-01
    package: tabulate
    good: 0.10.0
    old: 0.8.9
    file: tabulate/__init__.py
    function: _afterpoint
    origin: seed
    oldFile: tabulate.py
    failing:
      - test/test_internal.py::test_align_column_decimal_with_thousand_separators
      - test/test_output.py::test_column_emptymissing_deduction
      - test/test_regression.py::test_alignment_of_decimal_numbers_with_commas
    pullRequest: true
  - id: tabulate-02
    package: tabulate
    good: 0.10.0
    old: 0.9.0
    file: tabulate/__init__.py
    function: _CustomTextWrap._handle_long_word
    origin: seed
    failing:
      - test/test_textwrapper.py::test_wrap_color_line_longword
      - test/test_textwrapper.py::test_wrap_color_line_multiple_escapes
  - id: tabulate-03
    package: tabulate
    good: 0.10.0
    old: 0.9.0
    file: tabulate/__init__.py
    function: _asciidoc_row
    origin: seed
    failing:
      - test/test_output.py::test_asciidoc
      - test/test_output.py::test_asciidoc_headerless
    pullRequest: true
  - id: tabulate-04
    package: tabulate
    good: 0.10.0
    old: 0.9.0
    file: tabulate/__init__.py
    function: _format
    origin: seed
    failing:
      - test/test_output.py::test_column_emptymissing_deduction
      - test/test_output.py::test_floatfmt_thousands
      - test/test_output.py::test_intfmt_with_colors
      - test/test_output.py::test_intfmt_with_string_as_integer
      - test/test_regression.py::test_mixed_bool_strings_and_numeric_strings
    pullRequest: true
  - id: tabulate-05
    package: tabulate
    good: 0.10.0
    old: 0.8.10
    file: tabulate/__init__.py
    function: _prepend_row_index
    origin: seed
    oldFile: tabulate.py
    failing:
      - test/test_output.py::test_list_of_lists_with_index_with_sep_line
      - test/test_regression.py::test_iterable_row_index
    pullRequest: true
  - id: tabulate-06
    package: tabulate
    good: 0.10.0
    old: 0.8.6
    file: tabulate/__init__.py
    function: _pipe_line_with_colons
    origin: mined
    note: An empty pipe table gets a broken rule.
    oldFile: tabulate.py
    failing:
      - test/test_regression.py::test_empty_pipe_table_with_columns
    pullRequest: true
  - id: toolz-01
    package: toolz
    good: 1.1.0
    old: 0.9.0
    file: toolz/itertoolz.py
    function: accumulate
    origin: seed
    failing:
      - toolz/tests/test_itertoolz.py::test_accumulate
  - id: toolz-02
    package: toolz
    good: 1.1.0
    old: 0.8.0
    file: toolz/itertoolz.py
    function: sliding_window
    origin: seed
    failing:
      - toolz/tests/test_itertoolz.py::test_sliding_window_of_short_iterator
  - id: toolz-03
    package: toolz
    good: 1.1.0
    old: 1.0.0
    file: toolz/itertoolz.py
    function: partition_all
    origin: seed
    failing:
      - toolz/tests/test_itertoolz.py::test_partition_all
  - id: toolz-04
    package: toolz
    good: 1.1.0
    old: 0.10.0
    file: toolz/dicttoolz.py
    function: merge
    origin: seed
    failing:
      - toolz/tests/test_dicttoolz.py::test_merge_with_non_dict_mappings
  - id: toolz-05
    package: toolz
    good: 1.1.0
    old: 0.7.4
    file: toolz/itertoolz.py
    function: topk
    origin: mined
    note: A key of 0 is taken for no key.
    failing:
      - toolz/tests/test_itertoolz.py::test_topk
  - id: toolz-06
    package: toolz
    good: 1.1.0
    old: 0.7.4
    file: toolz/itertoolz.py
    function: get
    origin: mined
    note: The sentinel is compared by identity, which fails once it has been pickled.
    failing:
      - toolz/tests/test_itertoolz.py::test_get
