"""Why."""


def remember(*a):
    pass
