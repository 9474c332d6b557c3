"""The steps that go on until something comes."""
