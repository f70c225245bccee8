# Written by npm run bench:mutate, with cosmic-ray==8.9.0.

mutants:
  - {
      id: jinja2-m1,
      package: jinja2,
      good: 3.1.6,
      file: src/jinja2/filters.py,
      function: do_urlize,
      mutation: { operator: core/AddNot, at: 23700, length: 0, text: t no },
    }
  - {
      id: jinja2-m2,
      package: jinja2,
      good: 3.1.6,
      file: src/jinja2/environment.py,
      function: Environment.compile_templates,
      mutation: { operator: core/ReplaceContinueWithBreak, at: 32721, length: 8, text: break },
    }
  - {
      id: jinja2-m3,
      package: jinja2,
      good: 3.1.6,
      file: src/jinja2/filters.py,
      function: sync_do_slice,
      mutation: { operator: core/ReplaceBinaryOperator_Add_Pow, at: 32667, length: 1, text: "**" },
    }
  - {
      id: jinja2-m4,
      package: jinja2,
      good: 3.1.6,
      file: src/jinja2/runtime.py,
      function: Undefined._undefined_message,
      mutation: { operator: core/ReplaceComparisonOperator_Is_LtE, at: 26898, length: 2, text: <= },
    }
  - {
      id: jinja2-m5,
      package: jinja2,
      good: 3.1.6,
      file: src/jinja2/idtracking.py,
      function: RootVisitor.visit_For,
      mutation: { operator: core/ReplaceTrueWithFalse, at: 6402, length: 3, text: Fals },
    }
  - {
      id: marshmallow-m1,
      package: marshmallow,
      good: 4.4.0,
      file: src/marshmallow/fields.py,
      function: Enum._deserialize,
      mutation: { operator: core/ExceptionReplacer, at: 69612, length: 10, text: CosmicRayTestingException },
    }
  - {
      id: marshmallow-m2,
      package: marshmallow,
      good: 4.4.0,
      file: src/marshmallow/fields.py,
      function: Nested.schema,
      mutation: { operator: core/AddNot, at: 21011, length: 0, text: "not " },
    }
  - {
      id: marshmallow-m3,
      package: marshmallow,
      good: 4.4.0,
      file: src/marshmallow/schema.py,
      function: Schema._invoke_schema_validators,
      mutation: { operator: core/ReplaceContinueWithBreak, at: 47694, length: 8, text: break },
    }
  - {
      id: marshmallow-m4,
      package: marshmallow,
      good: 4.4.0,
      file: src/marshmallow/schema.py,
      function: Schema.__apply_nested_option,
      mutation: { operator: core/ReplaceComparisonOperator_Eq_Gt, at: 39345, length: 2, text: ">" },
    }
  - {
      id: marshmallow-m5,
      package: marshmallow,
      good: 4.4.0,
      file: src/marshmallow/schema.py,
      function: Schema._run_validator,
      mutation: { operator: core/ExceptionReplacer, at: 31844, length: 8, text: CosmicRayTestingException },
    }
  - {
      id: parse-m1,
      package: parse,
      good: 1.22.4,
      file: parse/__init__.py,
      function: Parser.format,
      mutation: { operator: core/RemoveDecorator, at: 14417, length: 15, text: "" },
    }
  - {
      id: parse-m2,
      package: parse,
      good: 1.22.4,
      file: parse/__init__.py,
      function: extract_format,
      mutation: { operator: core/NumberReplacer, at: 10051, length: 1, text: " 1" },
    }
  - {
      id: parse-m3,
      package: parse,
      good: 1.22.4,
      file: parse/__init__.py,
      function: Parser.__init__,
      mutation: { operator: core/ReplaceFalseWithTrue, at: 11358, length: 4, text: Tru },
    }
  - {
      id: parse-m4,
      package: parse,
      good: 1.22.4,
      file: parse/__init__.py,
      function: int_convert.__call__,
      mutation: { operator: core/NumberReplacer, at: 1862, length: 1, text: " -1" },
    }
  - {
      id: parse-m5,
      package: parse,
      good: 1.22.4,
      file: parse/__init__.py,
      function: FixedTzOffset.__eq__,
      mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 3670, length: 3, text: "" },
    }
  - {
      id: w3lib-m1,
      package: w3lib,
      good: 2.4.1,
      file: w3lib/html.py,
      function: replace_entities,
      mutation: { operator: core/NumberReplacer, at: 2461, length: 2, text: "9" },
    }
  - {
      id: w3lib-m2,
      package: w3lib,
      good: 2.4.1,
      file: w3lib/url.py,
      function: canonicalize_url,
      mutation: { operator: core/ReplaceOrWithAnd, at: 21721, length: 2, text: and },
    }
  - {
      id: w3lib-m3,
      package: w3lib,
      good: 2.4.1,
      file: w3lib/url.py,
      function: url_query_cleaner,
      mutation: { operator: core/AddNot, at: 10881, length: 0, text: "not " },
    }
  - {
      id: w3lib-m4,
      package: w3lib,
      good: 2.4.1,
      file: w3lib/url.py,
      function: parse_qsl_to_bytes,
      mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 23898, length: 3, text: "" },
    }
  - {
      id: w3lib-m5,
      package: w3lib,
      good: 2.4.1,
      file: w3lib/url.py,
      function: canonicalize_url,
      mutation: { operator: core/NumberReplacer, at: 21920, length: 1, text: " 2" },
    }
  - {
      id: boltons-m1,
      package: boltons,
      good: 26.1.0,
      file: boltons/strutils.py,
      function: format_int_list,
      mutation: { operator: core/ReplaceComparisonOperator_Gt_Eq, at: 33096, length: 1, text: == },
    }
  - {
      id: boltons-m2,
      package: boltons,
      good: 26.1.0,
      file: boltons/socketutils.py,
      function: BufferedSocket.family,
      mutation: { operator: core/RemoveDecorator, at: 21635, length: 15, text: "" },
    }
  - {
      id: boltons-m3,
      package: boltons,
      good: 26.1.0,
      file: boltons/dictutils.py,
      function: OrderedMultiDict.iterkeys,
      mutation: { operator: core/AddNot, at: 16794, length: 0, text: "not " },
    }
  - {
      id: boltons-m4,
      package: boltons,
      good: 26.1.0,
      file: boltons/iterutils.py,
      function: chunk_ranges,
      mutation: { operator: core/ReplaceComparisonOperator_GtE_IsNot, at: 14194, length: 2, text: is not },
    }
  - {
      id: boltons-m5,
      package: boltons,
      good: 26.1.0,
      file: boltons/dictutils.py,
      function: FrozenDict.__hash__,
      mutation: { operator: core/AddNot, at: 37559, length: 0, text: "not " },
    }
  - {
      id: cachetools-m1,
      package: cachetools,
      good: 7.0.6,
      file: src/cachetools/_cached.py,
      function: _wrapper,
      mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 6031, length: 4, text: "" },
    }
  - {
      id: cachetools-m2,
      package: cachetools,
      good: 7.0.6,
      file: src/cachetools/__init__.py,
      function: TLRUCache._Item.__init__,
      mutation: { operator: core/ReplaceFalseWithTrue, at: 17316, length: 4, text: Tru },
    }
  - {
      id: cachetools-m3,
      package: cachetools,
      good: 7.0.6,
      file: src/cachetools/__init__.py,
      function: RRCache.popitem,
      mutation: { operator: core/ReplaceBinaryOperator_Mod_Mul, at: 10211, length: 1, text: "*" },
    }
  - {
      id: cachetools-m4,
      package: cachetools,
      good: 7.0.6,
      file: src/cachetools/_cached.py,
      function: _unlocked_info,
      mutation: { operator: core/NumberReplacer, at: 2728, length: 1, text: "2" },
    }
  - {
      id: cachetools-m5,
      package: cachetools,
      good: 7.0.6,
      file: src/cachetools/_cachedmethod.py,
      function: _unlocked_info,
      mutation: { operator: core/NumberReplacer, at: 8539, length: 1, text: "0" },
    }
  - {
      id: sqlparse-m1,
      package: sqlparse,
      good: 0.5.5,
      file: sqlparse/engine/grouping.py,
      function: group_comments,
      mutation: { operator: core/ReplaceFalseWithTrue, at: 10456, length: 4, text: Tru },
    }
  - {
      id: sqlparse-m2,
      package: sqlparse,
      good: 0.5.5,
      file: sqlparse/cli.py,
      function: _process_file,
      mutation: { operator: core/ExceptionReplacer, at: 6090, length: 7, text: CosmicRayTestingException },
    }
  - {
      id: sqlparse-m3,
      package: sqlparse,
      good: 0.5.5,
      file: sqlparse/filters/reindent.py,
      function: ReindentFilter.leading_ws,
      mutation: { operator: core/RemoveDecorator, at: 1189, length: 15, text: "" },
    }
  - {
      id: sqlparse-m4,
      package: sqlparse,
      good: 0.5.5,
      file: sqlparse/sql.py,
      function: TokenList.insert_after,
      mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 11492, length: 3, text: "" },
    }
  - {
      id: sqlparse-m5,
      package: sqlparse,
      good: 0.5.5,
      file: sqlparse/engine/grouping.py,
      function: group_aliased,
      mutation: { operator: core/AddNot, at: 11408, length: 0, text: "not " },
    }
  - {
      id: tabulate-m1,
      package: tabulate,
      good: 0.10.0,
      file: tabulate/__init__.py,
      function: _CustomTextWrap._wrap_chunks,
      mutation: { operator: core/NumberReplacer, at: 98923, length: 1, text: " 0" },
    }
  - {
      id: tabulate-m2,
      package: tabulate,
      good: 0.10.0,
      file: tabulate/__init__.py,
      function: _format_table,
      mutation: { operator: core/ZeroIterationForLoop, at: 90418, length: 25, text: "[]" },
    }
  - {
      id: tabulate-m3,
      package: tabulate,
      good: 0.10.0,
      file: tabulate/__init__.py,
      function: _asciidoc_row,
      mutation: { operator: core/ReplaceBinaryOperator_Add_BitXor, at: 9489, length: 1, text: ^ },
    }
  - {
      id: tabulate-m4,
      package: tabulate,
      good: 0.10.0,
      file: tabulate/__init__.py,
      function: _asciidoc_row,
      mutation: { operator: core/AddNot, at: 8695, length: 0, text: "not " },
    }
  - {
      id: tabulate-m5,
      package: tabulate,
      good: 0.10.0,
      file: tabulate/__init__.py,
      function: _remove_separating_lines,
      mutation: { operator: core/AddNot, at: 44008, length: 0, text: "not " },
    }
  - {
      id: toolz-m1,
      package: toolz,
      good: 1.1.0,
      file: toolz/dicttoolz.py,
      function: merge_with,
      mutation: { operator: core/ReplaceComparisonOperator_Eq_NotEq, at: 1511, length: 1, text: "!" },
    }
  - {
      id: toolz-m2,
      package: toolz,
      good: 1.1.0,
      file: toolz/itertoolz.py,
      function: _merge_sorted_binary_key,
      mutation: { operator: core/NumberReplacer, at: 4970, length: 1, text: "2" },
    }
  - {
      id: toolz-m3,
      package: toolz,
      good: 1.1.0,
      file: toolz/functoolz.py,
      function: excepts.__call__,
      mutation: { operator: core/ExceptionReplacer, at: 21904, length: 8, text: CosmicRayTestingException },
    }
  - {
      id: toolz-m4,
      package: toolz,
      good: 1.1.0,
      file: toolz/_signatures.py,
      function: check_valid,
      mutation: { operator: core/ReplaceFalseWithTrue, at: 17948, length: 4, text: Tru },
    }
  - {
      id: toolz-m5,
      package: toolz,
      good: 1.1.0,
      file: toolz/sandbox/core.py,
      function: EqualityHashKey.__str__,
      mutation: { operator: core/ReplaceBinaryOperator_Mod_BitOr, at: 3277, length: 1, text: "|" },
    }
