"""What can go wrong. A model's mistake is never among these: it is an observation."""


class Error(Exception):
    """A fault of the server, the network or the caller. The episode has no score."""


class RequestError(Error):
    """The request is wrong, and sending it again cannot help. The episode is unchanged."""


class UnavailableError(Error):
    """The server stayed out of reach. The episode is unchanged, and the next call tries again."""


class ResumeError(Error):
    """A replay gave another episode: the server's version, pack or salt has changed."""
