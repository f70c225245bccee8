# Written by npm run bench:changes:mine, with cosmic-ray==8.9.0.

- {
    id: add-trailing-comma-outdated-1,
    project: add-trailing-comma,
    kind: outdated,
    commit: 1d5b3fb47be584056a35a33689195d1c00e66b4e,
    failing: 133,
  }
- {
    id: add-trailing-comma-outdated-2,
    project: add-trailing-comma,
    kind: outdated,
    commit: dcda5b6bd60666e20f56a9397556e24e15069aa7,
    failing: 1,
  }
- {
    id: add-trailing-comma-regression-1,
    project: add-trailing-comma,
    kind: regression,
    commit: 38e5b1619eec0ab2ec6ab418bc1fbfba87db70d2,
    file: add_trailing_comma/_data.py,
    mutation: { operator: core/ZeroIterationForLoop, at: 1451, length: 30, text: "[]" },
    failing: 57,
  }
- {
    id: add-trailing-comma-slip-1,
    project: add-trailing-comma,
    kind: slip,
    commit: fe940772c5fb2282de1e9ecf1952ef55b4a51ffe,
    file: add_trailing_comma/_plugins/match.py,
    mutation: { operator: core/AddNot, at: 1211, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: add-trailing-comma-slip-2,
    project: add-trailing-comma,
    kind: slip,
    commit: f83014469f41baf4476506c98cca841249504707,
    file: add_trailing_comma/_plugins/match.py,
    mutation: { operator: core/RemoveDecorator, at: 1838, length: 33, text: "" },
    failing: 2,
  }
- {
    id: add-trailing-comma-unfinished-1,
    project: add-trailing-comma,
    kind: unfinished,
    commit: 6810861816e31356a60e88fd63724e58235b4947,
    hunk: 1,
    failing: 11,
  }
- {
    id: add-trailing-comma-unfinished-2,
    project: add-trailing-comma,
    kind: unfinished,
    commit: b257d740d3670dc5c4d10cdadfaba758789dd7d8,
    hunk: 3,
    failing: 7,
  }
- {
    id: apispec-outdated-1,
    project: apispec,
    kind: outdated,
    commit: 00b0b96cf9c93b811affbffdf7b5febd210fcb01,
    failing: 4,
  }
- {
    id: apispec-outdated-2,
    project: apispec,
    kind: outdated,
    commit: 09dd98f26f75afefe17f22539dbedc7d64e5cb2b,
    failing: 2,
  }
- {
    id: apispec-regression-1,
    project: apispec,
    kind: regression,
    commit: 7f71135a68761cdcc01905e26dae443e110b2e03,
    file: src/apispec/ext/marshmallow/openapi.py,
    mutation: { operator: core/ReplaceComparisonOperator_Lt_LtE, at: 6586, length: 0, text: = },
    failing: 2,
  }
- {
    id: apispec-regression-2,
    project: apispec,
    kind: regression,
    commit: cde929981200e199bb3db5016be64387f6c0c959,
    file: src/apispec/core.py,
    mutation: { operator: core/AddNot, at: 7525, length: 0, text: "not " },
    failing: 3,
  }
- {
    id: apispec-slip-1,
    project: apispec,
    kind: slip,
    commit: 06debb93ad48e79404adc3990e2bca6448c3e287,
    file: src/apispec/core.py,
    mutation: { operator: core/ZeroIterationForLoop, at: 12550, length: 31, text: "[]" },
    failing: 3,
  }
- {
    id: apispec-slip-2,
    project: apispec,
    kind: slip,
    commit: 8af46c4bd2e39e8380ead31a1d36e7f1ebb45ede,
    file: src/apispec/core.py,
    mutation: { operator: core/ReplaceOrWithAnd, at: 8358, length: 2, text: and },
    failing: 2,
  }
- {
    id: apispec-unfinished-1,
    project: apispec,
    kind: unfinished,
    commit: 06debb93ad48e79404adc3990e2bca6448c3e287,
    hunk: 3,
    failing: 1,
  }
- {
    id: apispec-unfinished-2,
    project: apispec,
    kind: unfinished,
    commit: 8af46c4bd2e39e8380ead31a1d36e7f1ebb45ede,
    hunk: 7,
    failing: 1,
  }
- {
    id: cachetools-outdated-1,
    project: cachetools,
    kind: outdated,
    commit: 9dda91f99b2adc5aec772bae24908dbb31fdb130,
    failing: 3,
  }
- {
    id: cachetools-outdated-2,
    project: cachetools,
    kind: outdated,
    commit: eb672f89970ef0cb0f0ff60c10250e0eaf82bf9f,
    failing: 1,
  }
- {
    id: cachetools-regression-1,
    project: cachetools,
    kind: regression,
    commit: cc0cf2299ec3c659b66e611a08926518b851a8b5,
    file: src/cachetools/keys.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_BitOr, at: 1174, length: 1, text: "|" },
    failing: 4,
  }
- {
    id: cachetools-regression-2,
    project: cachetools,
    kind: regression,
    commit: af5e68812b6fc5e432b5098711b5f4dcb5d20ccd,
    file: src/cachetools/_cachedmethod.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 967, length: 4, text: "" },
    failing: 7,
  }
- {
    id: cachetools-regression-3,
    project: cachetools,
    kind: regression,
    commit: 08824a4e2b82fe8baf4a68d6b5053a77abd6c980,
    file: src/cachetools/_decorators.py,
    mutation: { operator: core/AddNot, at: 3280, length: 0, text: "not " },
    failing: 33,
  }
