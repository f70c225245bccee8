# Written by npm run bench:unseen:mine. Set aside: do not read it.

fixedBugs:
  - {
      id: croniter-01,
      package: croniter,
      good: bfbcc9f32a722e7407449c2020025a258410868e,
      file: src/croniter/croniter.py,
      function: croniter._calc,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_exactly_the_same_minute],
    }
  - {
      id: croniter-02,
      package: croniter,
      good: f329964223eeb29e7788b1a9d615b525148fec96,
      file: src/croniter/croniter.py,
      function: croniter._get_low_from_current_date_number,
      failing:
        [src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_month_divisible],
    }
  - {
      id: croniter-03,
      package: croniter,
      good: 66d76a5207c8e52f54962634b8b5b458a9a2be30,
      file: src/croniter/croniter.py,
      function: croniter._expand,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::testOptimizeCronExpressions],
    }
  - {
      id: croniter-04,
      package: croniter,
      good: 269121b8c08e054afaba056062c60b5c73acd133,
      file: src/croniter/croniter.py,
      function: croniter._get_low_from_current_date_number,
      failing:
        [
          src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_second,
          src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_second_and_year_no_longer_raise,
          src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_seconds_and_years_invariants,
          src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_seconds_phase_matches_minutes,
          src/croniter/tests/test_croniter.py::CroniterTest::test_expand_from_start_time_year,
        ],
    }
  - {
      id: croniter-05,
      package: croniter,
      good: 50b7affe924fc13cc4ca437d633c29294d8241f4,
      file: src/croniter/croniter.py,
      function: croniter._calc,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_next_when_now_satisfies_cron],
    }
  - {
      id: croniter-06,
      package: croniter,
      good: 490413b9fe944d53388a7e5dcd3329b0aa8345f2,
      file: src/croniter/croniter.py,
      function: croniter.match_range,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_match_handle_bad_cron],
    }
  - {
      id: croniter-07,
      package: croniter,
      good: ab277671adc8e446e8dc7f1e939eabf024b6199e,
      file: src/croniter/croniter.py,
      function: croniter._expand,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_invalid_zerorepeat],
    }
  - {
      id: croniter-08,
      package: croniter,
      good: 09555e33e1efe95bdc1960e7aeaac860b63d6d1c,
      file: src/croniter/croniter.py,
      function: croniter._get_next,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_std_dst3],
    }
  - {
      id: croniter-09,
      package: croniter,
      good: 66c0deceee632b7fbbde78037391aa8bf4ed9759,
      file: src/croniter/croniter.py,
      function: croniter.__init__,
      failing: [src/croniter/tests/test_croniter.py::CroniterTest::test_milliseconds],
    }
  - {
      id: funcy-01,
      package: funcy,
      good: 6c111987f25eb8371e33b71f8b76e2975c30617d,
      file: funcy/flow.py,
      function: throttle,
      failing: ["tests/test_flow.py::test_throttle[timedelta]"],
    }
  - {
      id: furl-01,
      package: furl,
      good: 8fce237631a4ea7ca4420aa6930e668271d15b00,
      file: furl/furl.py,
      function: Query.encode,
      failing: [tests/test_furl.py::TestQuery::test_encode],
    }
  - {
      id: furl-02,
      package: furl,
      good: a0b3e00c91e437f7dd7cda1a6c2efc9d6344a0f6,
      file: furl/furl.py,
      function: Path.load,
      failing: [tests/test_furl.py::TestPath::test_encoding],
    }
  - {
      id: furl-03,
      package: furl,
      good: 54906cfb14cbc5b781febfc01762d8ba4096c0ea,
      file: furl/furl.py,
      function: Path.add,
      failing: [tests/test_furl.py::TestFurl::test_path_truediv, tests/test_furl.py::TestPath::test_truediv],
    }
  - {
      id: furl-04,
      package: furl,
      good: e63c2eb8d67736655465ea547a027c28434be76c,
      file: furl/furl.py,
      function: furl.__eq__,
      failing: [tests/test_furl.py::TestFurl::test_equality],
    }
  - {
      id: glom-01,
      package: glom,
      good: 4a4822740692de2ead233fae232530ad4bbcf931,
      file: glom/core.py,
      function: Check.glomit,
      failing: [glom/test/test_check.py::test_check_basic],
    }
  - {
      id: glom-02,
      package: glom,
      good: 087051ce2fe4ff80e26a09420a0edbb02f0a91d1,
      file: glom/core.py,
      function: TargetRegistry.register_op,
      failing: [glom/test/test_target_types.py::test_faulty_op_registration],
    }
  - {
      id: glom-03,
      package: glom,
      good: b8458b6edd70268adac80738d86e6422c52b5a4d,
      file: glom/core.py,
      function: Check._handler,
      failing: [glom/test/test_basic.py::test_check],
    }
  - {
      id: glom-04,
      package: glom,
      good: 4ef023c9b92202a021cae70f4a022e58bd4f28a5,
      file: glom/core.py,
      function: _t_eval,
      failing: [glom/test/test_basic.py::test_python_native],
    }
  - {
      id: glom-05,
      package: glom,
      good: 0a8ecc791aa822aab167c7b33e2bcec8e7d6c0ed,
      file: glom/matching.py,
      function: _Bool.__repr__,
      failing: [glom/test/test_match.py::test_reprs],
    }
  - {
      id: glom-06,
      package: glom,
      good: 25e4e6a11ae50bfd0fb14e87ba3c8afe1b819156,
      file: glom/core.py,
      function: _t_eval,
      failing: [glom/test/test_let_vars.py::test_vars],
    }
  - {
      id: idna-01,
      package: idna,
      good: 4fdcc18d1eb214b35e16c372e8682fb8b8a52e11,
      file: idna/core.py,
      function: ulabel,
      failing: [tests/test_idna.py::IDNATests::test_decode],
    }
  - {
      id: idna-02,
      package: idna,
      good: 27fe03ffc5c101e58ca064df7cbf1afbd357ce6f,
      file: idna/core.py,
      function: alabel,
      failing: [tests/test_idna.py::IDNATests::test_encode],
    }
  - {
      id: idna-03,
      package: idna,
      good: ed4c71f083c3af6cdcc7c8d4e164e50455f72383,
      file: idna/core.py,
      function: valid_contexto,
      failing: [tests/test_idna.py::IDNATests::test_valid_contexto],
    }
  - {
      id: idna-04,
      package: idna,
      good: 14a059fea726ae269c2dd3f897ade181d30f4729,
      file: idna/core.py,
      function: valid_contexto,
      failing: [tests/test_idna.py::IDNATests::test_valid_contexto],
    }
  - {
      id: idna-05,
      package: idna,
      good: efc1607c038fb3b1b5ebcfc00db9d14be492ec3c,
      file: idna/core.py,
      function: ulabel,
      failing: [tests/test_idna.py::IDNATests::test_decode],
    }
  - {
      id: idna-06,
      package: idna,
      good: f50df5120f3584c3375f1a42e413826fe9411a53,
      file: idna/core.py,
      function: decode,
      failing: [tests/test_idna.py::IDNATests::test_decode],
    }
  - {
      id: idna-07,
      package: idna,
      good: e00ed2854c5203be201940f4029a747684594409,
      file: idna/core.py,
      function: encode,
      failing: [tests/test_idna.py::IDNATests::test_encode],
    }
  - {
      id: idna-08,
      package: idna,
      good: 7ba5aab439fea705726b61f2e27796999e4fb2db,
      file: idna/core.py,
      function: alabel,
      failing: [tests/test_idna.py::IDNATests::test_encode],
    }
  - {
      id: idna-09,
      package: idna,
      good: 0b9191e8230ada21a36f5d1a67539c058a43aece,
      file: idna/core.py,
      function: uts46_remap,
      failing: [tests/test_idna_other.py::OtherUTS46Tests::test_std3],
    }
  - {
      id: jmespath-01,
      package: jmespath,
      good: 6102dbaf1867107bf2068d9d027d85df20b5dfaa,
      file: jmespath/functions.py,
      function: RuntimeFunctions._func_to_string,
      failing: [tests/test_functions.py::TestFunctions::test_can_max_datetimes],
    }
  - {
      id: jmespath-02,
      package: jmespath,
      good: 4a521f877596fbd22abad0f9a021c879aa97f900,
      file: jmespath/functions.py,
      function: <module>,
      failing: [tests/test_custom_functions.py::TestCustomFunctions::test_null_to_nonetype],
    }
  - {
      id: mistune-01,
      package: mistune,
      good: 7ae199a40ba4d4e32068ff8c92dd0c5011e74781,
      file: mistune/directives/_base.py,
      function: DirectiveParser.parse_tokens,
      failing: [tests/test_directives.py::TestDirective_fenced_admonition::test_admonition_006],
    }
  - {
      id: mistune-02,
      package: mistune,
      good: b73e3a041c2936f351b4042332e1b1e1ead79575,
      file: mistune/plugins/abbr.py,
      function: plugin_abbr,
      failing: [tests/test_plugins.py::TestPlugin_abbr::test_abbreviation_007],
    }
  - {
      id: mistune-03,
      package: mistune,
      good: 988a6194c12b876ef977cc0031baf4c9a5840a80,
      file: mistune/inline_parser.py,
      function: <module>,
      failing: [tests/test_syntax.py::TestSyntax::test_links_007],
    }
  - {
      id: mistune-04,
      package: mistune,
      good: 85701ee64dba89ba850d93c393d533dbf38a3096,
      file: src/mistune/helpers.py,
      function: parse_link_href,
      failing: [tests/test_misc.py::TestMiscCases::test_backslash_space_in_link_destination_is_not_an_escape],
    }
  - {
      id: mistune-05,
      package: mistune,
      good: ac53009ecee7c8bd463c6bc18da885bf20a0167b,
      file: src/mistune/toc.py,
      function: render_toc_ul,
      failing: [tests/test_hooks.py::TestTocHook::test_render_empty_toc],
    }
  - {
      id: mistune-06,
      package: mistune,
      good: d07faa92936915e2935cf54087cb796fed39fdbe,
      file: src/mistune/markdown.py,
      function: Markdown._iter_render,
      failing: [tests/test_misc.py::TestMiscCases::test_emsp],
    }
  - {
      id: mistune-07,
      package: mistune,
      good: b042996659275aa9719d6efa37163bea62b34cd5,
      file: src/mistune/renderers/markdown.py,
      function: MarkdownRenderer.text,
      failing: [tests/test_renderers.py::TestMarkdownRendererRoundTrip::test_escaped_emphasis_markers],
    }
  - {
      id: mistune-08,
      package: mistune,
      good: 18c21d7dc0bf2d4b36792e425e4705d457c5402a,
      file: src/mistune/directives/include.py,
      function: Include.parse,
      failing:
        [tests/test_security_include.py::TestIncludeSecurity::test_include_rejects_circular_references],
    }
  - {
      id: mistune-09,
      package: mistune,
      good: 5afeaf6bf43649c575ebf016316fb46096993ece,
      file: src/mistune/directives/image.py,
      function: render_block_image,
      failing: [tests/test_directives.py::TestImageDirectiveSrc::test_harmful_src_blocked],
    }
  - {
      id: nameparser-01,
      package: nameparser,
      good: 89851f43ef9c09a1459fa87d42a3a2e47816a31e,
      file: nameparser/parser.py,
      function: HumanName.join_on_conjunctions,
      failing: [tests.py::TitleTestCase::test_prefix_as_fist_name],
    }
  - {
      id: num2words-01,
      package: num2words,
      good: c3cec93c4db18fbf04694c09d70c751da56517f6,
      file: num2words/lang_TR.py,
      function: Num2Word_TR.to_splitnum,
      failing: [tests/test_tr.py::Num2WordsTRTest::test_tr],
    }
  - {
      id: num2words-02,
      package: num2words,
      good: df65296a80140ab645a251e8ab6f04cefeb04ca9,
      file: num2words/lang_DE.py,
      function: Num2Word_DE.to_ordinal,
      failing: [tests/test_de.py::Num2WordsDETest::test_ordinal_at_crucial_number],
    }
  - {
      id: num2words-03,
      package: num2words,
      good: ff9385fb95a4a4a6d644140782a1005559137e43,
      file: num2words/lang_AR.py,
      function: Num2Word_AR.convert_to_arabic,
      failing: [tests/test_ar.py::Num2WordsARTest::test_default_currency],
    }
  - {
      id: num2words-04,
      package: num2words,
      good: 23902ab7c5a687a59b80552e6f695867224cab23,
      file: num2words/lang_FR.py,
      function: Num2Word_FR.to_currency,
      failing:
        [
          tests/test_fr.py::Num2WordsENTest::test_currency,
          tests/test_fr.py::Num2WordsENTest::test_currency_old,
        ],
    }
  - {
      id: num2words-05,
      package: num2words,
      good: afac78a01c29b0948bf4ba54d0c546be6364fd15,
      file: num2words/lang_AR.py,
      function: Num2Word_AR.process_arabic_group,
      failing: [tests/test_ar.py::Num2WordsARTest::test_cardinal],
    }
  - {
      id: num2words-06,
      package: num2words,
      good: 7df3db93a3e2b30ee0cc2584cff99cea4bb84d11,
      file: num2words/lang_IT.py,
      function: Num2Word_IT.to_cardinal,
      failing:
        [
          tests/test_it.py::Num2WordsITTest::test_float_to_cardinal,
          tests/test_it.py::Num2WordsITTest::test_with_floats,
        ],
    }
  - {
      id: num2words-07,
      package: num2words,
      good: 778786b65b5468f60a36d24394125893dfc643be,
      file: num2words/lang_FR.py,
      function: Num2Word_FR.to_ordinal_num,
      failing:
        [
          tests/test_fr.py::Num2WordsENTest::test_ordinal_num,
          tests/test_fr_dz.py::Num2WordsPLTest::test_ordinal_num,
        ],
    }
  - {
      id: num2words-08,
      package: num2words,
      good: c71d99cddf99318e4a59b78a88946fd1922f367b,
      file: num2words/lang_FR.py,
      function: Num2Word_FR.merge,
      failing:
        [tests/test_fr.py::Num2WordsENTest::test_number, tests/test_fr_dz.py::Num2WordsPLTest::test_number],
    }
  - {
      id: num2words-09,
      package: num2words,
      good: 78c45c622a0c528aec94bb17e4fe05bc30bab5ca,
      file: num2words/lang_HE.py,
      function: int2word,
      failing:
        [
          tests/test_he.py::Num2WordsHETest::test_10000_to_99999,
          tests/test_he.py::Num2WordsHETest::test_11_to_19,
        ],
    }
  - {
      id: pathspec-01,
      package: pathspec,
      good: 71320dafb7e1c772cff407b0e0692f4439df61dc,
      file: pathspec/patterns/gitignore/base.py,
      function: _GitIgnoreBasePattern._translate_segment_glob,
      failing: [tests/test_04_gitignore_spec.py::GitIgnoreSpecPatternTest::test_15_issue_93_c_2_invalid],
    }
  - {
      id: pathspec-02,
      package: pathspec,
      good: 8534317f0cc47be3d02aa79dcc35a012d250076b,
      file: pathspec/patterns/gitwildmatch.py,
      function: GitWildMatchPattern.pattern_to_regex,
      failing: [tests/test_pathspec.py::PathSpecTest::test_01_empty_path],
    }
  - {
      id: pydash-01,
      package: pydash,
      good: a43ea36e46d24000f06eddd75b3fedbe6c9dec28,
      file: src/pydash/objects.py,
      function: _merge_with,
      failing: ["tests/test_objects.py::test_merge_with[case0-expected0]"],
    }
  - {
      id: pydash-02,
      package: pydash,
      good: 9a7fc7ca309095e22e46b2b4d280c510647dfbf4,
      file: src/pydash/objects.py,
      function: pick_by,
      failing: ["tests/test_objects.py::test_pick_by[case2-expected2]"],
    }
  - {
      id: rfc3986-01,
      package: rfc3986,
      good: dd9111b799121f16c9d937f0d6ee431fefe92718,
      file: src/rfc3986/iri.py,
      function: IRIReference.encode,
      failing:
        [
          "tests/test_iri.py::test_encode_iri[http+unix://%2Ftmp%2FTEST.sock/get-http+unix://%2Ftmp%2FTEST.sock/get]",
          "tests/test_iri.py::test_encode_iri[http://B\\xfc:\\u1e9e@gOoGle.com-http://B%C3%BC:%E1%BA%9E@gOoGle.com]",
        ],
    }
  - {
      id: rfc3986-02,
      package: rfc3986,
      good: 2de71cd42a0ebc00af7ce201ee0d9f0f67475c84,
      file: src/rfc3986/abnf_regexp.py,
      function: <module>,
      failing:
        [
          tests/test_uri.py::TestURIReferenceIsAbsolute::test_uris_with_no_authority_with_query_only_are_absolute,
        ],
    }
  - {
      id: rfc3986-03,
      package: rfc3986,
      good: 4498a1b0c7eb36a0a82a80ca71aeef1668227044,
      file: rfc3986/misc.py,
      function: <module>,
      failing: [tests/test_uri.py::TestURIReferenceParsesURIs::test_parses_ipv6_to_path],
    }
  - {
      id: rfc3986-04,
      package: rfc3986,
      good: a1a69e1df00af4b816a836e02d3e66a0d902d89e,
      file: src/rfc3986/abnf_regexp.py,
      function: <module>,
      failing: [tests/test_uri.py::test_wide_domain_bypass_check],
    }
  - {
      id: rfc3986-05,
      package: rfc3986,
      good: c8ad43f6fa1d2f8f46a1d58f1c7b3d00371f9781,
      file: src/rfc3986/misc.py,
      function: <module>,
      failing:
        [
          tests/test_parseresult.py::TestParseResultParsesURIs::test_handles_port_but_no_colon,
          tests/test_uri.py::TestURIReferenceParsesURIs::test_handles_port_but_no_colon,
        ],
    }
  - {
      id: rfc3986-06,
      package: rfc3986,
      good: fd01b2723048ee8bf975cfe4833b3b88fb863358,
      file: src/rfc3986/abnf_regexp.py,
      function: <module>,
      failing: ["tests/test_normalizers.py::test_detect_percent_encoded_component[/~-/~]"],
    }
  - {
      id: rfc3986-07,
      package: rfc3986,
      good: 2ca2afce35e4a5c4a0bab9c8561ea3c40b48060d,
      file: src/rfc3986/parseresult.py,
      function: ParseResultMixin._generate_authority,
      failing: [tests/test_unicode_support.py::test_urlparse_idna_encoding_with_geturl],
    }
  - {
      id: schedule-01,
      package: schedule,
      good: 4a36c6edc541a9c3893b736834703254ad90d34b,
      file: schedule/__init__.py,
      function: Job._schedule_next_run,
      failing:
        [
          test_schedule.py::SchedulerTests::test_next_run_time_day_end,
          test_schedule.py::SchedulerTests::test_next_run_time_hour_end,
          test_schedule.py::SchedulerTests::test_next_run_time_minute_end,
        ],
    }
  - {
      id: schedule-02,
      package: schedule,
      good: bcfa35789e2b0a0d8adb89cd59b7948e6c470513,
      file: schedule/__init__.py,
      function: Scheduler.run_all,
      failing: [test_schedule.py::SchedulerTests::test_cancel_jobs],
    }
  - {
      id: schedule-03,
      package: schedule,
      good: 3863effe15ec8239ba88c65a4231a67e43b116df,
      file: schedule/__init__.py,
      function: Job.__repr__,
      failing: [test_schedule.py::SchedulerTests::test_to_repr],
    }
  - {
      id: schedule-04,
      package: schedule,
      good: 275a7825172df400a67b4c0afee3fbc295e57807,
      file: schedule/__init__.py,
      function: Job._schedule_next_run,
      failing: [test_schedule.py::SchedulerTests::test_run_every_n_days_at_specific_time],
    }
  - {
      id: schedule-05,
      package: schedule,
      good: 90bfdf3557efb2f260070730e692cda1a7c2e373,
      file: schedule/__init__.py,
      function: Job.__str__,
      failing: [test_schedule.py::SchedulerTests::test_to_string_functools_partial_job_func],
    }
  - {
      id: schedule-06,
      package: schedule,
      good: f19998bcfc4f3bb593af8a82b6d93385c57b6eec,
      file: schedule/__init__.py,
      function: Job._schedule_next_run,
      failing: [test_schedule.py::SchedulerTests::test_weekday_at_todady],
    }
  - {
      id: schedule-07,
      package: schedule,
      good: 1b34599e9812b3aa55a2f5010e086e56cd62ad0a,
      file: schedule/__init__.py,
      function: Job._schedule_next_run,
      failing: [test_schedule.py::SchedulerTests::test_at_timezone],
    }
  - {
      id: schedule-08,
      package: schedule,
      good: 1dab2d43acb6920dfa4c112a4b1c1f92e22f57f2,
      file: schedule/__init__.py,
      function: Job.at,
      failing: [test_schedule.py::SchedulerTests::test_at_time_hour],
    }
  - {
      id: schedule-09,
      package: schedule,
      good: d76e98a808c4ef17d8df30cf0b08ff304c620e23,
      file: schedule/__init__.py,
      function: Scheduler.idle_seconds,
      failing: [test_schedule.py::SchedulerTests::test_idle_seconds],
    }
