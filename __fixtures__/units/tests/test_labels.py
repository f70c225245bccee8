import unittest

from stock import label


class LabelTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.name = label(" red pen ")

    def test_label(self):
        self.assertEqual(self.name, "Red Pen")