- {
    id: cachetools-slip-1,
    project: cachetools,
    kind: slip,
    commit: 91aa4c63f5716d8717ee2f898a01f40ce26986ae,
    file: src/cachetools/__init__.py,
    mutation: { operator: core/AddNot, at: 11119, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: cachetools-slip-2,
    project: cachetools,
    kind: slip,
    commit: c17b0e3ded92347d82165cfa011e9ca1828ac285,
    file: src/cachetools/_cachedmethod.py,
    mutation: { operator: core/AddNot, at: 3297, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: cachetools-unfinished-1,
    project: cachetools,
    kind: unfinished,
    commit: 9dda91f99b2adc5aec772bae24908dbb31fdb130,
    hunk: 5,
    failing: 1,
  }
- {
    id: cachetools-unfinished-2,
    project: cachetools,
    kind: unfinished,
    commit: eb672f89970ef0cb0f0ff60c10250e0eaf82bf9f,
    hunk: 3,
    failing: 12,
  }
- {
    id: cssselect-outdated-1,
    project: cssselect,
    kind: outdated,
    commit: 8d0ff3e39c9c4806277e00ae517ab7da3b41d8f0,
    failing: 1,
  }
- {
    id: cssselect-outdated-2,
    project: cssselect,
    kind: outdated,
    commit: 3da92a4dd6a5a2712c72579b92ffb14176c4279d,
    failing: 1,
  }
- {
    id: cssselect-outdated-3,
    project: cssselect,
    kind: outdated,
    commit: 920b3d644fa62c95db40141c5322d38e98bbe8d3,
    failing: 5,
  }
- {
    id: cssselect-slip-1,
    project: cssselect,
    kind: slip,
    commit: 8d0ff3e39c9c4806277e00ae517ab7da3b41d8f0,
    file: cssselect/parser.py,
    mutation: { operator: core/ReplaceBinaryOperator_Mod_RShift, at: 7034, length: 1, text: ">>" },
    failing: 1,
  }
- {
    id: cssselect-slip-2,
    project: cssselect,
    kind: slip,
    commit: 81c8dab8a17e389be9390260e8e22b5c0ef4df4c,
    file: cssselect/parser.py,
    mutation: { operator: core/ReplaceComparisonOperator_Eq_NotEq, at: 13172, length: 1, text: "!" },
    failing: 12,
  }
- {
    id: cssselect-unfinished-1,
    project: cssselect,
    kind: unfinished,
    commit: 8d0ff3e39c9c4806277e00ae517ab7da3b41d8f0,
    hunk: 11,
    failing: 1,
  }
- {
    id: cssselect-unfinished-2,
    project: cssselect,
    kind: unfinished,
    commit: 3da92a4dd6a5a2712c72579b92ffb14176c4279d,
    hunk: 2,
    failing: 5,
  }
- {
    id: environs-outdated-1,
    project: environs,
    kind: outdated,
    commit: 7922458380aac4ba2120b89dcb91f9b98eacc6a0,
    failing: 2,
  }
- {
    id: environs-outdated-2,
    project: environs,
    kind: outdated,
    commit: 962e154bf882a9560f11768a85e56eaf383a3996,
    failing: 1,
  }
- {
    id: environs-regression-1,
    project: environs,
    kind: regression,
    commit: b27842f85ab5ee141db79d5bc1bd3c5bfaf2c579,
    file: src/environs/fields.py,
    mutation: { operator: core/AddNot, at: 2990, length: 0, text: "not " },
    failing: 1,
  }
- {
    id: environs-regression-2,
    project: environs,
    kind: regression,
    commit: c00cdfef6d892e8a0541020376f3e7f422d47b7f,
    file: environs/__init__.py,
    mutation: { operator: core/AddNot, at: 11995, length: 0, text: "not " },
    failing: 1,
  }
- {
    id: environs-regression-3,
    project: environs,
    kind: regression,
    commit: 953afb6b7f4bbb8b44affb0246a8324b66f0547c,
    file: src/environs/__init__.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Eq, at: 3150, length: 6, text: == },
    failing: 30,
  }
- {
    id: environs-slip-1,
    project: environs,
    kind: slip,
    commit: deb0315f1da53bf396730abcc2913b32f3903d1f,
    file: src/environs/__init__.py,
    mutation: { operator: core/NumberReplacer, at: 13688, length: 1, text: " 4" },
    failing: 1,
  }
- {
    id: environs-slip-2,
    project: environs,
    kind: slip,
    commit: 7e6363bada1307578b882c584ea8815664c61e00,
    file: environs/__init__.py,
    mutation: { operator: core/AddNot, at: 5372, length: 0, text: "not " },
    failing: 5,
  }
- {
    id: environs-unfinished-1,
    project: environs,
    kind: unfinished,
    commit: b27842f85ab5ee141db79d5bc1bd3c5bfaf2c579,
    hunk: 3,
    failing: 1,
  }
- {
    id: environs-unfinished-2,
    project: environs,
    kind: unfinished,
    commit: 7e6363bada1307578b882c584ea8815664c61e00,
    hunk: 2,
    failing: 1,
  }
- {
    id: h11-outdated-1,
    project: h11,
    kind: outdated,
    commit: 7e7fc78f5019cf26f92b4442eedb2991ae05cd6c,
    failing: 1,
  }
- {
    id: h11-outdated-2,
    project: h11,
    kind: outdated,
    commit: ce515c5a9a5113646754bdb7aee3625821c9fd50,
    failing: 8,
  }
- {
    id: h11-slip-1,
    project: h11,
    kind: slip,
    commit: 7e7fc78f5019cf26f92b4442eedb2991ae05cd6c,
    file: h11/_receivebuffer.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_Pow, at: 4470, length: 1, text: "**" },
    failing: 4,
  }
