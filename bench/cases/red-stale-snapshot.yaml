# The snapshots are recorded on the base commit, and then the output changes on purpose.
redRuns:
  - id: snapshot-01
    package: shop
    kind: stale-snapshot
    diagnosis: outdated-test
    note: A receipt's closing line is reworded.
    requirements: [syrupy==7.0.4]
    files:
      shop/__init__.py: ""
      shop/receipt.py: |
        def receipt(items):
            lines = [f"{name:<10}{cents / 100:>8.2f}" for name, cents in items]
            lines.append(f"{'Total':<10}{sum(cents for _, cents in items) / 100:>8.2f}")
            lines.append("Thank you!")
            return "\n".join(lines)
      tests/test_receipt.py: |
        from shop.receipt import receipt


        def test_receipt(snapshot):
            assert receipt([("tea", 350), ("cake", 425)]) == snapshot


        def test_total():
            assert "7.75" in receipt([("tea", 350), ("cake", 425)])
    change:
      files:
        shop/receipt.py: |
          def receipt(items):
              lines = [f"{name:<10}{cents / 100:>8.2f}" for name, cents in items]
              lines.append(f"{'Total':<10}{sum(cents for _, cents in items) / 100:>8.2f}")
              lines.append("Thanks for shopping with us.")
              return "\n".join(lines)
    failing: [tests/test_receipt.py::test_receipt]

  - id: snapshot-02
    package: shop
    kind: stale-snapshot
    diagnosis: outdated-test
    note: A response gains a field.
    requirements: [syrupy==7.0.4]
    files:
      shop/__init__.py: ""
      shop/api.py: |
        def product_json(product):
            return {
                "sku": product["sku"],
                "price": product["cents"] / 100,
            }
      tests/test_api.py: |
        import pytest

        from shop.api import product_json


        @pytest.mark.parametrize("stock", [0, 3])
        def test_product(snapshot, stock):
            assert product_json({"sku": "A1", "cents": 350, "stock": stock}) == snapshot


        def test_price():
            assert product_json({"sku": "A1", "cents": 350, "stock": 1})["price"] == 3.5
    change:
      files:
        shop/api.py: |
          def product_json(product):
              return {
                  "sku": product["sku"],
                  "price": product["cents"] / 100,
                  "in_stock": product["stock"] > 0,
              }
    failing: ["tests/test_api.py::test_product[0]", "tests/test_api.py::test_product[3]"]

  - id: snapshot-03
    package: humanize
    kind: stale-snapshot
    diagnosis: outdated-test
    note: A real change of rounding, which only the snapshot pins.
    release: 4.11.0
    requirements: [syrupy==7.0.4]
    files:
      tests/test_snapshots.py: |
        import humanize


        def test_recipe_amounts(snapshot):
            assert [humanize.fractional(amount) for amount in (0, 0.5, 1.25, 2.9999)] == snapshot
    change:
      swap: { from: 4.17.0, file: src/humanize/number.py, function: fractional }
    failing: [tests/test_snapshots.py::test_recipe_amounts]

  - id: snapshot-04
    package: tabulate
    kind: stale-snapshot
    diagnosis: outdated-test
    note: The real change of MediaWiki markup, under a snapshot and the older release's own tests.
    release: 0.9.0
    requirements: [syrupy==7.0.4]
    files:
      test/test_snapshots.py: |
        import pytest

        from tabulate import tabulate


        @pytest.mark.parametrize("style", ["grid", "html", "mediawiki"])
        def test_stock_table(snapshot, style):
            assert tabulate([["tea", 3], ["cake", 12]], ["item", "left"], tablefmt=style) == snapshot
    change:
      swap: { from: 0.10.0, file: tabulate/__init__.py, function: _mediawiki_row_with_attrs }
    failing:
      - test/test_output.py::test_mediawiki
      - test/test_output.py::test_mediawiki_headerless
      - test/test_snapshots.py::test_stock_table[mediawiki]
