# Green with one real release of a dependency and red with a later one. Where the new pin is committed,
# there is a base; otherwise the release simply arrived, as it does for a scheduled run.
redRuns:
  - id: dependency-01
    package: shop
    kind: dependency-change
    diagnosis: dependency
    note: PyJWT began to insist that the subject is a string.
    requirements: [pyjwt==2.9.0]
    files:
      requirements.txt: "pyjwt>=2\n"
      shop/__init__.py: ""
      shop/tokens.py: |
        import jwt


        def issue(user_id, key):
            return jwt.encode({"sub": user_id}, key, algorithm="HS256")


        def user_id(token, key):
            return jwt.decode(token, key, algorithms=["HS256"])["sub"]
      tests/test_tokens.py: |
        from shop.tokens import issue, user_id

        KEY = "k" * 32


        def test_round_trip():
            assert user_id(issue(42, KEY), KEY) == 42


        def test_three_parts():
            assert issue(42, KEY).count(".") == 2
    change: { requirements: [pyjwt==2.10.1] }
    failing: [tests/test_tokens.py::test_round_trip]

  - id: dependency-02
    package: shop
    kind: dependency-change
    diagnosis: dependency
    note: marshmallow 4 removed the `missing` argument, so a module no longer imports.
    requirements: [marshmallow==3.26.1]
    files:
      requirements.txt: "marshmallow==3.26.1\n"
      shop/__init__.py: ""
      shop/orders.py: |
        from marshmallow import Schema, fields


        class Order(Schema):
            sku = fields.String(required=True)
            quantity = fields.Integer(missing=1)


        def read_order(data):
            return Order().load(data)
      tests/test_orders.py: |
        from shop.orders import read_order


        def test_default_quantity():
            assert read_order({"sku": "A1"}) == {"sku": "A1", "quantity": 1}
    change:
      requirements: [marshmallow==4.0.1]
      files: { requirements.txt: "marshmallow==4.0.1\n" }
    failing: [tests/test_orders.py]

  - id: dependency-03
    package: shop
    kind: dependency-change
    diagnosis: dependency
    note: Werkzeug 3 removed a helper that is looked up at call time.
    requirements: [werkzeug==2.2.3, markupsafe==3.0.4]
    files:
      requirements.txt: "werkzeug\n"
      shop/__init__.py: ""
      shop/links.py: |
        from werkzeug import urls


        def product_link(name):
            return "/products/" + urls.url_quote(name, safe="")


        def home_link():
            return "/"
      tests/test_links.py: |
        from shop.links import home_link, product_link


        def test_product():
            assert product_link("tea & cake") == "/products/tea%20%26%20cake"


        def test_home():
            assert home_link() == "/"
    change: { requirements: [werkzeug==3.0.6] }
    failing: [tests/test_links.py::test_product]

  - id: dependency-04
    package: shop
    kind: dependency-change
    diagnosis: dependency
    note: tabulate changed its MediaWiki markup; no frame of it is in the traceback.
    requirements: [tabulate==0.9.0]
    files:
      requirements.txt: "tabulate==0.9.0\n"
      shop/__init__.py: ""
      shop/stock.py: |
        from tabulate import tabulate


        def wiki_table(stock):
            rows = sorted((name, count) for name, count in stock.items() if count > 0)
            return tabulate(rows, headers=["item", "left"], tablefmt="mediawiki")
      tests/test_stock.py: |
        from shop.stock import wiki_table


        def test_counts_are_right_aligned():
            assert 'align="right"|' in wiki_table({"tea": 3})


        def test_sold_out_is_hidden():
            assert "cake" not in wiki_table({"tea": 3, "cake": 0})
    change:
      requirements: [tabulate==0.10.0]
      files: { requirements.txt: "tabulate==0.10.0\n" }
    failing: [tests/test_stock.py::test_counts_are_right_aligned]

  - id: dependency-05
    package: shop
    kind: dependency-change
    diagnosis: dependency
    note: Jinja2 2.11 imports a name that later MarkupSafe releases lack; the project never imports MarkupSafe.
    requirements: [jinja2==2.11.3, markupsafe==2.0.1]
    files:
      requirements.txt: "jinja2==2.11.3\n"
      shop/__init__.py: ""
      shop/mail.py: |
        from jinja2 import Template


        def greeting(name):
            return Template("Dear {{ name }},", autoescape=True).render(name=name)
      tests/test_mail.py: |
        from shop.mail import greeting


        def test_greeting():
            assert greeting("A & B") == "Dear A &amp; B,"
    change: { requirements: [markupsafe==3.0.4] }
    failing: [tests/test_mail.py]
