def test_in_dotted_folder():
    pass