- {
    id: h11-slip-2,
    project: h11,
    kind: slip,
    commit: 7efb98b302e2b3fd9da92c9342c4cd7fbffccfb3,
    file: h11/_receivebuffer.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_Pow, at: 3067, length: 1, text: "**" },
    failing: 8,
  }
- {
    id: h11-unfinished-1,
    project: h11,
    kind: unfinished,
    commit: 7e7fc78f5019cf26f92b4442eedb2991ae05cd6c,
    hunk: 1,
    failing: 9,
  }
- {
    id: h11-unfinished-2,
    project: h11,
    kind: unfinished,
    commit: 3247e285d53092bb474f9db81e3df807e040cd82,
    hunk: 6,
    failing: 31,
  }
- {
    id: humanize-outdated-1,
    project: humanize,
    kind: outdated,
    commit: 906a38cb957e37ada2cb3574102b56a3dbc5e4e9,
    failing: 2,
  }
- {
    id: humanize-outdated-2,
    project: humanize,
    kind: outdated,
    commit: 6d89dfa96779eeca96654c48a3d6106942cf1a6c,
    failing: 27,
  }
- {
    id: humanize-regression-1,
    project: humanize,
    kind: regression,
    commit: 52499cb09b4605dc22028ec51340cddf927d27c9,
    file: src/humanize/time.py,
    mutation: { operator: core/NumberReplacer, at: 4952, length: 1, text: "1" },
    failing: 14,
  }
- {
    id: humanize-regression-2,
    project: humanize,
    kind: regression,
    commit: a0bb67a419db14bb829cbc6f5af8bceea7236e66,
    file: src/humanize/filesize.py,
    mutation: { operator: core/AddNot, at: 2161, length: 0, text: "not " },
    failing: 3,
  }
- {
    id: humanize-regression-3,
    project: humanize,
    kind: regression,
    commit: bb99238e6f31917f177d5922ab8e62f33d1cc36f,
    file: src/humanize/filesize.py,
    mutation: { operator: core/ReplaceBinaryOperator_Mod_LShift, at: 2285, length: 1, text: << },
    failing: 62,
  }
- {
    id: humanize-slip-1,
    project: humanize,
    kind: slip,
    commit: a47a89ea9111a5eaba138c391e8a564134a15c60,
    file: src/humanize/time.py,
    mutation: { operator: core/AddNot, at: 9601, length: 0, text: "not " },
    failing: 36,
  }
- {
    id: humanize-slip-2,
    project: humanize,
    kind: slip,
    commit: 520aac16c448f3cfd72f7c5812b04a3238e77bb4,
    file: src/humanize/number.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_LShift, at: 6851, length: 1, text: << },
    failing: 5,
  }
- {
    id: humanize-unfinished-1,
    project: humanize,
    kind: unfinished,
    commit: a47a89ea9111a5eaba138c391e8a564134a15c60,
    hunk: 4,
    failing: 1,
  }
- {
    id: humanize-unfinished-2,
    project: humanize,
    kind: unfinished,
    commit: 520aac16c448f3cfd72f7c5812b04a3238e77bb4,
    hunk: 1,
    failing: 25,
  }
- {
    id: markdownify-outdated-1,
    project: markdownify,
    kind: outdated,
    commit: 4f8937810b1484a7bcbaf1d45df79433725e20a2,
    failing: 1,
  }
- {
    id: markdownify-outdated-2,
    project: markdownify,
    kind: outdated,
    commit: 46af45bb3c392180c254a3f97f6bcb8bfecb8116,
    failing: 2,
  }
- {
    id: markdownify-regression-1,
    project: markdownify,
    kind: regression,
    commit: 7fec8a20802b81e222211377dbdda2cb5513e3d6,
    file: markdownify/__init__.py,
    mutation: { operator: core/AddNot, at: 4544, length: 0, text: "not " },
    failing: 26,
  }
- {
    id: markdownify-regression-2,
    project: markdownify,
    kind: regression,
    commit: 54c7ca99370ae5c72c971cbad8b258d81ff427b5,
    file: markdownify/__init__.py,
    mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 5266, length: 3, text: "" },
    failing: 1,
  }
- {
    id: markdownify-regression-3,
    project: markdownify,
    kind: regression,
    commit: d0c4b85fd513efc5efa3128c565a5a49ac6ef867,
    file: markdownify/__init__.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 4669, length: 4, text: "" },
    failing: 29,
  }
