from names import initials

assert initials(" one   two ") == "OT"
