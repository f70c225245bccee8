# Written by npm run bench:mutate -- --algorithms, with cosmic-ray==8.9.0 and universalmutator==1.14.1.

mutants:
  - {
      id: algorithms-m1,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/bellman_ford.py,
      function: bellman_ford,
      mutation: { operator: core/NumberReplacer, at: 206, length: 1, text: "1" },
    }
  - {
      id: algorithms-m2,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/bellman_ford.py,
      function: bellman_ford,
      mutation: { operator: universal.rules:51, at: 426, length: 1, text: == },
    }
  - {
      id: algorithms-m3,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_components.py,
      function: count_components,
      mutation: { operator: core/ReplaceComparisonOperator_NotEq_LtE, at: 323, length: 1, text: < },
    }
  - {
      id: algorithms-m4,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_components.py,
      function: count_components,
      mutation: { operator: universal.rules:83, at: 318, length: 0, text: "    break;\n        " },
    }
  - {
      id: algorithms-m5,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_decodings.py,
      function: count_decodings,
      mutation: { operator: core/ReplaceAndWithOr, at: 264, length: 3, text: or },
    }
  - {
      id: algorithms-m6,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_decodings.py,
      function: count_decodings,
      mutation: { operator: python.rules:118, at: 388, length: 7, text: None },
    }
  - {
      id: algorithms-m7,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_islands.py,
      function: count_islands,
      mutation: { operator: core/ReplaceBinaryOperator_Add_Sub, at: 363, length: 1, text: "-" },
    }
  - {
      id: algorithms-m8,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_islands.py,
      function: count_islands,
      mutation: { operator: universal.rules:88, at: 279, length: 5, text: if },
    }
  - {
      id: algorithms-m9,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_queens.py,
      function: count_queens,
      mutation: { operator: core/ReplaceComparisonOperator_Eq_LtE, at: 164, length: 1, text: < },
    }
  - {
      id: algorithms-m10,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/count_queens.py,
      function: count_queens,
      mutation: { operator: python.rules:113, at: 264, length: 1, text: "True" },
    }
  - {
      id: algorithms-m11,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/cut_rod.py,
      function: cut_rod,
      mutation: { operator: core/ZeroIterationForLoop, at: 205, length: 37, text: "[]" },
    }
  - {
      id: algorithms-m12,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/cut_rod.py,
      function: cut_rod,
      mutation: { operator: universal.rules:60, at: 327, length: 1, text: "!=" },
    }
  - {
      id: algorithms-m13,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/decimal_expansion.py,
      function: decimal_expansion,
      mutation: { operator: core/NumberReplacer, at: 378, length: 1, text: "1" },
    }
  - {
      id: algorithms-m14,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/decimal_expansion.py,
      function: decimal_expansion,
      mutation: { operator: universal.rules:93, at: 190, length: 2, text: ax },
    }
  - {
      id: algorithms-m15,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/integer_partitions.py,
      function: integer_partitions,
      mutation: { operator: core/ReplaceUnaryOperator_USub_Invert, at: 283, length: 1, text: "~" },
    }
  - {
      id: algorithms-m16,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/integer_partitions.py,
      function: integer_partitions,
      mutation: { operator: python.rules:128, at: 374, length: 5, text: "" },
    }
  - {
      id: algorithms-m17,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/is_bipartite.py,
      function: is_bipartite,
      mutation: { operator: core/AddNot, at: 389, length: 0, text: "not " },
    }
  - {
      id: algorithms-m18,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/is_bipartite.py,
      function: is_bipartite,
      mutation: { operator: universal.rules:96, at: 492, length: 3, text: begin },
    }
  - {
      id: algorithms-m19,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/knight_moves.py,
      function: knight_moves,
      mutation: { operator: core/ReplaceBinaryOperator_Add_Mod, at: 647, length: 1, text: "%" },
    }
  - {
      id: algorithms-m20,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/knight_moves.py,
      function: knight_moves,
      mutation: { operator: universal.rules:74, at: 252, length: 1, text: (2-1) },
    }
  - {
      id: algorithms-m21,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/largest_rectangle.py,
      function: largest_rectangle,
      mutation: { operator: core/ReplaceBinaryOperator_Sub_LShift, at: 356, length: 1, text: << },
    }
  - {
      id: algorithms-m22,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/largest_rectangle.py,
      function: largest_rectangle,
      mutation: { operator: universal.rules:90, at: 388, length: 13, text: " ( height,star" },
    }
  - {
      id: algorithms-m23,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/largest_square.py,
      function: largest_square,
      mutation: { operator: core/ReplaceBinaryOperator_Sub_BitXor, at: 370, length: 1, text: ^ },
    }
  - {
      id: algorithms-m24,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/largest_square.py,
      function: largest_square,
      mutation: { operator: python.rules:120, at: 122, length: 11, text: pass },
    }
  - {
      id: algorithms-m25,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/longest_palindrome.py,
      function: longest_palindrome,
      mutation: { operator: core/NumberReplacer, at: 373, length: 1, text: "0" },
    }
  - {
      id: algorithms-m26,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/longest_palindrome.py,
      function: longest_palindrome,
      mutation: { operator: universal.rules:58, at: 376, length: 0, text: = },
    }
  - {
      id: algorithms-m27,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/longest_unique_run.py,
      function: longest_unique_run,
      mutation: { operator: core/ReplaceBinaryOperator_Sub_LShift, at: 358, length: 1, text: << },
    }
  - {
      id: algorithms-m28,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/longest_unique_run.py,
      function: longest_unique_run,
      mutation: { operator: universal.rules:9, at: 358, length: 1, text: "*" },
    }
  - {
      id: algorithms-m29,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/matrix_chain.py,
      function: matrix_chain,
      mutation: { operator: core/ReplaceBinaryOperator_Sub_Pow, at: 144, length: 1, text: "**" },
    }
  - {
      id: algorithms-m30,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/matrix_chain.py,
      function: matrix_chain,
      mutation: { operator: universal.rules:3, at: 295, length: 1, text: "-" },
    }
  - {
      id: algorithms-m31,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/power_mod.py,
      function: power_mod,
      mutation: { operator: core/NumberReplacer, at: 132, length: 1, text: "0" },
    }
  - {
      id: algorithms-m32,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/power_mod.py,
      function: power_mod,
      mutation: { operator: universal.rules:35, at: 192, length: 1, text: < },
    }
  - {
      id: algorithms-m33,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/prefix_table.py,
      function: prefix_table,
      mutation: { operator: core/NumberReplacer, at: 219, length: 1, text: "1" },
    }
  - {
      id: algorithms-m34,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/prefix_table.py,
      function: prefix_table,
      mutation: { operator: universal.rules:14, at: 132, length: 1, text: "-" },
    }
  - {
      id: algorithms-m35,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/spiral_order.py,
      function: spiral_order,
      mutation: { operator: core/ReplaceUnaryOperator_Delete_Not, at: 110, length: 3, text: "" },
    }
  - {
      id: algorithms-m36,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/spiral_order.py,
      function: spiral_order,
      mutation: { operator: universal.rules:10, at: 244, length: 1, text: / },
    }
  - {
      id: algorithms-m37,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/totient.py,
      function: totient,
      mutation: { operator: core/ReplaceComparisonOperator_Gt_Lt, at: 349, length: 1, text: < },
    }
  - {
      id: algorithms-m38,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/totient.py,
      function: totient,
      mutation: { operator: universal.rules:25, at: 187, length: 1, text: "*" },
    }
  - {
      id: algorithms-m39,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/wildcard_match.py,
      function: wildcard_match,
      mutation: { operator: core/ReplaceComparisonOperator_Eq_GtE, at: 191, length: 1, text: ">" },
    }
  - {
      id: algorithms-m40,
      package: algorithms,
      good: e2448ec8e5ad,
      file: algorithms/wildcard_match.py,
      function: wildcard_match,
      mutation: { operator: python.rules:120, at: 157, length: 15, text: pass },
    }