- {
    id: markdownify-slip-1,
    project: markdownify,
    kind: slip,
    commit: 7861b330cd05c0c19fc496530f02922d5493c568,
    file: markdownify/__init__.py,
    mutation: { operator: core/AddNot, at: 1506, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: markdownify-slip-2,
    project: markdownify,
    kind: slip,
    commit: 828e11653092b49f9dc2d3aa93f337fd73f76bde,
    file: markdownify/__init__.py,
    mutation: { operator: core/ReplaceBinaryOperator_Mod_Mul, at: 8650, length: 1, text: "*" },
    failing: 1,
  }
- {
    id: markdownify-unfinished-1,
    project: markdownify,
    kind: unfinished,
    commit: 7861b330cd05c0c19fc496530f02922d5493c568,
    hunk: 3,
    failing: 2,
  }
- {
    id: markdownify-unfinished-2,
    project: markdownify,
    kind: unfinished,
    commit: 3466061ca9d33afd06532e2e79b418b8e478d66b,
    hunk: 1,
    failing: 10,
  }
- {
    id: marshmallow-outdated-1,
    project: marshmallow,
    kind: outdated,
    commit: 845f573c0db34c65a7eb9092af20fa7fe7b1404d,
    failing: 2,
  }
- {
    id: marshmallow-outdated-2,
    project: marshmallow,
    kind: outdated,
    commit: db37b73dbc0e62d916375d5cf83d394c2cd313b1,
    failing: 20,
  }
- {
    id: marshmallow-regression-1,
    project: marshmallow,
    kind: regression,
    commit: 593b7fecd4eb3bf24480d18b942703ee9ccf8a04,
    file: src/marshmallow/schema.py,
    mutation: { operator: core/AddNot, at: 21594, length: 0, text: "not " },
    failing: 9,
  }
- {
    id: marshmallow-regression-2,
    project: marshmallow,
    kind: regression,
    commit: 58fbbcd3446ade39ea3be83ce9ee9170acf0230b,
    file: src/marshmallow/utils.py,
    mutation: { operator: core/AddNot, at: 6085, length: 0, text: "not " },
    failing: 10,
  }
- {
    id: marshmallow-slip-1,
    project: marshmallow,
    kind: slip,
    commit: d104a5c3a07d97c4f7579be90048faf234bfed4c,
    file: src/marshmallow/fields.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 18233, length: 4, text: "" },
    failing: 8,
  }
- {
    id: marshmallow-slip-2,
    project: marshmallow,
    kind: slip,
    commit: 6efc8fb12001e4bd23e592fcd535d0ec9a146d56,
    file: src/marshmallow/schema.py,
    mutation: { operator: core/AddNot, at: 24330, length: 0, text: "not " },
    failing: 167,
  }
- {
    id: marshmallow-unfinished-1,
    project: marshmallow,
    kind: unfinished,
    commit: c8ce7e87027fdd4d5565c85f82b2008726edc4a1,
    hunk: 3,
    failing: 1,
  }
- {
    id: marshmallow-unfinished-2,
    project: marshmallow,
    kind: unfinished,
    commit: d104a5c3a07d97c4f7579be90048faf234bfed4c,
    hunk: 8,
    failing: 357,
  }
- {
    id: prettytable-outdated-1,
    project: prettytable,
    kind: outdated,
    commit: 5eee1766812b811b851aacf20190948629365624,
    failing: 2,
  }
- {
    id: prettytable-outdated-2,
    project: prettytable,
    kind: outdated,
    commit: 8b0a93a1503bb7346c0dd32b9397311eb0fc78fb,
    failing: 1,
  }
- {
    id: prettytable-regression-1,
    project: prettytable,
    kind: regression,
    commit: 01e93c1ec21583c72b7e566faf68631e07175f25,
    file: src/prettytable/prettytable.py,
    mutation: { operator: core/RemoveDecorator, at: 17030, length: 19, text: "" },
    failing: 1,
  }
- {
    id: prettytable-slip-1,
    project: prettytable,
    kind: slip,
    commit: 5fb898f049e79860a3186ebc0b255a19dd81e31c,
    file: src/prettytable/prettytable.py,
    mutation: { operator: core/AddNot, at: 76592, length: 0, text: "not " },
    failing: 3,
  }
- {
    id: prettytable-slip-2,
    project: prettytable,
    kind: slip,
    commit: 5eee1766812b811b851aacf20190948629365624,
    file: src/prettytable/prettytable.py,
    mutation: { operator: core/ReplaceAndWithOr, at: 54272, length: 3, text: or },
    failing: 12,
  }
- {
    id: prettytable-unfinished-1,
    project: prettytable,
    kind: unfinished,
    commit: 5eee1766812b811b851aacf20190948629365624,
    hunk: 2,
    failing: 1,
  }
- {
    id: prettytable-unfinished-2,
    project: prettytable,
    kind: unfinished,
    commit: 8b0a93a1503bb7346c0dd32b9397311eb0fc78fb,
    hunk: 3,
    failing: 1,
  }
- {
    id: pyjwt-outdated-1,
    project: pyjwt,
    kind: outdated,
    commit: f9db1d7b3acbe81daea7bc79cbc731f7c900221f,
    failing: 1,
  }
- {
    id: pyjwt-outdated-2,
    project: pyjwt,
    kind: outdated,
    commit: 0bf1a35ac15740abf6290f6b4a5759d2f8d44f4f,
    failing: 1,
  }
- {
    id: pyjwt-regression-1,
    project: pyjwt,
    kind: regression,
    commit: a988e1a11e5abb5869dd641f3f4f6a5bb4e70fdf,
    file: jwt/api_jwt.py,
    mutation: { operator: core/AddNot, at: 7010, length: 0, text: "not " },
    failing: 6,
  }
- {
    id: pyjwt-regression-2,
    project: pyjwt,
    kind: regression,
    commit: 9a20ab3f7011e0afaf148264764fdefb8669e9a7,
    file: jwt/algorithms.py,
    mutation: { operator: core/AddNot, at: 4706, length: 0, text: "not " },
    failing: 68,
  }
