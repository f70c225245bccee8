"""The probe for runners that are built on unittest, such as its own, Django's and nose2."""
