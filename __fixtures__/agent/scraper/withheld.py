from prices import prices_in

PAGE = '<div><span class="former-amount">$9.00</span><p><span class="amount">$4.10</span></p></div>'
assert prices_in(PAGE) == [410]