- {
    id: pyjwt-regression-3,
    project: pyjwt,
    kind: regression,
    commit: d0b9dc7e7dc00a8358721dd01c003bfeadb231d2,
    file: jwt/api_jwt.py,
    mutation: { operator: core/AddNot, at: 4113, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: pyjwt-slip-1,
    project: pyjwt,
    kind: slip,
    commit: 33022c25525c1020869c71ce2a4109e44ae4ced1,
    file: jwt/api_jwt.py,
    mutation: { operator: core/AddNot, at: 14127, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: pyjwt-slip-2,
    project: pyjwt,
    kind: slip,
    commit: 373d4d8a45ce7071e8677d4835a46bd762fa1210,
    file: jwt/api_jwt.py,
    mutation: { operator: core/ReplaceBinaryOperator_Pow_Sub, at: 3293, length: 2, text: "-" },
    failing: 4,
  }
- {
    id: pyjwt-unfinished-1,
    project: pyjwt,
    kind: unfinished,
    commit: 373d4d8a45ce7071e8677d4835a46bd762fa1210,
    hunk: 2,
    failing: 1,
  }
- {
    id: pyjwt-unfinished-2,
    project: pyjwt,
    kind: unfinished,
    commit: e875db1357f38450a7c2693aea728c931ddadfe3,
    hunk: 3,
    failing: 5,
  }
- {
    id: schema-outdated-1,
    project: schema,
    kind: outdated,
    commit: 481f2ee0b1e3ec394c97a9800a1e6aa48b6d302d,
    failing: 5,
  }
- {
    id: schema-outdated-2,
    project: schema,
    kind: outdated,
    commit: f8895d41ee1f54fcd24a27bbb3200f555987f7ca,
    failing: 2,
  }
- {
    id: schema-regression-1,
    project: schema,
    kind: regression,
    commit: 157b0929004d120a8e2425abdafc73e7139e5fb3,
    file: schema.py,
    mutation: { operator: core/AddNot, at: 2853, length: 0, text: "not " },
    failing: 15,
  }
- {
    id: schema-regression-2,
    project: schema,
    kind: regression,
    commit: c791dff572d4a3a5c89814c3cfa4b725298e15b6,
    file: schema.py,
    mutation: { operator: core/ReplaceFalseWithTrue, at: 21370, length: 4, text: Tru },
    failing: 2,
  }
- {
    id: schema-slip-1,
    project: schema,
    kind: slip,
    commit: 958e1ad657273537e73c431fae356ae15eff45c9,
    file: schema.py,
    mutation: { operator: core/NumberReplacer, at: 8364, length: 1, text: "-1" },
    failing: 1,
  }
- {
    id: schema-slip-2,
    project: schema,
    kind: slip,
    commit: a9d0e73bf9ea11e07ad09ca1593e195f4a888d30,
    file: schema.py,
    mutation: { operator: core/NumberReplacer, at: 19507, length: 1, text: " 1" },
    failing: 1,
  }
- {
    id: schema-slip-3,
    project: schema,
    kind: slip,
    commit: d81871b8644e3b5dcc36b63904f7e3463c92a947,
    file: schema/__init__.py,
    mutation: { operator: core/ReplaceBinaryOperator_Mod_BitAnd, at: 16457, length: 1, text: "&" },
    failing: 9,
  }
- {
    id: schema-unfinished-1,
    project: schema,
    kind: unfinished,
    commit: 958e1ad657273537e73c431fae356ae15eff45c9,
    hunk: 4,
    failing: 1,
  }
- {
    id: schema-unfinished-2,
    project: schema,
    kind: unfinished,
    commit: a9d0e73bf9ea11e07ad09ca1593e195f4a888d30,
    hunk: 3,
    failing: 1,
  }
- {
    id: semver-outdated-1,
    project: semver,
    kind: outdated,
    commit: d8813b67a2ec5d579365f51a6d8f96d02f3fcbc3,
    failing: 1,
  }
- {
    id: semver-outdated-2,
    project: semver,
    kind: outdated,
    commit: 201d783474f32520a91046833ff426f5453fcf42,
    failing: 2,
  }
- {
    id: semver-regression-1,
    project: semver,
    kind: regression,
    commit: 0f30183605ebb1cb43de1a6b8baad5dcd754f685,
    file: src/semver/version.py,
    mutation: { operator: core/ZeroIterationForLoop, at: 4605, length: 21, text: "[]" },
    failing: 15,
  }
- {
    id: semver-slip-1,
    project: semver,
    kind: slip,
    commit: d8813b67a2ec5d579365f51a6d8f96d02f3fcbc3,
    file: src/semver/version.py,
    mutation: { operator: core/NumberReplacer, at: 11305, length: 1, text: "0" },
    failing: 3,
  }
- {
    id: semver-slip-2,
    project: semver,
    kind: slip,
    commit: b5317af9a7e99e6a86df98320e73be72d5adf0de,
    file: src/semver/version.py,
    mutation: { operator: core/NumberReplacer, at: 17352, length: 1, text: " 1" },
    failing: 4,
  }
- {
    id: semver-unfinished-1,
    project: semver,
    kind: unfinished,
    commit: d8813b67a2ec5d579365f51a6d8f96d02f3fcbc3,
    hunk: 3,
    failing: 12,
  }
- {
    id: semver-unfinished-2,
    project: semver,
    kind: unfinished,
    commit: 201d783474f32520a91046833ff426f5453fcf42,
    hunk: 4,
    failing: 95,
  }
- {
    id: sqlparse-outdated-1,
    project: sqlparse,
    kind: outdated,
    commit: c4e9dae235abca0b4ae7099f9f9000c075b3a8e5,
    failing: 1,
  }
- {
    id: sqlparse-outdated-2,
    project: sqlparse,
    kind: outdated,
    commit: 8b0342730b2e53dcc7887e5b4563d479444ec0ba,
    failing: 2,
  }
- {
    id: sqlparse-outdated-3,
    project: sqlparse,
    kind: outdated,
    commit: e8ae45d9f0e4238add9e24af2b8cfbc1665aab77,
    failing: 1,
  }
- {
    id: sqlparse-regression-1,
    project: sqlparse,
    kind: regression,
    commit: b8b65c52db6e4ffda18dbce3d4752696b99149a0,
    file: sqlparse/sql.py,
    mutation: { operator: core/ReplaceOrWithAnd, at: 10102, length: 2, text: and },
    failing: 75,
  }
- {
    id: sqlparse-regression-2,
    project: sqlparse,
    kind: regression,
    commit: 012c9f10c8ddfa47ccf17ead28122492155cf6fc,
    file: sqlparse/utils.py,
    mutation: { operator: core/AddNot, at: 2936, length: 0, text: "not " },
    failing: 363,
  }
- {
    id: sqlparse-slip-1,
    project: sqlparse,
    kind: slip,
    commit: 115e208bd340f175b23964524670418fe6f72c31,
    file: sqlparse/filters/others.py,
    mutation: { operator: core/ReplaceOrWithAnd, at: 5122, length: 2, text: and },
    failing: 5,
  }
- {
    id: sqlparse-slip-2,
    project: sqlparse,
    kind: slip,
    commit: f578d03ef7a0d1b0f84c59c4699ee307e725fc9c,
    file: sqlparse/filters/reindent.py,
    mutation: { operator: core/ReplaceComparisonOperator_Is_IsNot, at: 4036, length: 0, text: "not " },
    failing: 8,
  }
- {
    id: sqlparse-unfinished-1,
    project: sqlparse,
    kind: unfinished,
    commit: 115e208bd340f175b23964524670418fe6f72c31,
    hunk: 8,
    failing: 8,
  }
- {
    id: sqlparse-unfinished-2,
    project: sqlparse,
    kind: unfinished,
    commit: c4e9dae235abca0b4ae7099f9f9000c075b3a8e5,
    hunk: 7,
    failing: 2,
  }
- {
    id: tabulate-outdated-1,
    project: tabulate,
    kind: outdated,
    commit: 5768953f2edb5a5d51c83b5d67f244194b762fd2,
    failing: 1,
  }
- {
    id: tabulate-outdated-2,
    project: tabulate,
    kind: outdated,
    commit: ecbd67ce44cb0a47079f081326276dd153d11799,
    failing: 3,
  }
- {
    id: tabulate-regression-1,
    project: tabulate,
    kind: regression,
    commit: 0d4c66aefedf008d3146fa1e43e21c62b2be7786,
    file: tabulate.py,
    mutation: { operator: core/AddNot, at: 18719, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: tabulate-regression-2,
    project: tabulate,
    kind: regression,
    commit: 4fa86395681e8502e1ee8ea7fcc5402adf53773b,
    file: tabulate/__init__.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_Mul, at: 5619, length: 1, text: "*" },
    failing: 3,
  }
- {
    id: tabulate-slip-1,
    project: tabulate,
    kind: slip,
    commit: 92cb7096adaf162de9cbf7da6b432bc72cf68819,
    file: tabulate/__init__.py,
    mutation: { operator: core/AddNot, at: 38001, length: 0, text: "not " },
    failing: 3,
  }
- {
    id: tabulate-slip-2,
    project: tabulate,
    kind: slip,
    commit: 38d345b4fad79ad3b8e19345e0d0c3bdd01ad132,
    file: tabulate.py,
    mutation: { operator: core/ReplaceComparisonOperator_NotEq_Is, at: 33825, length: 2, text: is },
    failing: 5,
  }
- {
    id: tabulate-unfinished-1,
    project: tabulate,
    kind: unfinished,
    commit: 6ea172bca8d2c9c456696ecfa06018fae5ba2b9f,
    hunk: 2,
    failing: 2,
  }
- {
    id: tabulate-unfinished-2,
    project: tabulate,
    kind: unfinished,
    commit: 24ce942b8a588e1152497f321c8e5a9f28bb7b99,
    hunk: 3,
    failing: 12,
  }
- {
    id: tomli-outdated-1,
    project: tomli,
    kind: outdated,
    commit: 12314bde5b89a8bdc32de7403a2a4cf786187bbc,
    failing: 1,
  }
- {
    id: tomli-outdated-2,
    project: tomli,
    kind: outdated,
    commit: 486c156d96d6260ed68a378f6bfdbc489a84e717,
    failing: 1,
  }
- {
    id: tomli-outdated-3,
    project: tomli,
    kind: outdated,
    commit: 9e56735f2273c2341399932b76c0d717059db61b,
    failing: 1,
  }
- {
    id: tomli-regression-1,
    project: tomli,
    kind: regression,
    commit: a98fdbb9794fca2b252267a85ea3fe51af1685a9,
    file: tomli/_re.py,
    mutation: { operator: core/NumberReplacer, at: 2707, length: 1, text: "1" },
    failing: 122,
  }
- {
    id: tomli-regression-2,
    project: tomli,
    kind: regression,
    commit: 620ad70f49e7b7365218f69e63f0cc2fc2300e20,
    file: tomli/_parser.py,
    mutation: { operator: core/ReplaceComparisonOperator_NotEq_Eq, at: 16146, length: 1, text: = },
    failing: 9,
  }
- {
    id: tomli-regression-3,
    project: tomli,
    kind: regression,
    commit: a7da759c4d71e537530e0c5ed615f3273807e0ad,
    file: tomli/_parser.py,
    mutation: { operator: core/AddNot, at: 21991, length: 0, text: "not " },
    failing: 5,
  }
- {
    id: tomli-regression-4,
    project: tomli,
    kind: regression,
    commit: c072a3629e750a0088a2967056013c651bdbf2df,
    file: tomli/_parser.py,
    mutation: { operator: core/ReplaceComparisonOperator_NotEq_Gt, at: 16913, length: 2, text: ">" },
    failing: 1,
  }
- {
    id: tomli-regression-5,
    project: tomli,
    kind: regression,
    commit: 43932f37ac3ee16d0c0a5f89266a0d865789236d,
    file: tomli/_parser.py,
    mutation: { operator: core/ReplaceBinaryOperator_Add_Div, at: 17084, length: 1, text: / },
    failing: 17,
  }
- {
    id: tomli-regression-6,
    project: tomli,
    kind: regression,
    commit: c01d95bc90c5a80de2c99c1268ad892c379a5501,
    file: tomli/_parser.py,
    mutation: { operator: core/NumberReplacer, at: 18464, length: 1, text: "2" },
    failing: 21,
  }
- {
    id: tomli-slip-1,
    project: tomli,
    kind: slip,
    commit: 794c8e50d676f1e8e081914eb77e4a48a4f6a20b,
    file: src/tomli/_parser.py,
    mutation: { operator: core/AddNot, at: 22278, length: 0, text: "not " },
    failing: 2,
  }
- {
    id: tomli-slip-2,
    project: tomli,
    kind: slip,
    commit: 653a1ef8910e48c24bface4ad5697424f01cf1ae,
    file: tomli/_parser.py,
    mutation: { operator: core/ExceptionReplacer, at: 14774, length: 8, text: CosmicRayTestingException },
    failing: 1,
  }
- {
    id: tomli-unfinished-1,
    project: tomli,
    kind: unfinished,
    commit: a98fdbb9794fca2b252267a85ea3fe51af1685a9,
    hunk: 2,
    failing: 6,
  }
- {
    id: tomli-unfinished-2,
    project: tomli,
    kind: unfinished,
    commit: 794c8e50d676f1e8e081914eb77e4a48a4f6a20b,
    hunk: 1,
    failing: 1,
  }
- {
    id: tomlkit-outdated-1,
    project: tomlkit,
    kind: outdated,
    commit: 8cd44f58b499da3c80a29bc877a512665a15e0bb,
    failing: 1,
  }
- {
    id: tomlkit-outdated-2,
    project: tomlkit,
    kind: outdated,
    commit: d3c76f0bbe90af4b12a3b83bd8e59bc9061dfe85,
    failing: 1,
  }
- {
    id: tomlkit-regression-1,
    project: tomlkit,
    kind: regression,
    commit: 9ac3f98214dbfbca0157b6c370c7986f497c34e4,
    file: tomlkit/container.py,
    mutation: { operator: core/ZeroIterationForLoop, at: 2674, length: 17, text: "[]" },
    failing: 4,
  }
- {
    id: tomlkit-regression-2,
    project: tomlkit,
    kind: regression,
    commit: 0ad22b5d2efe17a22acaf787da4388c73e7e3fb2,
    file: tomlkit/items.py,
    mutation: { operator: core/ReplaceComparisonOperator_Is_Lt, at: 8131, length: 2, text: < },
    failing: 26,
  }
- {
    id: tomlkit-regression-3,
    project: tomlkit,
    kind: regression,
    commit: 4623b450be4184517bb03a982cfe86a3cb483463,
    file: tomlkit/parser.py,
    mutation: { operator: core/ReplaceComparisonOperator_Is_GtE, at: 32628, length: 2, text: ">=" },
    failing: 82,
  }
- {
    id: tomlkit-slip-1,
    project: tomlkit,
    kind: slip,
    commit: 49069361a41d2050086b7ec0f69a38a548802867,
    file: tomlkit/container.py,
    mutation: { operator: core/ReplaceAndWithOr, at: 35230, length: 3, text: or },
    failing: 28,
  }
- {
    id: tomlkit-slip-2,
    project: tomlkit,
    kind: slip,
    commit: f9b4b227f88ade30c1a95721f40eb19e237fa224,
    file: tomlkit/container.py,
    mutation: { operator: core/ReplaceUnaryOperator_Delete_USub, at: 27088, length: 1, text: "" },
    failing: 1,
  }
- {
    id: tomlkit-unfinished-1,
    project: tomlkit,
    kind: unfinished,
    commit: 11e22aefccd8069a90ae75d20613b9b1068754a1,
    hunk: 2,
    failing: 17,
  }
- {
    id: tomlkit-unfinished-2,
    project: tomlkit,
    kind: unfinished,
    commit: 21a4942ed31e773061c9fc047d55b1bb3c637ee3,
    hunk: 1,
    failing: 1,
  }
- {
    id: validators-outdated-1,
    project: validators,
    kind: outdated,
    commit: d1a5b226047a1a7ce0842fba20ee74dc59863048,
    failing: 1,
  }
- {
    id: validators-outdated-2,
    project: validators,
    kind: outdated,
    commit: c43826c0dab6d23162b0564c448a31469331b16e,
    failing: 20,
  }
- {
    id: validators-regression-1,
    project: validators,
    kind: regression,
    commit: 0daa303d797c2b7dad0009174ba5563ed92d0676,
    file: validators/hostname.py,
    mutation: { operator: core/AddNot, at: 3104, length: 0, text: "not " },
    failing: 4,
  }
- {
    id: validators-slip-1,
    project: validators,
    kind: slip,
    commit: d1a5b226047a1a7ce0842fba20ee74dc59863048,
    file: src/validators/length.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 1199, length: 4, text: "" },
    failing: 1,
  }
- {
    id: validators-slip-2,
    project: validators,
    kind: slip,
    commit: c43826c0dab6d23162b0564c448a31469331b16e,
    file: validators/url.py,
    mutation: { operator: core/AddNot, at: 1807, length: 0, text: "not " },
    failing: 72,
  }
- {
    id: validators-slip-3,
    project: validators,
    kind: slip,
    commit: 75dcaadfa601b416262f0a63a7aafeadbf8e2019,
    file: validators/btc_address.py,
    mutation: { operator: core/RemoveDecorator, at: 100, length: 13, text: "" },
    failing: 2,
  }
- {
    id: validators-unfinished-1,
    project: validators,
    kind: unfinished,
    commit: d1a5b226047a1a7ce0842fba20ee74dc59863048,
    hunk: 5,
    failing: 19,
  }
- {
    id: validators-unfinished-2,
    project: validators,
    kind: unfinished,
    commit: 75dcaadfa601b416262f0a63a7aafeadbf8e2019,
    hunk: 1,
    failing: 4,
  }
- {
    id: validators-unfinished-3,
    project: validators,
    kind: unfinished,
    commit: af69a68c39c78c4fe3c6ee388b7ee21f80068529,
    hunk: 1,
    failing: 2,
  }
- {
    id: voluptuous-regression-1,
    project: voluptuous,
    kind: regression,
    commit: 891b2eaef594cfcc1b8821d22c7085dc8666d742,
    file: voluptuous/schema_builder.py,
    mutation: { operator: core/ReplaceOrWithAnd, at: 9043, length: 2, text: and },
    failing: 119,
  }
- {
    id: voluptuous-slip-1,
    project: voluptuous,
    kind: slip,
    commit: 41bc53df12c078a2fc9ea586a280605c53db5ea1,
    file: voluptuous/schema_builder.py,
    mutation: { operator: core/AddNot, at: 14721, length: 0, text: "not " },
    failing: 9,
  }
- {
    id: voluptuous-slip-2,
    project: voluptuous,
    kind: slip,
    commit: 4cef6cee1019741ada6145698e78daa8d73c9353,
    file: voluptuous/schema_builder.py,
    mutation: { operator: core/ZeroIterationForLoop, at: 10091, length: 21, text: "[]" },
    failing: 3,
  }
- {
    id: voluptuous-unfinished-1,
    project: voluptuous,
    kind: unfinished,
    commit: 41bc53df12c078a2fc9ea586a280605c53db5ea1,
    hunk: 2,
    failing: 11,
  }
- {
    id: voluptuous-unfinished-2,
    project: voluptuous,
    kind: unfinished,
    commit: b1b1090bd9f62fc5695b54512d48cb5827e6f18b,
    hunk: 3,
    failing: 16,
  }
- {
    id: w3lib-outdated-1,
    project: w3lib,
    kind: outdated,
    commit: eb8eca61ec956f6efead18adc6de043f4691acce,
    failing: 10,
  }
- {
    id: w3lib-outdated-2,
    project: w3lib,
    kind: outdated,
    commit: bcf722f19eb30abfbd7fee3c7d9d617a30e56f91,
    failing: 1,
  }
- {
    id: w3lib-outdated-3,
    project: w3lib,
    kind: outdated,
    commit: 7ae50742646854048082cf210d8bcbe46385c591,
    failing: 2,
  }
- {
    id: w3lib-regression-1,
    project: w3lib,
    kind: regression,
    commit: 015f15883d3d8bca089b73e452fb7ac3fc2c1fd7,
    file: w3lib/_url.py,
    mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 3724, length: 3, text: "" },
    failing: 2,
  }
- {
    id: w3lib-regression-2,
    project: w3lib,
    kind: regression,
    commit: 17da20e5fc06dd01c91edd4dfd0dd49ebd5f8a3c,
    file: w3lib/http.py,
    mutation: { operator: core/AddNot, at: 1386, length: 0, text: "not " },
    failing: 1,
  }
- {
    id: w3lib-slip-1,
    project: w3lib,
    kind: slip,
    commit: eb8eca61ec956f6efead18adc6de043f4691acce,
    file: w3lib/url.py,
    mutation: { operator: core/AddNot, at: 4871, length: 0, text: "not " },
    failing: 117,
  }
- {
    id: w3lib-slip-2,
    project: w3lib,
    kind: slip,
    commit: bcf722f19eb30abfbd7fee3c7d9d617a30e56f91,
    file: w3lib/encoding.py,
    mutation: { operator: core/ReplaceComparisonOperator_IsNot_Is, at: 10032, length: 4, text: "" },
    failing: 7,
  }
- {
    id: w3lib-unfinished-1,
    project: w3lib,
    kind: unfinished,
    commit: eb8eca61ec956f6efead18adc6de043f4691acce,
    hunk: 3,
    failing: 155,
  }
- {
    id: w3lib-unfinished-2,
    project: w3lib,
    kind: unfinished,
    commit: bcf722f19eb30abfbd7fee3c7d9d617a30e56f91,
    hunk: 3,
    failing: 4,
  }
- {
    id: w3lib-unfinished-3,
    project: w3lib,
    kind: unfinished,
    commit: 7ae50742646854048082cf210d8bcbe46385c591,
    hunk: 2,
    failing: 2,
  }
